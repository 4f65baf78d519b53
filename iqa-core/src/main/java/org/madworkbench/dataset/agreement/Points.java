package org.madworkbench.dataset.agreement;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Scores and ratings, row by row. */
record Points(double[] x, double[] y) {
  /** The rows in which both are finite. */
  static Points finite(double[] scores, double[] ratings) {
    int[] usable =
        IntStream.range(0, scores.length)
            .filter(i -> Double.isFinite(scores[i]) && Double.isFinite(ratings[i]))
            .toArray();
    return new Points(
        Arrays.stream(usable).mapToDouble(i -> scores[i]).toArray(),
        Arrays.stream(usable).mapToDouble(i -> ratings[i]).toArray());
  }
}
