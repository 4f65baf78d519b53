package org.madworkbench.metric;

import org.jspecify.annotations.Nullable;
import org.madworkbench.image.LinearImage;
import org.madworkbench.image.Luma;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Rgb;

/**
 * What a metric reads: an image with no transparency, as sRGB, luma or linear light. What is
 * derived from it is computed on first use, and serves every metric. Threads may share it.
 */
public abstract class OpaqueImage {
  private @Nullable LinearImage linear;

  private OpaqueImage() {}

  /** The picture as seen over {@code background}. */
  public static OpaqueImage of(Picture picture, Rgb background) {
    return new FromPicture(picture.over(background));
  }

  /** A gray image. */
  public static OpaqueImage of(Luma luma) {
    return new FromLuma(luma);
  }

  public abstract int width();

  public abstract int height();

  /** Whether red, green and blue are known to equal the luma. */
  public abstract boolean isGray();

  public abstract Luma luma();

  /** Whether {@link #luma} has returned this very object. It computes nothing. */
  public abstract boolean isSourceOf(Luma derived);

  /** With colours outside sRGB unclipped. */
  public final synchronized LinearImage linear() {
    if (linear == null) {
      linear = toLinear();
    }
    return linear;
  }

  abstract LinearImage toLinear();

  /** Copies row {@code y}, as sRGB on the scale 0..255, to the start of the three arrays. */
  public abstract void readRow(int y, double[] red, double[] green, double[] blue);

  private static final class FromPicture extends OpaqueImage {
    private final Picture picture;
    private @Nullable Luma luma;

    FromPicture(Picture picture) {
      this.picture = picture;
    }

    @Override
    public int width() {
      return picture.width();
    }

    @Override
    public int height() {
      return picture.height();
    }

    @Override
    public boolean isGray() {
      return picture.isGray();
    }

    @Override
    LinearImage toLinear() {
      return picture.linear();
    }

    @Override
    public synchronized Luma luma() {
      if (luma == null) {
        luma = picture.luma();
      }
      return luma;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public synchronized boolean isSourceOf(Luma derived) {
      return luma == derived;
    }

    @Override
    public void readRow(int y, double[] red, double[] green, double[] blue) {
      picture.readRow(y, red, green, blue);
    }
  }

  private static final class FromLuma extends OpaqueImage {
    private final Luma luma;

    FromLuma(Luma luma) {
      this.luma = luma;
    }

    @Override
    public int width() {
      return luma.width();
    }

    @Override
    public int height() {
      return luma.height();
    }

    @Override
    public boolean isGray() {
      return true;
    }

    @Override
    LinearImage toLinear() {
      return LinearImage.of(luma);
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean isSourceOf(Luma derived) {
      return luma == derived;
    }

    @Override
    public Luma luma() {
      return luma;
    }

    @Override
    public void readRow(int y, double[] red, double[] green, double[] blue) {
      luma.readRow(y, red);
      luma.readRow(y, green);
      luma.readRow(y, blue);
    }
  }
}
