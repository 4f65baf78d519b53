package org.madworkbench.vector;

/**
 * Arithmetic on <i>elements</i>. An element holds one point of each of several lines: lane {@code
 * i} has its real part at {@code [i]} and its imaginary part at {@code [MOST + i]}.
 *
 * <p>Each loop is as large as Java 17 will vectorise, and in a form that Java 25 vectorises too. A
 * few more operations make it five times as slow, so time any change on both.
 */
final class Lanes {
  /** Fewer lanes spend more on starting and ending loops, and more fall out of the cache. */
  static final int MOST = 144;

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

  /** result = a first second, for real gains. */
  static void filter(double[] a, double[] first, double[] second, double[] result, int lanes) {
    for (int i = 0; i < lanes; i++) {
      double gain = first[i] * second[i];
      double real = a[i];
      double imaginary = a[i + MOST];
      result[i] = real * gain;
      result[i + MOST] = imaginary * gain;
    }
  }

  /** Replaces each real part by the magnitude. */
  static void toMagnitudes(double[] a, int lanes) {
    for (int i = 0; i < lanes; i++) {
      a[i] = Math.sqrt(a[i] * a[i] + a[i + MOST] * a[i + MOST]);
    }
  }

  /** {@code count} elements of an array, from {@code first} on and {@code step} apart. */
  record Run(double[][] elements, int first, int step, int count) {
    double[] get(int index) {
      return elements[first + step * index];
    }
  }

  /** Lane i of element j of {@code to} becomes lane j of element i of {@code from}. */
  static void transpose(Run from, Run to) {
    int i = 0;
    for (; i + 4 <= from.count; i += 4) {
      transposeFour(from.get(i), from.get(i + 1), from.get(i + 2), from.get(i + 3), to, i);
    }
    for (; i < from.count; i++) {
      double[] source = from.get(i);
      for (int j = 0; j < to.count; j++) {
        to.get(j)[i] = source[j];
        to.get(j)[i + MOST] = source[j + MOST];
      }
    }
  }

  private static void transposeFour(
      double[] a, double[] b, double[] c, double[] d, Run to, int lane) {
    double[][] targets = to.elements;
    int step = to.step;
    for (int j = 0, at = to.first, count = to.count; j < count; j++, at += step) {
      double[] target = targets[at];
      target[lane + MOST + 3] = d[j + MOST];
      target[lane] = a[j];
      target[lane + 1] = b[j];
      target[lane + 2] = c[j];
      target[lane + 3] = d[j];
      target[lane + MOST] = a[j + MOST];
      target[lane + MOST + 1] = b[j + MOST];
      target[lane + MOST + 2] = c[j + MOST];
    }
  }
}
