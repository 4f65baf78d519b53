package org.madworkbench.dataset.agreement;

/**
 * The five-parameter curve that carries a metric's scores onto the rating scale: {@code height *
 * (1/2 - 1 / (1 + exp(slope * (score - midpoint)))) + linear * score + offset}.
 */
public record Logistic(double height, double slope, double midpoint, double linear, double offset) {
  /** The rating that this score predicts. */
  public double at(double score) {
    return height * step(slope * (score - midpoint)) + linear * score + offset;
  }

  static double step(double t) {
    return 0.5 - 1 / (1 + Math.exp(t));
  }
}
