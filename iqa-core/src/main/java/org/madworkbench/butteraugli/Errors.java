package org.madworkbench.butteraugli;

import org.madworkbench.tile.Plane;
import org.madworkbench.tile.RowMath;

/** The squared errors of a band that need no neighbours. p is the reference, and q the copy. */
final class Errors {
  private Errors() {}

  /** Adds {@code weight (p - q)^2} to {@code sums}. */
  static void addSquares(float weight, Plane p, Plane q, Plane sums, int width) {
    for (int y = sums.span().start(); y < sums.span().end(); y++) {
      addSquares(weight, p.row(y), q.row(y), sums.row(y), width);
    }
  }

  /** The same, and as much again for how far q lies outside the range from 0.4 p to p. */
  static void addAsymmetricSquares(float weight, Plane p, Plane q, Plane sums, int width) {
    for (int y = sums.span().start(); y < sums.span().end(); y++) {
      addAsymmetricSquares(weight, p.row(y), q.row(y), sums.row(y), width);
    }
  }

  /**
   * By how much {@code value} lies beyond {@code -limit..limit}, with its sign; exactly 0 within.
   */
  static float excess(float value, float limit) {
    float above = value - limit;
    float below = value + limit;
    return 0.5f * ((above + Math.abs(above)) + (below - Math.abs(below)));
  }

  private static void addSquares(float weight, float[] p, float[] q, float[] sums, int width) {
    for (int x = 0; x < width; x++) {
      float error = p[x] - q[x];
      sums[x] += weight * error * error;
    }
  }

  private static void addAsymmetricSquares(
      float weight, float[] p, float[] q, float[] sums, int width) {
    for (int x = 0; x < width; x++) {
      float error = q[x] - p[x];
      // The range reaches 0.3 p either side of 0.7 p.
      float reach = 0.3f * p[x];
      float outside = RowMath.positivePart(Math.abs(error + reach) - Math.abs(reach));
      sums[x] += weight * (error * error + outside * outside);
    }
  }
}
