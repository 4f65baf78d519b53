package org.madworkbench.mad;

/** Block statistics written straight from their definition, to test the fast ones against. */
public final class PlainBlockStatistics {
  private PlainBlockStatistics() {}

  /** Measures a plane given as {@code [y][x]}. */
  public static CellStatistics of(double[][] plane) {
    int rows = (plane.length - 16) / 4 + 1;
    int columns = (plane[0].length - 16) / 4 + 1;
    CellStatistics cells = CellStatistics.allocate(rows * columns);
    for (int cell = 0; cell < rows * columns; cell++) {
      int top = cell / columns * 4;
      int left = cell % columns * 4;
      double mean = meanPower(plane, top, left, 0, 1);
      double m2 = meanPower(plane, top, left, mean, 2);
      cells.std()[cell] = Math.sqrt(m2 * 256 / 255);
      if (m2 > 0) {
        cells.skewness()[cell] = meanPower(plane, top, left, mean, 3) / Math.pow(m2, 1.5);
        cells.kurtosis()[cell] = meanPower(plane, top, left, mean, 4) / (m2 * m2);
      }
    }
    return cells;
  }

  private static double meanPower(double[][] plane, int top, int left, double centre, int power) {
    double sum = 0;
    for (int y = top; y < top + 16; y++) {
      for (int x = left; x < left + 16; x++) {
        double term = 1;
        for (int i = 0; i < power; i++) {
          term *= plane[y][x] - centre;
        }
        sum += term;
      }
    }
    return sum / 256;
  }
}
