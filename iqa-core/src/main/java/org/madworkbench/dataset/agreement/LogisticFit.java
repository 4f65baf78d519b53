package org.madworkbench.dataset.agreement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.exception.MathIllegalStateException;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.NelderMeadSimplex;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.SimplexOptimizer;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Fits a {@link Logistic} by least squares. Three of its five parameters are linear and have a
 * closed form, so only the slope and the midpoint are searched: on a grid, then by simplex. The
 * result depends on no starting guess, and is never worse than a straight line.
 */
final class LogisticFit {
  /** Fewer points than this are matched exactly by five parameters, whatever they are. */
  static final int FEWEST_POINTS = 6;

  // Slopes and midpoints are in standard deviations of the scores. The limits stop the curve from
  // becoming a step between two neighbouring points, or so flat that rounding decides its shape.
  private static final double LEAST_SLOPE = 0.05;
  private static final double GREATEST_SLOPE = 50;
  private static final double MARGIN = 3;

  private static final int GRID_SLOPES = 8;
  private static final int GRID_MIDPOINTS = 12;
  private static final int STARTS = 4;
  private static final int SEARCHED_POINTS = 2000;
  private static final int MOST_EVALUATIONS = 2000;

  /** A curve through the standardised points, and the share of the variance that it misses. */
  private record Candidate(double[] shape, Logistic curve, double error) {}

  /** Which curves are allowed. */
  enum Family {
    /** The published form, which may rise and fall. */
    ANY,
    /** Those whose step and line run the same way. */
    MONOTONIC
  }

  private final Family family;
  private final double[] x;
  private final double[] y;
  private final double meanX;
  private final double meanY;
  private final double lowest;
  private final double highest;

  private LogisticFit(Family family, double[] x, double[] y, double lowest, double highest) {
    this.family = family;
    this.x = x;
    this.y = y;
    this.lowest = lowest;
    this.highest = highest;
    meanX = StatUtils.mean(x);
    meanY = StatUtils.mean(y);
  }

  /** The best curve, or nothing if the search does not settle. Neither input may be constant. */
  static Optional<Logistic> of(Family family, double[] scores, double[] ratings) {
    double[] x = StatUtils.normalize(scores);
    double[] y = StatUtils.normalize(ratings);
    LogisticFit all =
        new LogisticFit(family, x, y, StatUtils.min(x) - MARGIN, StatUtils.max(x) + MARGIN);
    LogisticFit some = all.thinned();
    return some.grid().stream()
        .sorted(Comparator.comparingDouble(Candidate::error))
        .limit(STARTS)
        .flatMap(start -> some.refine(start.shape(), 0.3).stream())
        .min(Comparator.comparingDouble(Candidate::error))
        .flatMap(best -> all.refine(best.shape(), 0.05))
        .filter(best -> Double.isFinite(best.error()))
        .map(best -> inOriginalUnits(best.curve(), scores, ratings));
  }

  private LogisticFit thinned() {
    int count = Math.min(x.length, SEARCHED_POINTS);
    // Steps of the golden ratio never fall in with a dataset's cycle of types and levels.
    int[] chosen =
        IntStream.range(0, count)
            .map(i -> count == x.length ? i : (int) (i * 0.6180339887498949 % 1 * x.length))
            .toArray();
    return new LogisticFit(
        family,
        Arrays.stream(chosen).mapToDouble(i -> x[i]).toArray(),
        Arrays.stream(chosen).mapToDouble(i -> y[i]).toArray(),
        lowest,
        highest);
  }

  /** For each slope, its best midpoint. */
  private List<Candidate> grid() {
    Distribution spread = new Distribution(x);
    List<Candidate> best = new ArrayList<>();
    for (int step = 0; step < GRID_SLOPES; step++) {
      double logSlope = Math.log(0.25) + step * Math.log(2);
      IntStream.rangeClosed(0, GRID_MIDPOINTS)
          .mapToObj(
              i -> solve(new double[] {logSlope, spread.percentile(100.0 * i / GRID_MIDPOINTS)}))
          .min(Comparator.comparingDouble(Candidate::error))
          .ifPresent(best::add);
    }
    return best;
  }

  private Optional<Candidate> refine(double[] shape, double step) {
    try {
      return Optional.of(
          solve(
              new SimplexOptimizer(1e-10, 1e-13)
                  .optimize(
                      new MaxEval(MOST_EVALUATIONS),
                      new ObjectiveFunction(point -> solve(point).error()),
                      GoalType.MINIMIZE,
                      new InitialGuess(shape),
                      new NelderMeadSimplex(new double[] {step, step}))
                  .getPoint()));
    } catch (MathIllegalStateException unsettled) {
      return Optional.empty();
    }
  }

  /**
   * The best curve whose slope has the logarithm {@code shape[0]}, at midpoint {@code shape[1]}.
   */
  private Candidate solve(double[] shape) {
    double slope = Math.max(LEAST_SLOPE, Math.min(GREATEST_SLOPE, Math.exp(shape[0])));
    double midpoint = Math.max(lowest, Math.min(highest, shape[1]));
    // Sums are taken about the value at the centre, or they would cancel far from the midpoint.
    double centre = Logistic.step(slope * (meanX - midpoint));
    double s = 0;
    double ss = 0;
    double sx = 0;
    double sy = 0;
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (int i = 0; i < x.length; i++) {
      double step = Logistic.step(slope * (x[i] - midpoint)) - centre;
      double dx = x[i] - meanX;
      double dy = y[i] - meanY;
      s += step;
      ss += step * step;
      sx += step * dx;
      sy += step * dy;
      xx += dx * dx;
      xy += dx * dy;
      yy += dy * dy;
    }
    ss -= s * s / x.length;
    // What the step adds to a straight line. It is nothing when the scores take only two values.
    double bend = ss - sx * sx / xx;
    double gain = sy - sx * xy / xx;
    double height = bend > 1e-10 * ss && bend > 1e-14 * x.length ? gain / bend : 0;
    double linear = (xy - height * sx) / xx;
    double explained = xy * xy / xx + height * gain;
    if (family == Family.MONOTONIC && height * linear < 0) {
      // The best allowed curve then lies on the edge of the family: a step alone, or a line alone.
      boolean stepAlone = sy * sy / ss > xy * xy / xx;
      height = stepAlone ? sy / ss : 0;
      linear = stepAlone ? 0 : xy / xx;
      explained = height * sy + linear * xy;
    }
    double offset = meanY - height * (centre + s / x.length) - linear * meanX;
    return new Candidate(
        new double[] {Math.log(slope), midpoint},
        new Logistic(height, slope, midpoint, linear, offset),
        (yy - explained) / yy);
  }

  private static Logistic inOriginalUnits(Logistic curve, double[] scores, double[] ratings) {
    double centre = StatUtils.mean(scores);
    double width = Math.sqrt(StatUtils.variance(scores));
    double scale = Math.sqrt(StatUtils.variance(ratings));
    double linear = curve.linear() * scale / width;
    return new Logistic(
        curve.height() * scale,
        curve.slope() / width,
        centre + curve.midpoint() * width,
        linear,
        StatUtils.mean(ratings) + curve.offset() * scale - linear * centre);
  }
}
