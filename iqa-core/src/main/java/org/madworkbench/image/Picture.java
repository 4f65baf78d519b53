package org.madworkbench.image;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An upright sRGB image at the depth of its file, made by {@link Pictures}. It never changes, so
 * threads may share it.
 *
 * <p>The pixels of an animation are those of its first frame; {@link #play} gives the others.
 */
public final class Picture {
  private final Pixels pixels;
  private final Optional<WideColour> wide;
  private final List<String> notes;
  private final @Nullable Animation animation;

  Picture(Pixels pixels, Optional<WideColour> wide, List<String> notes) {
    this(pixels, wide, notes, null);
  }

  private Picture(
      Pixels pixels, Optional<WideColour> wide, List<String> notes, @Nullable Animation animation) {
    this.animation = animation;
    this.pixels = pixels;
    this.wide = wide;
    this.notes = List.copyOf(notes);
  }

  Pixels pixels() {
    return pixels;
  }

  Optional<WideColour> wide() {
    return wide;
  }

  Picture firstOf(Animation frames) {
    return new Picture(pixels, wide, notes, frames);
  }

  /** Whether it has more than one frame. */
  public boolean isAnimated() {
    return animation != null;
  }

  /** Starts to play its frames. The caller closes the result. */
  public Playback play() {
    return Playback.of(this, animation);
  }

  /** One frame as a still picture, counting from 0. Those before it are decoded on the way. */
  public Picture frame(int index) {
    try (Playback playback = play()) {
      Objects.checkIndex(index, playback.count());
      while (playback.index() < index) {
        playback.advance();
      }
      return playback.frame();
    }
  }

  public int width() {
    return pixels.width();
  }

  public int height() {
    return pixels.height();
  }

  /** Each conversion that was applied on the way from the file, as a short phrase. */
  public List<String> notes() {
    return notes;
  }

  /** Whether any pixel is less than opaque. */
  public boolean hasTransparency() {
    return pixels.hasAlpha();
  }

  /** Whether the picture is stored as gray. One stored as RGB may still look gray. */
  public boolean isGray() {
    return pixels.colours() == Pixels.GRAY;
  }

  /** Whether every sample is a whole number, whatever the depth of the file. */
  public boolean isEightBit() {
    return pixels.samples() instanceof Samples.Bytes;
  }

  /** The opaque picture seen over {@code background}, with the same notes. */
  public Picture over(Rgb background) {
    Picture first =
        hasTransparency()
            ? new Picture(
                pixels.over(background), wide.map(colours -> colours.over(background)), notes)
            : this;
    return animation == null ? first : first.firstOf(animation.over(background));
  }

  /**
   * The picture as linear light. Here alone, colours outside sRGB are not clipped. Transparency is
   * seen over white.
   */
  public LinearImage linear() {
    return wide.map(WideColour::linear).orElseGet(() -> CurvedImage.srgb(over(Rgb.WHITE).pixels));
  }

  /**
   * Computes the luma, which is rounded if the picture holds only 8-bit values. Transparency is
   * seen over white.
   */
  public Luma luma() {
    return LumaWeights.apply(over(Rgb.WHITE).pixels);
  }

  /**
   * Copies row {@code y}, on the scale 0..255, to the start of the three arrays. Alpha is ignored:
   * call {@link #over} first.
   */
  public void readRow(int y, double[] red, double[] green, double[] blue) {
    Objects.checkIndex(y, height());
    Samples samples = pixels.samples();
    int channels = pixels.channels();
    int step = isGray() ? 0 : 1;
    for (int x = 0, from = y * width() * channels; x < width(); x++, from += channels) {
      red[x] = samples.at(from);
      green[x] = samples.at(from + step);
      blue[x] = samples.at(from + 2 * step);
    }
  }

  /**
   * A new 8-bit copy to draw or encode: {@code TYPE_INT_ARGB} if the picture has transparency, else
   * {@code TYPE_INT_RGB}.
   */
  public BufferedImage toBufferedImage() {
    return Rasters.toBufferedImage(pixels);
  }
}
