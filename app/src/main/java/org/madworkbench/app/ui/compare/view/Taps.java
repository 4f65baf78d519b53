package org.madworkbench.app.ui.compare.view;

/**
 * For each screen pixel along one axis, the two neighbouring source pixels that it mixes.
 *
 * <p>Shrinking interpolates between them. Enlarging mixes only where a screen pixel straddles two,
 * by area, so pixels stay crisp squares, and at a whole-number zoom nothing is mixed at all.
 *
 * @param first the index of the first source pixel
 * @param weight the share of the next one, out of 256
 */
record Taps(int[] first, int[] weight) {
  /**
   * Taps for {@code count} screen pixels.
   *
   * @param start the first one's distance from the source's edge, in screen pixels
   * @param zoom screen pixels per source pixel
   * @param length the source's size
   */
  static Taps of(double start, int count, double zoom, int length) {
    int[] first = new int[count];
    int[] weight = new int[count];
    double footprint = Math.min(1, 1 / zoom);
    for (int i = 0; i < count; i++) {
      double from = Math.max(0, (start + i + 0.5) / zoom - footprint / 2);
      // The nudge keeps rounding error from putting an exact edge into the pixel before it.
      first[i] = Math.min(length - 1, (int) (from + 1e-9));
      double overhang = Math.max(0, from + footprint - (first[i] + 1));
      weight[i] = first[i] == length - 1 ? 0 : (int) Math.round(256 * overhang / footprint);
    }
    return new Taps(first, weight);
  }

  int nearest(int index) {
    return first[index] + (weight[index] > 128 ? 1 : 0);
  }
}
