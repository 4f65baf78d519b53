package org.madworkbench.mad;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.madworkbench.image.FloatMap;
import org.madworkbench.image.Luma;
import org.madworkbench.parallel.Workers;

/** The detection map, which is visibility times local squared error, and its pooled score. */
final class Detection {
  private static final int ROWS_PER_TASK = 64;

  /** The error window reaches this far up and left, and one pixel further down and right. */
  private static final int REACH = 7;

  private final Luma reference;
  private final Luma distorted;
  private final CellGrid grid;
  private final double[] visibility;

  Detection(Luma reference, Luma distorted, double[] visibility) {
    this.reference = reference;
    this.distorted = distorted;
    this.visibility = visibility;
    grid = CellGrid.of(reference);
  }

  /** Returns the score, and fills {@code map} if there is one. */
  double score(Workers workers, @Nullable FloatMap map) {
    int rows = grid.rows() * CellGrid.STEP;
    double[] sums = new double[(rows + ROWS_PER_TASK - 1) / ROWS_PER_TASK];
    workers.forEach(
        sums.length,
        task ->
            sums[task] =
                sumOfSquares(
                    task * ROWS_PER_TASK, Math.min(rows, (task + 1) * ROWS_PER_TASK), map));
    return MadScores.DETECTION_GAIN * grid.pool(Arrays.stream(sums).sum());
  }

  private double sumOfSquares(int top, int end, @Nullable FloatMap map) {
    double[] columnSums = new double[grid.width()];
    double[] referenceRow = new double[grid.width()];
    double[] distortedRow = new double[grid.width()];
    for (int y = top - REACH; y <= top + REACH; y++) {
      addSquaredErrors(y, 1, referenceRow, distortedRow, columnSums);
    }
    double sum = 0;
    for (int y = top; y < end; y++) {
      addSquaredErrors(y + REACH + 1, 1, referenceRow, distortedRow, columnSums);
      sum += mapRow(y, columnSums, map);
      addSquaredErrors(y - REACH, -1, referenceRow, distortedRow, columnSums);
    }
    return sum;
  }

  /** Slides the window along row {@code y}, and returns that row's share of the pooled sum. */
  private double mapRow(int y, double[] columnSums, @Nullable FloatMap map) {
    int firstCell = y / CellGrid.STEP * grid.columns();
    double window = 0;
    for (int x = 0; x <= REACH; x++) {
      window += columnSums[x];
    }
    double sum = 0;
    for (int x = 0; x < grid.columns() * CellGrid.STEP; x++) {
      window += columnSums[x + REACH + 1];
      // Sliding sums of fractions can end a rounding error below zero.
      double value = window > 0 ? visibility[firstCell + x / CellGrid.STEP] * window / 256 : 0;
      if (CellGrid.isPooled(x, grid.width())) {
        sum += value * value;
      }
      if (map != null) {
        map.values()[y * grid.width() + x] = (float) value;
      }
      if (x >= REACH) {
        window -= columnSums[x - REACH];
      }
    }
    return CellGrid.isPooled(y, grid.height()) ? sum : 0;
  }

  private void addSquaredErrors(
      int y, double sign, double[] referenceRow, double[] distortedRow, double[] sums) {
    if (y < 0) {
      return;
    }
    reference.readRow(y, referenceRow);
    distorted.readRow(y, distortedRow);
    for (int x = 0; x < sums.length; x++) {
      double error = referenceRow[x] - distortedRow[x];
      sums[x] += sign * error * error;
    }
  }
}
