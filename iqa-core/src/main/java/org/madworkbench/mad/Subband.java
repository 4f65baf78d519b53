package org.madworkbench.mad;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One of the twenty log-Gabor filters.
 *
 * @param scale 0 (finest) to 4
 * @param orientation 0 to 3, in steps of 45 degrees
 */
public record Subband(int scale, int orientation) {
  public static final int SCALES = 5;
  public static final int ORIENTATIONS = 4;

  /** Every subband, in the order of {@link #index()}. */
  public static final List<Subband> ALL =
      IntStream.range(0, SCALES * ORIENTATIONS)
          .mapToObj(i -> new Subband(i / ORIENTATIONS, i % ORIENTATIONS))
          .toList();

  private static final double[] SCALE_WEIGHTS = {0.5, 0.75, 1, 5, 6};

  public int index() {
    return scale * ORIENTATIONS + orientation;
  }

  /** Its weight in the appearance map. */
  public double weight() {
    return SCALE_WEIGHTS[scale] / 13.25;
  }
}
