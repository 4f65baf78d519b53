package org.madworkbench.mad;

/** One subband's block statistics, a value per cell of a {@link CellGrid}, in row order. */
public record CellStatistics(double[] std, double[] skewness, double[] kurtosis) {
  public static CellStatistics allocate(int cells) {
    return new CellStatistics(new double[cells], new double[cells], new double[cells]);
  }

  /** Gives flat blocks a skewness and kurtosis of 0, in place. See {@link Flatness#limit}. */
  public CellStatistics flatten(double limit) {
    for (int i = 0; i < std.length; i++) {
      if (std[i] <= limit) {
        skewness[i] = 0;
        kurtosis[i] = 0;
      }
    }
    return this;
  }

  public CellStatistics copy() {
    return new CellStatistics(std.clone(), skewness.clone(), kurtosis.clone());
  }
}
