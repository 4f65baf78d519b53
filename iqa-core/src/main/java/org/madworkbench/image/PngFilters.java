package org.madworkbench.image;

/**
 * Undoes PNG's row filters in place. Rows start with one pixel of zeros, {@code step} bytes long.
 */
final class PngFilters {
  private PngFilters() {}

  static void addLeft(byte[] row, int step) {
    for (int channel = 0; channel < step; channel++) {
      int left = 0;
      for (int i = step + channel; i < row.length; i += step) {
        left += row[i];
        row[i] = (byte) left;
      }
    }
  }

  static void addAbove(byte[] row, byte[] above) {
    for (int i = 0; i < row.length; i++) {
      row[i] += above[i];
    }
  }

  static void addAverage(byte[] row, byte[] above, int step) {
    for (int channel = 0; channel < step; channel++) {
      int left = 0;
      for (int i = step + channel; i < row.length; i += step) {
        left = (row[i] + ((left + (above[i] & 0xFF)) >> 1)) & 0xFF;
        row[i] = (byte) left;
      }
    }
  }

  static void addPaeth(byte[] row, byte[] above, int step) {
    for (int i = step; i < row.length; i++) {
      row[i] += (byte) paeth(row[i - step] & 0xFF, above[i] & 0xFF, above[i - step] & 0xFF);
    }
  }

  /**
   * The neighbour nearest to {@code left + up - corner}, with the specification's order on ties. It
   * is chosen with masks: on a photograph, branches here would be mispredicted half of the time.
   */
  private static int paeth(int left, int up, int corner) {
    int threshold = 3 * corner - up - left;
    int low = Math.min(left, up);
    int high = Math.max(left, up);
    int lowOrCorner = low ^ ((low ^ corner) & ((threshold - high) >> 31));
    return high ^ ((high ^ lowOrCorner) & ((low - threshold) >> 31));
  }
}
