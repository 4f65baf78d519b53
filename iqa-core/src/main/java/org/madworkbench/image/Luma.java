package org.madworkbench.image;

/**
 * A gray plane on the scale 0..255, in row order. Nothing may change its samples once it is made.
 */
public sealed interface Luma {
  int width();

  int height();

  /** The sample at column {@code x} of row {@code y}. */
  double at(int x, int y);

  /** Copies row {@code y} to the start of {@code row}. */
  void readRow(int y, double[] row);

  /** Wraps unsigned 8-bit samples without copying them. */
  static Luma of(int width, int height, byte[] samples) {
    return new EightBit(width, height, samples);
  }

  /** Wraps samples in 0..255 without copying them. */
  static Luma of(int width, int height, double[] samples) {
    return new Deep(width, height, samples);
  }

  /** Whole-number samples, which take an eighth of the memory and of the upload time. */
  record EightBit(int width, int height, byte[] samples) implements Luma {
    public EightBit {
      checkLength(width, height, samples.length);
    }

    @Override
    public double at(int x, int y) {
      return samples[y * width + x] & 0xFF;
    }

    @Override
    public void readRow(int y, double[] row) {
      int start = y * width;
      for (int x = 0; x < width; x++) {
        row[x] = samples[start + x] & 0xFF;
      }
    }
  }

  /** Samples with fractions, from files deeper than 8 bits. */
  record Deep(int width, int height, double[] samples) implements Luma {
    public Deep {
      checkLength(width, height, samples.length);
      for (double sample : samples) {
        if (!(sample >= 0 && sample <= 255)) {
          throw new IllegalArgumentException("luma must lie in 0..255, but a sample is " + sample);
        }
      }
    }

    @Override
    public double at(int x, int y) {
      return samples[y * width + x];
    }

    @Override
    public void readRow(int y, double[] row) {
      System.arraycopy(samples, y * width, row, 0, width);
    }
  }

  private static void checkLength(int width, int height, int length) {
    if (width <= 0 || height <= 0 || (long) width * height != length) {
      throw new IllegalArgumentException(
          length + " samples do not make a " + width + "x" + height + " image");
    }
  }
}
