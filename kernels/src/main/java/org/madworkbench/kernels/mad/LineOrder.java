package org.madworkbench.kernels.mad;

import java.util.Arrays;

/**
 * The order in which a plane keeps an image's rows or columns, its <i>lines</i>. Entry {@code p} of
 * a result is the index of the line at position {@code p}, or -1 for padding. Position {@code p} is
 * lane {@code p % lanes} of panel {@code p / lanes}.
 */
final class LineOrder {
  private LineOrder() {}

  /**
   * Columns by distance from zero frequency, first those to its right and then those to its left,
   * so that both halves line up with the one stored quadrant of each filter. With {@code side}
   * positions in each half, column {@code x} is at
   *
   * <pre>
   * x                            if x &lt; width / 2
   * side + 2 * (width / 2) - x   otherwise
   * </pre>
   */
  static int[] columns(int width, int lanes) {
    int side = roundUp(width / 2 + 1, Math.max(lanes, 4));
    int[] lines = padding(2 * side);
    for (int x = 0; x < width; x++) {
      lines[x < width / 2 ? x : side + (width & ~1) - x] = x;
    }
    return lines;
  }

  /**
   * Rows in an order that keeps a 4x4 tile in one lane, so that its sums never cross lanes. Row
   * {@code y} is in tile row {@code t = y / 4}, and lies in lane {@code t % lanes} of panel {@code
   * 4 * (t / lanes) + y % 4}. With four lanes:
   *
   * <pre>
   * panel 0: rows  0  4  8 12     panel 4: rows 16 20 24 28
   * panel 1: rows  1  5  9 13     panel 5: rows 17 21 25 29
   * panel 2: rows  2  6 10 14     ...
   * panel 3: rows  3  7 11 15
   * </pre>
   *
   * @param tileRows rows of tiles with their padding, a multiple of {@code lanes}
   */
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
