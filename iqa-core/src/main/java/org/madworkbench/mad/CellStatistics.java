package org.madworkbench.mad;

/** One subband's block statistics, a value per cell of a {@link CellGrid}, in row order. */
public record CellStatistics(double[] std, double[] skewness, double[] kurtosis) {
  public static CellStatistics allocate(int cells) {
    return new CellStatistics(new double[cells], new double[cells], new double[cells]);
  }

  public CellStatistics copy() {
    return new CellStatistics(std.clone(), skewness.clone(), kurtosis.clone());
  }
}
