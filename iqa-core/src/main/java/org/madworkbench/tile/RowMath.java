package org.madworkbench.tile;

/** Arithmetic on the first {@code width} elements of rows. A result may be one of the inputs. */
public final class RowMath {
  private RowMath() {}

  /** {@code result = weights[0] rows[0] + weights[1] rows[1] + weights[2] rows[2] + weights[3]}. */
  public static void mix(float[] weights, float[][] rows, float[] result, int width) {
    mix(weights[0], rows[0], weights[1], rows[1], weights[2], rows[2], weights[3], result, width);
  }

  /** {@code result = p a + q b}. */
  public static void mix(float p, float[] a, float q, float[] b, float[] result, int width) {
    mix(p, a, q, b, 0, b, 0, result, width);
  }

  private static void mix(
      float p,
      float[] a,
      float q,
      float[] b,
      float r,
      float[] c,
      float offset,
      float[] result,
      int width) {
    for (int x = 0; x < width; x++) {
      result[x] = p * a[x] + q * b[x] + r * c[x] + offset;
    }
  }

  /** Raises what is below {@code least} to it. */
  public static void atLeast(float least, float[] row, int width) {
    for (int x = 0; x < width; x++) {
      row[x] = Math.max(row[x], least);
    }
  }

  /** Exactly {@code max(value, 0)}, in half the instructions of {@link Math#max}. */
  public static float positivePart(float value) {
    return 0.5f * (value + Math.abs(value));
  }

  /** The sum over some columns, in double precision. */
  public static double sum(float[] row, Span columns) {
    double sum = 0;
    for (int x = columns.start(); x < columns.end(); x++) {
      sum += row[x];
    }
    return sum;
  }
}
