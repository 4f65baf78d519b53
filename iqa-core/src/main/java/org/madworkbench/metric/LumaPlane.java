package org.madworkbench.metric;

import org.madworkbench.image.Luma;

/** Luma at full or reduced size, read in single precision. */
abstract class LumaPlane {
  /** What lies beyond the last row or column when an odd side is halved. */
  enum Edge {
    REPEAT,
    ZERO
  }

  /** A load from this table is cheaper than converting an int, which Java 17 does not vectorise. */
  private static final float[] LEVELS = new float[256];

  static {
    for (int level = 0; level < LEVELS.length; level++) {
      LEVELS[level] = level;
    }
  }

  final int width;
  final int height;

  private LumaPlane(int width, int height) {
    this.width = width;
    this.height = height;
  }

  /** Copies {@code count} samples of row {@code y}, from column {@code left}, into {@code row}. */
  abstract void read(int y, int left, int count, float[] row);

  static LumaPlane of(Luma luma) {
    if (luma instanceof Luma.EightBit eightBit) {
      byte[] samples = eightBit.samples();
      return new LumaPlane(luma.width(), luma.height()) {
        @Override
        void read(int y, int left, int count, float[] row) {
          int start = y * width + left;
          for (int x = 0; x < count; x++) {
            row[x] = LEVELS[samples[start + x] & 0xFF];
          }
        }
      };
    }
    return new LumaPlane(luma.width(), luma.height()) {
      @Override
      void read(int y, int left, int count, float[] row) {
        for (int x = 0; x < count; x++) {
          row[x] = (float) luma.at(left + x, y);
        }
      }
    };
  }

  /** The mean of each 2x2 square. Odd sides round up. */
  LumaPlane halved(Edge edge) {
    int halfWidth = (width + 1) / 2;
    int halfHeight = (height + 1) / 2;
    float[] means = new float[halfWidth * halfHeight];
    float[] row = new float[2 * halfWidth];
    int rows = edge == Edge.REPEAT ? 2 * halfHeight : height;
    for (int y = 0; y < rows; y++) {
      read(Math.min(y, height - 1), 0, width, row);
      if (edge == Edge.REPEAT) {
        row[row.length - 1] = row[width - 1];
      }
      addQuarters(row, means, y / 2 * halfWidth);
    }
    return new LumaPlane(halfWidth, halfHeight) {
      @Override
      void read(int y, int left, int count, float[] target) {
        System.arraycopy(means, y * width + left, target, 0, count);
      }
    };
  }

  private static void addQuarters(float[] row, float[] means, int start) {
    for (int x = 0; x < row.length / 2; x++) {
      means[start + x] += (row[2 * x] + row[2 * x + 1]) * 0.25f;
    }
  }
}
