package org.madworkbench.vector;

/**
 * One loop of a {@link LaneTransform}. Its operands are slots, each of which holds an element, and
 * are in the order of the {@link Lanes} method of the same name.
 *
 * <pre>
 * BUTTERFLY      a, b = a + b, (a - b) p (1 + i q)
 * QUARTER_TURNS  a, b = a - i b, a + i b
 * MULTIPLY       a = a p (1 + i q)
 * THIRDS         a, b, c = their transform of length 3, short of a quarter turn
 * COMBINE        a = b + p c + q d + r e
 * </pre>
 */
record Step(Kind kind, int a, int b, int c, int d, int e, double p, double q, double r) {
  /** The slot that always holds zeros. */
  static final int ZEROS = 0;

  enum Kind {
    BUTTERFLY,
    QUARTER_TURNS,
    MULTIPLY,
    THIRDS,
    COMBINE
  }

  static Step of(Kind kind, int a, int b, int c) {
    return new Step(kind, a, b, c, 0, 0, 0, 0, 0);
  }

  /** A step with a complex factor, which it takes as a real part and a slope. */
  static Step withFactor(Kind kind, int a, int b, double real, double imaginary) {
    // A real part far below the rounding of the imaginary one stands for 0.
    double nonZero = Math.abs(real) > 1e-30 * Math.abs(imaginary) ? real : 1e-30 * imaginary;
    return new Step(kind, a, b, 0, 0, 0, nonZero, nonZero == 0 ? 0 : imaginary / nonZero, 0);
  }
}
