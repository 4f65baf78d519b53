package org.madworkbench.metric;

/**
 * SSIM's 11x11 Gaussian window of deviation 1.5, applied to rows as they stream past.
 *
 * <p>Java 17 vectorises a loop only if it is short and uses one index for all its arrays. So the
 * horizontal pass makes shifted copies of the row and then is the same sum as the vertical pass.
 */
final class GaussianWindow {
  static final int SIDE = 11;

  private static final float CENTRE = weight(0);
  private static final float AT_1 = weight(1);
  private static final float AT_2 = weight(2);
  private static final float AT_3 = weight(3);
  private static final float AT_4 = weight(4);
  private static final float AT_5 = weight(5);

  private final float[][] recent;
  private final float[][] shifted;
  private final float[] means;

  GaussianWindow(int length) {
    recent = new float[SIDE][length];
    shifted = new float[SIDE][length];
    means = new float[length];
  }

  /** Drops the oldest row, and returns the array for the caller to fill with the newest. */
  float[] nextRow() {
    float[] row = recent[0];
    System.arraycopy(recent, 1, recent, 0, SIDE - 1);
    recent[SIDE - 1] = row;
    return row;
  }

  /**
   * Element {@code x} is the weighted mean of the last 11 rows over columns {@code x..x+10}. The
   * array is reused by the next call.
   */
  float[] means() {
    weigh(recent, shifted[0]);
    for (int shift = 1; shift < SIDE; shift++) {
      System.arraycopy(shifted[0], shift, shifted[shift], 0, means.length - shift);
    }
    weigh(shifted, means);
    return means;
  }

  private static void weigh(float[][] rows, float[] sum) {
    outerTaps(rows[0], rows[10], rows[1], rows[9], sum);
    addTaps(AT_3, rows[2], rows[8], AT_2, rows[3], rows[7], sum);
    addInnerTaps(rows[4], rows[6], rows[5], sum);
  }

  private static void outerTaps(float[] a, float[] b, float[] c, float[] d, float[] sum) {
    for (int x = 0; x < sum.length; x++) {
      sum[x] = AT_5 * (a[x] + b[x]) + AT_4 * (c[x] + d[x]);
    }
  }

  private static void addTaps(
      float first, float[] a, float[] b, float second, float[] c, float[] d, float[] sum) {
    for (int x = 0; x < sum.length; x++) {
      sum[x] += first * (a[x] + b[x]) + second * (c[x] + d[x]);
    }
  }

  private static void addInnerTaps(float[] a, float[] b, float[] centre, float[] sum) {
    for (int x = 0; x < sum.length; x++) {
      sum[x] += AT_1 * (a[x] + b[x]) + CENTRE * centre[x];
    }
  }

  private static float weight(int distance) {
    double total = 0;
    for (int i = -SIDE / 2; i <= SIDE / 2; i++) {
      total += bell(i);
    }
    return (float) (bell(distance) / total);
  }

  private static double bell(int distance) {
    return Math.exp(-distance * distance / (2 * 1.5 * 1.5));
  }
}
