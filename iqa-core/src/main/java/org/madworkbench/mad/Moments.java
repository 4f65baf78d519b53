package org.madworkbench.mad;

/**
 * The mean and central moments of equal groups of pixels, in rows. Blocks overlap by 75%, so each
 * 4x4 tile is measured once and tiles are then merged. Merging central moments, unlike adding raw
 * powers, stays exact where a block's mean dwarfs its spread.
 */
final class Moments {
  private static final int FIELDS = 4;

  private final int columns;
  private final double[][] values;

  Moments(int rows, int columns) {
    this.columns = columns;
    values = new double[rows][FIELDS * columns];
  }

  double mean(int row, int column) {
    return values[row][FIELDS * column];
  }

  /** The standard deviation of a group of {@code pixels}, with divisor {@code pixels - 1}. */
  double deviation(int row, int column, int pixels) {
    return Math.sqrt(values[row][FIELDS * column + 1] * (pixels / (pixels - 1.0)));
  }

  /** Fills a row with the tiles of four pixel rows, whose values lie {@code stride} apart. */
  void measureTiles(int row, double[][] pixels, int firstRow, int offset, int stride) {
    double[] out = values[row];
    double[] a = pixels[firstRow];
    double[] b = pixels[firstRow + 1];
    double[] c = pixels[firstRow + 2];
    double[] d = pixels[firstRow + 3];
    for (int tile = 0; tile < columns; tile++) {
      int start = offset + 4 * stride * tile;
      double sum = 0;
      for (int i = 0; i < 4; i++) {
        int x = start + i * stride;
        sum += (a[x] + b[x]) + (c[x] + d[x]);
      }
      double mean = sum / 16;
      double second = 0;
      double third = 0;
      double fourth = 0;
      for (int i = 0; i < 4; i++) {
        int x = start + i * stride;
        double p = a[x] - mean;
        double q = b[x] - mean;
        double r = c[x] - mean;
        double s = d[x] - mean;
        double pp = p * p;
        double qq = q * q;
        double rr = r * r;
        double ss = s * s;
        second += (pp + qq) + (rr + ss);
        third += (pp * p + qq * q) + (rr * r + ss * s);
        fourth += (pp * pp + qq * qq) + (rr * rr + ss * ss);
      }
      out[FIELDS * tile] = mean;
      out[FIELDS * tile + 1] = second / 16;
      out[FIELDS * tile + 2] = third / 16;
      out[FIELDS * tile + 3] = fourth / 16;
    }
  }

  /**
   * Fills a row with the union of each group of {@code parts} and the one {@code gap} to its right.
   */
  void mergeAcross(int row, Moments parts, int partsRow, int gap) {
    merge(parts.values[partsRow], parts.values[partsRow], gap, values[row]);
  }

  /** Fills a row with the unions of the groups in two rows of {@code parts}. */
  void mergeDown(int row, Moments parts, int upperRow, int lowerRow) {
    merge(parts.values[upperRow], parts.values[lowerRow], 0, values[row]);
  }

  /** Writes the statistics of a row of 16x16 blocks, from cell {@code first} on. */
  void describeBlocks(int row, int count, CellStatistics into, int first) {
    double[] moments = values[row];
    for (int i = 0; i < count; i++) {
      into.set(
          first + i, moments[FIELDS * i + 1], moments[FIELDS * i + 2], moments[FIELDS * i + 3]);
    }
  }

  /** Pébay's pairwise formulas for equal halves. Works in place, since it only reads ahead. */
  private void merge(double[] a, double[] b, int gap, double[] out) {
    for (int i = 0; i < FIELDS * (columns - gap); i += FIELDS) {
      int j = i + FIELDS * gap;
      double half = 0.5 * (b[j] - a[i]);
      double square = half * half;
      double second = 0.5 * (a[i + 1] + b[j + 1]);
      double third = 0.5 * (a[i + 2] + b[j + 2]) + 1.5 * half * (b[j + 1] - a[i + 1]);
      double fourth =
          0.5 * (a[i + 3] + b[j + 3])
              + 2 * half * (b[j + 2] - a[i + 2])
              + square * (6 * second + square);
      out[i] = a[i] + half;
      out[i + 1] = second + square;
      out[i + 2] = third;
      out[i + 3] = fourth;
    }
  }
}
