package org.madworkbench.metric;

import org.madworkbench.parallel.Workers;

/**
 * Adds up a few quantities over horizontal strips in parallel. The strips depend on the image alone
 * and are added in order, so the totals are the same to the last bit on any number of threads.
 */
final class Strips {
  private static final int ROWS = 128;

  private Strips() {}

  @FunctionalInterface
  interface Work {
    /** The quantities for rows {@code top} up to, but not including, {@code bottom}. */
    double[] sums(int top, int bottom);
  }

  static double[] total(Workers workers, int height, Work work) {
    double[][] strips = new double[(height + ROWS - 1) / ROWS][];
    workers.forEach(
        strips.length, i -> strips[i] = work.sums(i * ROWS, Math.min(height, (i + 1) * ROWS)));
    double[] totals = new double[strips[0].length];
    for (double[] strip : strips) {
      for (int i = 0; i < totals.length; i++) {
        totals[i] += strip[i];
      }
    }
    return totals;
  }
}
