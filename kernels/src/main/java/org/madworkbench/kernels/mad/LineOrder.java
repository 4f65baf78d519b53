package org.madworkbench.kernels.mad;

import java.util.Arrays;

/**
 * The order in which a plane keeps its rows or columns: for each line its index, or -1 for padding.
 */
final class LineOrder {
  private LineOrder() {}

  /**
   * Columns by distance from zero frequency, first those to its right and then those to its left,
   * so that both halves line up with the one stored quadrant of each filter.
   */
  static int[] columns(int width, int lanes) {
    int side = roundUp(width / 2 + 1, Math.max(lanes, 4));
    int[] lines = padding(2 * side);
    for (int x = 0; x < width; x++) {
      lines[x < width / 2 ? x : side + (width & ~1) - x] = x;
    }
    return lines;
  }

  /** Rows so that a tile's four share a lane of four panels, and its sums never cross lanes. */
  static int[] rows(int height, int tileRows, int lanes) {
    int[] lines = padding(4 * tileRows);
    for (int y = 0; y < height; y++) {
      int tile = y / 4;
      lines[(tile / lanes * 4 + y % 4) * lanes + tile % lanes] = y;
    }
    return lines;
  }

  static int roundUp(int value, int multiple) {
    return (value + multiple - 1) / multiple * multiple;
  }

  private static int[] padding(int count) {
    int[] lines = new int[count];
    Arrays.fill(lines, -1);
    return lines;
  }
}
