package org.madworkbench.vector;

/**
 * Arithmetic on <i>elements</i>. An element holds one point of each of several lines: lane {@code
 * i} has its real part at {@code [i]} and its imaginary part at {@code [MOST + i]}.
 *
 * <p>Each loop is as large as Java 17 will vectorise, and in a form that Java 25 vectorises too. A
 * few more operations make it five times as slow, so time any change on both.
 */
final class Lanes {
  /**
   * Fewer lanes spend more on starting and ending loops, and more fall out of the cache, of which
   * each core has less where there are many. No score depends on it.
   */
  static final int MOST = Runtime.getRuntime().availableProcessors() < 8 ? 144 : 48;

  /** With its 16-byte header, an element fills whole cache lines, so neighbours align alike. */
  private static final int LENGTH = 2 * MOST + 6;

  private static final double SINE_OF_A_THIRD = Math.sqrt(3) / 2;

  private Lanes() {}

  static double[][] elements(int count) {
    return new double[count][LENGTH];
  }

  /** a, b = a + b, (a - b) real (1 + i slope). */
  static void butterfly(double[] a, double[] b, double real, double slope, int lanes) {
    for (int i = 0; i < lanes; i++) {
      double bReal = b[i];
      double bImaginary = b[i + MOST];
      double aReal = a[i];
      double aImaginary = a[i + MOST];
      double gapReal = aReal - bReal;
      double gapImaginary = aImaginary - bImaginary;
      a[i] = aReal + bReal;
      a[i + MOST] = aImaginary + bImaginary;
      b[i] = real * (gapReal - slope * gapImaginary);
      b[i + MOST] = real * (gapImaginary + slope * gapReal);
    }
  }

  /** a, b = a - i b, a + i b. */
  static void quarterTurns(double[] a, double[] b, int lanes) {
    for (int i = 0; i < lanes; i++) {
      double bReal = b[i];
      double bImaginary = b[i + MOST];
      double aReal = a[i];
      double aImaginary = a[i + MOST];
      a[i] = aReal + bImaginary;
      a[i + MOST] = aImaginary - bReal;
      b[i] = aReal - bImaginary;
      b[i + MOST] = aImaginary + bReal;
    }
  }

  /** a = a real (1 + i slope). */
  static void multiply(double[] a, double real, double slope, int lanes) {
    for (int i = 0; i < lanes; i++) {
      double aReal = a[i];
      double aImaginary = a[i + MOST];
      a[i] = real * (aReal - slope * aImaginary);
      a[i + MOST] = real * (aImaginary + slope * aReal);
    }
  }

  /** A transform of length 3, but for the {@link #quarterTurns} of b and c. */
  static void thirds(double[] a, double[] b, double[] c, int lanes) {
    for (int i = 0; i < MOST + lanes; i++) {
      double first = a[i];
      double second = b[i];
      double third = c[i];
      a[i] = first + (second + third);
      b[i] = first - 0.5 * (second + third);
      c[i] = SINE_OF_A_THIRD * (second - third);
    }
  }

  /** sum = base + p a + q b + r c, for real factors. */
  static void combine(
      double[] sum,
      double[] base,
      double p,
      double[] a,
      double q,
      double[] b,
      double r,
      double[] c,
      int lanes) {
    for (int i = 0; i < MOST + lanes; i++) {
      sum[i] = base[i] + p * a[i] + q * b[i] + r * c[i];
    }
  }

  /** Multiplies by both halves of {@code gains}, and the imaginary parts by {@code sign} too. */
  static void filter(double[] a, double[] gains, double sign, int lanes) {
    for (int i = 0; i < lanes; i++) {
      double gain = gains[i] * gains[i + MOST];
      double real = a[i];
      double imaginary = a[i + MOST];
      a[i] = real * gain;
      a[i + MOST] = imaginary * gain * sign;
    }
  }

  /** Replaces each real part by the magnitude. */
  static void toMagnitudes(double[] a, int lanes) {
    for (int i = 0; i < lanes; i++) {
      a[i] = Math.sqrt(a[i] * a[i] + a[i + MOST] * a[i + MOST]);
    }
  }
}
