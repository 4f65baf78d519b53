package org.madworkbench.dataset.agreement;

import java.util.List;

/**
 * Spearman's correlation of several columns of scores with one of ratings, when each row counts as
 * often as its cluster was drawn. The order of the values never changes, so they are sorted once,
 * and a resample takes linear time.
 */
final class WeightedSpearman {
  /** The rows in rising order of one column. Those from {@code starts[k]} on have level k. */
  private record Sorted(int[] starts, int[] clusters, int[] ratingLevels) {
    static Sorted by(Ranks column, int[] clusters, Ranks ratings) {
      int[] starts = column.levelStarts();
      int[] next = starts.clone();
      Sorted sorted = new Sorted(starts, new int[clusters.length], new int[clusters.length]);
      for (int row = 0; row < clusters.length; row++) {
        int place = next[column.level(row)]++;
        sorted.clusters[place] = clusters[row];
        sorted.ratingLevels[place] = ratings.level(row);
      }
      return sorted;
    }

    int levels() {
      return starts.length - 1;
    }
  }

  private final Sorted ratings;
  private final List<Sorted> scores;

  /** All arrays have one finite value for each row. */
  WeightedSpearman(int[] clusters, double[] ratings, List<double[]> scores) {
    Ranks byRating = new Ranks(ratings);
    this.ratings = Sorted.by(byRating, clusters, byRating);
    this.scores =
        scores.stream().map(column -> Sorted.by(new Ranks(column), clusters, byRating)).toList();
  }

  /** For each column of scores, its correlation, or NaN if either side has become constant. */
  double[] correlations(int[] timesDrawn) {
    double total = 0;
    for (int cluster : ratings.clusters) {
      total += timesDrawn[cluster];
    }
    double[] ratingRanks = new double[ratings.levels()];
    double ratingSquares = 0;
    // Ranks are taken about their mean, which is half of the total.
    double below = -total / 2;
    for (int level = 0; level < ratingRanks.length; level++) {
      int weight = 0;
      for (int i = ratings.starts[level]; i < ratings.starts[level + 1]; i++) {
        weight += timesDrawn[ratings.clusters[i]];
      }
      double rank = below + weight / 2.0;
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
      Sorted column, int[] timesDrawn, double total, double[] ratingRanks, double ratingSquares) {
    double squares = 0;
    double products = 0;
    double below = -total / 2;
    for (int level = 0; level < column.levels(); level++) {
      int weight = 0;
      double weightedRatings = 0;
      for (int i = column.starts[level]; i < column.starts[level + 1]; i++) {
        int times = timesDrawn[column.clusters[i]];
        weight += times;
        weightedRatings += times * ratingRanks[column.ratingLevels[i]];
      }
      double rank = below + weight / 2.0;
      squares += weight * rank * rank;
      products += rank * weightedRatings;
      below += weight;
    }
    return products / Math.sqrt(squares * ratingSquares);
  }
}
