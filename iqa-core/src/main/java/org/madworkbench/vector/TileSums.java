package org.madworkbench.vector;

import java.util.Arrays;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.CellStatistics;

/**
 * Sums of powers over the 4x4 tiles of a strip, with a tile column in each lane. They grow in place
 * into sums over larger squares.
 *
 * <p>Plain powers would cancel where a square's mean dwarfs its spread. These are powers of the
 * distance from a pivot, the square's top left value, which lies within 16 deviations of its mean.
 */
final class TileSums {
  // The fields of a row of tiles: the pivot, then the sums of the powers 1 to 4.
  private static final int PIVOT = 0;
  private static final int FIELDS = 5;

  private static final int LENGTH = Lanes.MOST + 6;

  private final double[][][] rows;
  private final double[][] shifted = new double[FIELDS][LENGTH];
  private final double[] gaps = new double[LENGTH];
  private int lanes;

  /** The side of the squares, in tiles. */
  private int side;

  TileSums(int tileRows) {
    rows = new double[tileRows][FIELDS][LENGTH];
  }

  /**
   * Adds the pixel in row {@code y} and this column of each tile. Its top left pixel starts it
   * anew.
   */
  void add(int y, int column, double[] values, int tileColumns) {
    lanes = tileColumns;
    side = 1;
    double[][] sums = rows[y / CellGrid.STEP];
    if (column == 0 && y % CellGrid.STEP == 0) {
      System.arraycopy(values, 0, sums[PIVOT], 0, lanes);
      for (int power = 1; power < FIELDS; power++) {
        Arrays.fill(sums[power], 0);
      }
    } else {
      addLowPowers(values, sums[PIVOT], sums[1], sums[2], lanes);
      addHighPowers(values, sums[PIVOT], sums[3], sums[4], lanes);
    }
  }

  /** Doubles the side of every square that has room to the right and below. */
  void grow() {
    int pixels = pixels();
    lanes -= side;
    for (double[][] row : rows) {
      for (int field = 0; field < FIELDS; field++) {
        System.arraycopy(row[field], side, shifted[field], 0, lanes);
      }
      merge(row, shifted, pixels);
    }
    for (int row = 0; row + side < rows.length; row++) {
      merge(rows[row], rows[row + side], 2 * pixels);
    }
    side *= 2;
  }

  double mean(int row, int lane) {
    return rows[row][PIVOT][lane] + rows[row][1][lane] / pixels();
  }

  /** With the divisor one less than the pixels. */
  double deviation(int row, int lane) {
    double sum = rows[row][1][lane];
    return Math.sqrt(Math.max(0, rows[row][2][lane] - sum * sum / pixels()) / (pixels() - 1));
  }

  /** Writes the statistics of one row of 16x16 blocks, from cell {@code first} on. */
  void describe(int row, CellStatistics into, int first) {
    double share = 1.0 / pixels();
    double[][] sums = rows[row];
    for (int lane = 0; lane < lanes; lane++) {
      double shift = share * sums[1][lane];
      double square = shift * shift;
      double second = share * sums[2][lane];
      double third = share * sums[3][lane];
      into.set(
          first + lane,
          Math.max(0, second - square),
          third - shift * (3 * second - 2 * square),
          share * sums[4][lane] - shift * (4 * third - shift * (6 * second - 3 * square)));
    }
  }

  private int pixels() {
    return CellGrid.STEP * CellGrid.STEP * side * side;
  }

  /**
   * Adds the sums over {@code pixels} values, moved to the other's pivot by the binomial theorem.
   */
  private void merge(double[][] into, double[][] other, double pixels) {
    subtract(other[PIVOT], into[PIVOT], gaps, lanes);
    addFirst(into[1], other[1], gaps, pixels, lanes);
    addSecond(into[2], other[2], other[1], gaps, pixels, lanes);
    addThird(into[3], other[3], other[2], other[1], gaps, pixels, lanes);
    addFourthOfLowPowers(into[4], other[2], other[1], gaps, pixels, lanes);
    addFourthOfHighPowers(into[4], other[4], other[3], gaps, lanes);
  }

  private static void addLowPowers(
      double[] values, double[] pivots, double[] first, double[] second, int lanes) {
    for (int i = 0; i < lanes; i++) {
      double distance = values[i] - pivots[i];
      first[i] += distance;
      second[i] += distance * distance;
    }
  }

  private static void addHighPowers(
      double[] values, double[] pivots, double[] third, double[] fourth, int lanes) {
    for (int i = 0; i < lanes; i++) {
      double distance = values[i] - pivots[i];
      double square = distance * distance;
      third[i] += square * distance;
      fourth[i] += square * square;
    }
  }

  private static void subtract(double[] a, double[] b, double[] result, int lanes) {
    for (int i = 0; i < lanes; i++) {
      result[i] = a[i] - b[i];
    }
  }

  private static void addFirst(
      double[] sum, double[] first, double[] gap, double pixels, int lanes) {
    for (int i = 0; i < lanes; i++) {
      sum[i] += first[i] + gap[i] * pixels;
    }
  }

  private static void addSecond(
      double[] sum, double[] second, double[] first, double[] gap, double pixels, int lanes) {
    for (int i = 0; i < lanes; i++) {
      sum[i] += second[i] + gap[i] * (2 * first[i] + gap[i] * pixels);
    }
  }

  private static void addThird(
      double[] sum,
      double[] third,
      double[] second,
      double[] first,
      double[] gap,
      double pixels,
      int lanes) {
    for (int i = 0; i < lanes; i++) {
      double d = gap[i];
      sum[i] += third[i] + d * (3 * second[i] + d * (3 * first[i] + d * pixels));
    }
  }

  private static void addFourthOfLowPowers(
      double[] sum, double[] second, double[] first, double[] gap, double pixels, int lanes) {
    for (int i = 0; i < lanes; i++) {
      double d = gap[i];
      sum[i] += d * d * (6 * second[i] + d * (4 * first[i] + d * pixels));
    }
  }

  private static void addFourthOfHighPowers(
      double[] sum, double[] fourth, double[] third, double[] gap, int lanes) {
    for (int i = 0; i < lanes; i++) {
      sum[i] += fourth[i] + 4 * gap[i] * third[i];
    }
  }
}
