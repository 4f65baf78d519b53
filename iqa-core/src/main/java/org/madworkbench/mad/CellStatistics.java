package org.madworkbench.mad;

/** One subband's block statistics, a value per cell of a {@link CellGrid}, in row order. */
public record CellStatistics(double[] std, double[] skewness, double[] kurtosis) {
  private static final double UNBIASED = Math.sqrt(256.0 / 255);

  public static CellStatistics allocate(int cells) {
    return new CellStatistics(new double[cells], new double[cells], new double[cells]);
  }

  /** Sets one cell from the second, third and fourth central moments of its block. */
  public void set(int cell, double second, double third, double fourth) {
    double spread = Math.sqrt(second);
    double inverse = second > 0 ? 1 / second : 0;
    std[cell] = spread * UNBIASED;
    skewness[cell] = third * inverse * spread * inverse;
    kurtosis[cell] = fourth * inverse * inverse;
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
