package org.madworkbench.dataset.agreement;

import java.util.Arrays;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;

/**
 * The order of some finite values, and the two rank correlations, in O(n log n). Commons Math has
 * both, but boxes every value, which was half the time of evaluating a large file.
 */
final class Ranks {
  /** For each value, how many distinct values are smaller. */
  private final int[] levels;

  /** For each level, how many values share it. */
  private final int[] counts;

  Ranks(double[] values) {
    // Adding zero turns -0.0 into 0.0, so that the two tie.
    double[] distinct = Arrays.stream(values).map(value -> value + 0.0).sorted().toArray();
    int size = 0;
    for (double value : distinct) {
      if (size == 0 || value != distinct[size - 1]) {
        distinct[size++] = value;
      }
    }
    levels = new int[values.length];
    counts = new int[size];
    for (int i = 0; i < values.length; i++) {
      levels[i] = Arrays.binarySearch(distinct, 0, size, values[i] + 0.0);
      counts[levels[i]]++;
    }
  }

  int level(int index) {
    return levels[index];
  }

  /** For each level, how many values lie below it; and last, how many there are. */
  int[] levelStarts() {
    int[] starts = new int[counts.length + 1];
    for (int level = 0; level < counts.length; level++) {
      starts[level + 1] = starts[level] + counts[level];
    }
    return starts;
  }

  boolean isConstant() {
    return counts.length < 2;
  }

  double spearman(Ranks other) {
    return new PearsonsCorrelation().correlation(meanRanks(), other.meanRanks());
  }

  double kendallTauB(Ranks other) {
    long[] pairs = new long[levels.length];
    Arrays.setAll(pairs, i -> ((long) levels[i] << Integer.SIZE) | other.levels[i]);
    Arrays.sort(pairs);
    // A Fenwick tree of how many points so far lie on each of the other's levels.
    int[] tree = new int[other.counts.length + 1];
    long concordantLessDiscordant = 0;
    int seen = 0;
    // Points tied in this order are neither, so all are counted before any is added.
    for (int tied : counts) {
      for (int i = seen; i < seen + tied; i++) {
        int level = (int) pairs[i];
        concordantLessDiscordant += below(tree, level) - (seen - below(tree, level + 1));
      }
      for (int i = seen; i < seen + tied; i++) {
        for (int node = (int) pairs[i] + 1; node < tree.length; node += node & -node) {
          tree[node]++;
        }
      }
      seen += tied;
    }
    return concordantLessDiscordant / Math.sqrt(untiedPairs() * other.untiedPairs());
  }

  private static long below(int[] tree, int level) {
    long sum = 0;
    for (int node = level; node > 0; node -= node & -node) {
      sum += tree[node];
    }
    return sum;
  }

  private double untiedPairs() {
    double tied = Arrays.stream(counts).mapToDouble(count -> (double) count * count).sum();
    return ((double) levels.length * levels.length - tied) / 2;
  }

  private double[] meanRanks() {
    double[] ofLevel = new double[counts.length];
    int lower = 0;
    for (int level = 0; level < counts.length; level++) {
      ofLevel[level] = lower + (counts[level] + 1) / 2.0;
      lower += counts[level];
    }
    return Arrays.stream(levels).mapToDouble(level -> ofLevel[level]).toArray();
  }
}
