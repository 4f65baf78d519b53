package org.madworkbench.image;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.madworkbench.parallel.Workers;

/**
 * An opaque image as linear light in sRGB's primaries, where 1 is white. A colour outside sRGB's
 * gamut is not clipped, so a value may be negative or above 1. Threads may share it.
 *
 * <p>At full size it is converted as it is read, which is quicker than fetching floats from memory.
 */
public abstract class LinearImage {
  /** Rows that one thread halves at a time. */
  private static final int BAND_ROWS = 32;

  private final int width;
  private final int height;
  private @Nullable LinearImage half;

  LinearImage(int width, int height) {
    this.width = width;
    this.height = height;
  }

  /** A gray image, whose luma is taken as sRGB. */
  public static LinearImage of(Luma luma) {
    if (luma instanceof Luma.EightBit bytes) {
      Samples samples = new Samples.Bytes(bytes.samples());
      return CurvedImage.srgb(new Pixels(luma.width(), luma.height(), Pixels.GRAY, false, samples));
    }
    return new LinearImage(luma.width(), luma.height()) {
      @Override
      public void read(int y, int left, int count, float[][] rgb) {
        for (int x = 0; x < count; x++) {
          rgb[0][x] = rgb[1][x] = rgb[2][x] = (float) Srgb.toLinear(luma.at(left + x, y) / 255);
        }
      }
    };
  }

  public final int width() {
    return width;
  }

  public final int height() {
    return height;
  }

  /**
   * Copies {@code count} pixels of row {@code y}, from column {@code left}, to the start of the
   * three arrays of {@code rgb}.
   */
  public abstract void read(int y, int left, int count, float[][] rgb);

  /** The samples, gray or interleaved RGB, if they are 8-bit sRGB. Nothing may change them. */
  public Optional<byte[]> srgbBytes() {
    return Optional.empty();
  }

  /**
   * The mean of each 2x2 square, with the last row or column of an odd side repeated. It is
   * computed once, and kept.
   */
  public final synchronized LinearImage halved(Workers workers) {
    if (half == null) {
      Planar result = new Planar((width + 1) / 2, (height + 1) / 2);
      workers.forEach(
          (result.height() + BAND_ROWS - 1) / BAND_ROWS, band -> halveBand(band, result));
      half = result;
    }
    return half;
  }

  private void halveBand(int band, Planar result) {
    float[][] upper = new float[3][width + 1];
    float[][] lower = new float[3][width + 1];
    for (int y = band * BAND_ROWS; y < Math.min(result.height(), (band + 1) * BAND_ROWS); y++) {
      read(2 * y, 0, width, upper);
      read(Math.min(2 * y + 1, height - 1), 0, width, lower);
      for (int c = 0; c < 3; c++) {
        upper[c][width] = upper[c][width - 1];
        lower[c][width] = lower[c][width - 1];
        averageSquares(upper[c], lower[c], result.planes[c], y * result.width(), result.width());
      }
    }
  }

  private static void averageSquares(
      float[] upper, float[] lower, float[] means, int start, int count) {
    for (int x = 0; x < count; x++) {
      means[start + x] =
          0.25f * ((upper[2 * x] + upper[2 * x + 1]) + (lower[2 * x] + lower[2 * x + 1]));
    }
  }

  private static final class Planar extends LinearImage {
    final float[][] planes;

    Planar(int width, int height) {
      super(width, height);
      planes = new float[3][width * height];
    }

    @Override
    public void read(int y, int left, int count, float[][] rgb) {
      for (int c = 0; c < 3; c++) {
        System.arraycopy(planes[c], y * width() + left, rgb[c], 0, count);
      }
    }
  }
}
