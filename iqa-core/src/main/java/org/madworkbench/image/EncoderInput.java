package org.madworkbench.image;

import java.awt.image.BufferedImage;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A still picture as an encoder takes it, and what a new file must say about it. A picture with
 * colours outside sRGB keeps them, under a profile. Threads may share it.
 */
public final class EncoderInput {
  private final Picture picture;
  private final Pixels pixels;
  private final Container.Tags tags;
  private @Nullable BufferedImage packed;
  private byte @Nullable [] png;

  public EncoderInput(Picture picture, Credits credits) {
    this.picture = picture;
    Optional<WideColour> wide = picture.wide().map(WideColour::withProfile);
    pixels =
        wide.map(colours -> picture.hasTransparency() ? colours.pixels() : colours.opaquePixels())
            .orElse(picture.pixels());
    tags = credits.tags(wide.map(WideColour::profile).orElse(new byte[0]));
  }

  public Picture picture() {
    return picture;
  }

  /** Whether 8 bits hold every sample exactly. */
  public boolean isEightBit() {
    return pixels.samples() instanceof Samples.Bytes;
  }

  /** At 8 bits, as {@code TYPE_INT_RGB} or {@code TYPE_INT_ARGB}. Nothing may change it. */
  public synchronized BufferedImage packed() {
    if (packed == null) {
      packed = Rasters.toBufferedImage(pixels);
    }
    return packed;
  }

  /** At 8 bits, with no more channels than it has. Nothing may change it. */
  public BufferedImage eightBit() {
    return Rasters.asImage(isEightBit() ? pixels : pixels.rounded(255));
  }

  /** The same, but at 16 bits if 8 would lose anything. */
  public BufferedImage exact() {
    return Rasters.asImage(isEightBit() ? pixels : pixels.rounded(0xFFFF));
  }

  /** A JPEG, PNG or WebP file of these pixels, with the profile and the credits added. */
  public byte[] tagged(byte[] file) {
    boolean bare = tags.exif().length + tags.xmp().length + tags.profile().length == 0;
    return bare ? file : new EncodedImage(file).tagged(tags);
  }

  /** A JPEG XL file with the credits, which old releases of {@code cjxl} drop (ISO/IEC 18181-2). */
  public byte[] taggedJxl(byte[] file) {
    return Pictures.decoding("the new file", () -> JxlBoxes.with(tags, file));
  }

  /** A tagged 8-bit PNG file, hardly compressed, for an outside program. */
  public synchronized byte[] png() {
    if (png == null) {
      png = tagged(PngWriting.write(eightBit(), 0));
    }
    return png;
  }
}
