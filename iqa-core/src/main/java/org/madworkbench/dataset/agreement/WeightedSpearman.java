package org.madworkbench.dataset.agreement;

import java.util.Arrays;
import java.util.List;

/**
 * Spearman's correlation of several columns of scores with one of ratings, when each row counts as
 * often as its cluster was drawn. The order of the values never changes, so they are sorted once,
 * and a resample takes linear time.
 */
final class WeightedSpearman {
  /**
   * The rows in rising order of one column, with a mark on the last of each run of equal values.
   */
  private record Sorted(boolean[] endsTie, int[] clusters, int[] ratingLevels) {
    static Sorted by(Ranks column, int[] clusters, Ranks ratings) {
      int[] next = column.levelStarts();
      int rows = clusters.length;
      Sorted sorted = new Sorted(new boolean[rows], new int[rows], new int[rows]);
      Arrays.stream(next).skip(1).forEach(start -> sorted.endsTie[start - 1] = true);
      for (int row = 0; row < rows; row++) {
        int place = next[column.level(row)]++;
        sorted.clusters[place] = clusters[row];
        sorted.ratingLevels[place] = ratings.level(row);
      }
      return sorted;
    }
  }

  private final Sorted ratings;
  private final int ratingLevels;
  private final List<Sorted> scores;

  /** All arrays have one finite value for each row. */
  WeightedSpearman(int[] clusters, double[] ratings, List<double[]> scores) {
    Ranks byRating = new Ranks(ratings);
    this.ratings = Sorted.by(byRating, clusters, byRating);
    ratingLevels = byRating.levelStarts().length - 1;
    this.scores =
        scores.stream().map(column -> Sorted.by(new Ranks(column), clusters, byRating)).toList();
  }

  /** For each column of scores, its correlation, or NaN if either side has become constant. */
  double[] correlations(double[] timesDrawn) {
    // Each level's weight, which then gives way to its mean rank.
    double[] ratingRanks = new double[ratingLevels];
    double total = 0;
    for (int i = 0; i < ratings.clusters.length; i++) {
      ratingRanks[ratings.ratingLevels[i]] += timesDrawn[ratings.clusters[i]];
      total += timesDrawn[ratings.clusters[i]];
    }
    double ratingSquares = 0;
    // Ranks are taken about their mean, which is half of the total.
    double below = -total / 2;
    for (int level = 0; level < ratingLevels; level++) {
      double weight = ratingRanks[level];
      double rank = below + weight / 2;
      ratingRanks[level] = rank;
      ratingSquares += weight * rank * rank;
      below += weight;
    }
    double[] correlations = new double[scores.size()];
    for (int column = 0; column < correlations.length; column++) {
      correlations[column] =
          correlation(scores.get(column), timesDrawn, total, ratingRanks, ratingSquares);
    }
    return correlations;
  }

  private static double correlation(
      Sorted column,
      double[] timesDrawn,
      double total,
      double[] ratingRanks,
      double ratingSquares) {
    double squares = 0;
    double products = 0;
    double below = -total / 2;
    double weight = 0;
    double weightedRatings = 0;
    for (int i = 0; i < column.clusters.length; i++) {
      double times = timesDrawn[column.clusters[i]];
      weight += times;
      weightedRatings += times * ratingRanks[column.ratingLevels[i]];
      if (column.endsTie[i]) {
        double rank = below + weight / 2;
        squares += weight * rank * rank;
        products += rank * weightedRatings;
        below += weight;
        weight = 0;
        weightedRatings = 0;
      }
    }
    return products / Math.sqrt(squares * ratingSquares);
  }
}
