package org.madworkbench.dataset.agreement;

import java.util.Arrays;

/** The spread of the finite values among some scores. With none, every figure is NaN. */
public final class Distribution {
  private final double[] sorted;
  private final long infinite;

  public Distribution(double[] values) {
    sorted = Arrays.stream(values).filter(Double::isFinite).sorted().toArray();
    infinite = Arrays.stream(values).filter(Double::isInfinite).count();
  }

  public int count() {
    return sorted.length;
  }

  public long infinite() {
    return infinite;
  }

  public double mean() {
    return Arrays.stream(sorted).average().orElse(Double.NaN);
  }

  /** For a share from 0 to 100, interpolated as spreadsheets, NumPy and R do it. */
  public double percentile(double share) {
    if (sorted.length == 0) {
      return Double.NaN;
    }
    double place = share / 100 * (sorted.length - 1);
    int below = (int) place;
    int above = Math.min(below + 1, sorted.length - 1);
    return sorted[below] + (place - below) * (sorted[above] - sorted[below]);
  }
}
