package org.madworkbench.sweep;

/**
 * The piecewise cubic Hermite curve through some points that overshoots none of them (Fritsch and
 * Butland 1984), with the three-point ends that MATLAB and SciPy give it.
 */
final class Pchip {
  private final double[] x;
  private final double[] y;
  private final double[] slopes;

  /** Through two points or more, in which x and y both rise. */
  Pchip(double[] x, double[] y) {
    this.x = x;
    this.y = y;
    int last = x.length - 1;
    slopes = new double[x.length];
    for (int k = 1; k < last; k++) {
      double before = 2 * width(k) + width(k - 1);
      double after = width(k) + 2 * width(k - 1);
      slopes[k] = (before + after) / (before / chord(k - 1) + after / chord(k));
    }
    slopes[0] = last == 1 ? chord(0) : endSlope(0, 1);
    slopes[last] = last == 1 ? chord(0) : endSlope(last - 1, last - 2);
  }

  /** Between two values of x that lie within the points. */
  double integral(double from, double to) {
    double sum = 0;
    for (int k = 0; k + 1 < x.length; k++) {
      sum += integralUpTo(k, to) - integralUpTo(k, from);
    }
    return sum;
  }

  /** Of piece k alone. */
  private double integralUpTo(int k, double end) {
    double t = Math.max(0, Math.min(width(k), end - x[k]));
    double square = (3 * chord(k) - 2 * slopes[k] - slopes[k + 1]) / width(k);
    double cube = (slopes[k] + slopes[k + 1] - 2 * chord(k)) / (width(k) * width(k));
    return t * (y[k] + t * (slopes[k] / 2 + t * (square / 3 + t * cube / 4)));
  }

  private double endSlope(int outer, int inner) {
    double parabola =
        ((2 * width(outer) + width(inner)) * chord(outer) - width(outer) * chord(inner))
            / (width(outer) + width(inner));
    return Math.max(0, parabola);
  }

  private double width(int k) {
    return x[k + 1] - x[k];
  }

  private double chord(int k) {
    return (y[k + 1] - y[k]) / width(k);
  }
}
