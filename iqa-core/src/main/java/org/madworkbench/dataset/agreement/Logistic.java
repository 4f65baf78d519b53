package org.madworkbench.dataset.agreement;

import java.util.Optional;

/**
 * The five-parameter curve that carries a metric's scores onto the rating scale: {@code height *
 * (1/2 - 1 / (1 + exp(slope * (score - midpoint)))) + linear * score + offset}.
 */
public record Logistic(double height, double slope, double midpoint, double linear, double offset) {
  /**
   * The best such curve that never turns back, which is the one to draw. It is absent for too few
   * or constant values. NaN is a missing value.
   */
  public static Optional<Logistic> monotonic(double[] scores, double[] ratings) {
    Points points = Points.finite(scores, ratings);
    return points.x().length < LogisticFit.FEWEST_POINTS
            || new Ranks(points.x()).isConstant()
            || new Ranks(points.y()).isConstant()
        ? Optional.empty()
        : LogisticFit.of(LogisticFit.Family.MONOTONIC, points.x(), points.y());
  }

  /** The rating that this score predicts. */
  public double at(double score) {
    return height * step(slope * (score - midpoint)) + linear * score + offset;
  }

  /** Whether, between two scores, the curve goes back by more than a tenth of its way forward. */
  boolean turnsBack(double from, double to) {
    int steps = 1000;
    double rise = 0;
    double fall = 0;
    for (int i = 0; i < steps; i++) {
      double change = at(from + (to - from) * (i + 1) / steps) - at(from + (to - from) * i / steps);
      rise += Math.max(0, change);
      fall += Math.max(0, -change);
    }
    return Math.min(rise, fall) > 0.1 * Math.max(rise, fall);
  }

  static double step(double t) {
    return 0.5 - 1 / (1 + Math.exp(t));
  }
}
