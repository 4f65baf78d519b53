package org.madworkbench.kernels.hybrid;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.madworkbench.image.Luma;
import org.madworkbench.kernels.variant.Batch;
import org.madworkbench.mad.CellGrid;

/** How far a variant's rounding may move the appearance score of a pair. */
final class VariantError {
  /** Patches are sampled on a grid with this many each way. */
  private static final int SAMPLES = 16;

  private static final int PATCH = 8;

  /** Unlike blocks round differently. So many shrink the error about 14 times; we count on 4. */
  private static final int ENOUGH_UNLIKE = 192;

  private static final double AVERAGING = 4;

  private VariantError() {}

  static double of(Luma reference, Luma distorted) {
    return Batch.APPEARANCE_ERROR / (isVaried(reference) && isVaried(distorted) ? AVERAGING : 1);
  }

  private static boolean isVaried(Luma image) {
    int across = image.width() / CellGrid.STEP / SAMPLES * CellGrid.STEP;
    int down = image.height() / CellGrid.STEP / SAMPLES * CellGrid.STEP;
    return Math.min(across, down) >= CellGrid.BLOCK
        && IntStream.range(0, SAMPLES * SAMPLES)
                .map(i -> hashOfPatch(image, i % SAMPLES * across, i / SAMPLES * down))
                .distinct()
                .count()
            >= ENOUGH_UNLIKE;
  }

  /** The filters ignore a constant, so the patches of a ramp count as alike. */
  private static int hashOfPatch(Luma image, int left, int top) {
    int[] patch = new int[PATCH * PATCH];
    Arrays.setAll(
        patch,
        i -> (int) Math.round(image.at(left + i % PATCH, top + i / PATCH) - image.at(left, top)));
    return Arrays.hashCode(patch);
  }
}
