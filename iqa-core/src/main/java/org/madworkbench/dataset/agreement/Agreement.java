package org.madworkbench.dataset.agreement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.apache.commons.math3.util.MathArrays;
import org.madworkbench.dataset.sheet.Names;

/**
 * How well one metric's scores follow ratings. A figure that is not defined is NaN, and {@code
 * notes} says why.
 *
 * @param count the pairs with a finite score and a finite rating; only those are used
 * @param srocc Spearman's correlation, with tied values sharing their mean rank
 * @param krocc Kendall's tau-b
 * @param plcc Pearson's correlation after the fit
 * @param rmse the root mean square error of the fit, on the rating scale
 */
public record Agreement(
    int count,
    double srocc,
    double krocc,
    double plcc,
    double rmse,
    Optional<Logistic> fit,
    List<String> notes) {

  /** The two rank correlations are positive if scores rise with ratings. NaN is a missing value. */
  public static Agreement of(double[] scores, double[] ratings) {
    List<String> notes = new ArrayList<>();
    noteLeftOut(scores, ratings, notes);
    Points points = Points.finite(scores, ratings);
    double[] x = points.x();
    double[] y = points.y();
    Ranks byScore = new Ranks(x);
    Ranks byRating = new Ranks(y);
    double none = Double.NaN;
    if (byScore.isConstant() || byRating.isConstant()) {
      notes.add(
          "no correlation: "
              + (x.length < 2
                  ? "it needs at least 2 pairs"
                  : "the " + (byScore.isConstant() ? "scores" : "ratings") + " are constant"));
      return new Agreement(x.length, none, none, none, none, Optional.empty(), notes);
    }
    double srocc = byScore.spearman(byRating);
    double krocc = byScore.kendallTauB(byRating);
    if (x.length < LogisticFit.FEWEST_POINTS) {
      notes.add("no PLCC or RMSE: the fit needs at least " + LogisticFit.FEWEST_POINTS + " pairs");
      return new Agreement(x.length, srocc, krocc, none, none, Optional.empty(), notes);
    }
    Optional<Logistic> fit = LogisticFit.of(LogisticFit.Family.ANY, x, y);
    if (fit.isPresent()) {
      double[] predicted = Arrays.stream(x).map(fit.get()::at).toArray();
      double plcc = new PearsonsCorrelation().correlation(predicted, y);
      double rmse = MathArrays.distance(predicted, y) / Math.sqrt(y.length);
      if (Double.isFinite(plcc) && Double.isFinite(rmse)) {
        if (fit.get().turnsBack(StatUtils.min(x), StatUtils.max(x))) {
          notes.add("the five-parameter fit rises and falls, which flatters PLCC and RMSE");
        }
        return new Agreement(x.length, srocc, krocc, plcc, rmse, fit, notes);
      }
    }
    notes.add("no PLCC or RMSE: the fit failed");
    return new Agreement(x.length, srocc, krocc, none, none, Optional.empty(), notes);
  }

  /** The same agreement, for a metric that is meant to fall as ratings rise. */
  Agreement reversed() {
    return new Agreement(count, 0 - srocc, 0 - krocc, plcc, rmse, fit, notes);
  }

  private static void noteLeftOut(double[] scores, double[] ratings, List<String> notes) {
    long infinite = 0;
    long missing = 0;
    for (int i = 0; i < scores.length; i++) {
      if (Double.isFinite(ratings[i])) {
        infinite += Double.isInfinite(scores[i]) ? 1 : 0;
        missing += Double.isNaN(scores[i]) ? 1 : 0;
      }
    }
    if (infinite > 0) {
      notes.add("left out " + Names.counted(infinite, "infinite score"));
    }
    if (missing > 0) {
      notes.add("left out " + Names.counted(missing, "missing score"));
    }
  }
}
