package org.madworkbench.mad;

import java.util.Arrays;
import org.madworkbench.image.FloatMap;

/** The appearance map, summed a subband at a time, and its pooled score. */
final class Appearance {
  /** Sums are whole numbers of this, so that they do not depend on the order of the subbands. */
  private static final double UNIT = 0x1p-48;

  private final CellGrid grid;
  private final long[] cells;

  Appearance(CellGrid grid) {
    this.grid = grid;
    cells = new long[grid.cells()];
  }

  synchronized void add(Subband subband, CellStatistics reference, CellStatistics distorted) {
    double weight = subband.weight() / UNIT;
    for (int i = 0; i < cells.length; i++) {
      double distance =
          Math.abs(reference.std()[i] - distorted.std()[i])
              + 2 * Math.abs(reference.skewness()[i] - distorted.skewness()[i])
              + Math.abs(reference.kurtosis()[i] - distorted.kurtosis()[i]);
      if (!Double.isFinite(distance)) {
        // The cast would hide it.
        throw new IllegalStateException("the statistics of " + subband + " are not numbers");
      }
      cells[i] += (long) (weight * distance);
    }
  }

  double score() {
    int columns = grid.columns();
    int[] pooledColumns = pooledPixelsPerCell(columns, grid.width());
    int[] pooledRows = pooledPixelsPerCell(grid.rows(), grid.height());
    double sum = 0;
    for (int row = 0; row < pooledRows.length; row++) {
      for (int column = 0; column < columns; column++) {
        double value = UNIT * cells[row * columns + column];
        sum += value * value * (pooledRows[row] * pooledColumns[column]);
      }
    }
    return grid.pool(sum);
  }

  FloatMap map() {
    return grid.toMap(Arrays.stream(cells).mapToDouble(sum -> UNIT * sum).toArray());
  }

  private static int[] pooledPixelsPerCell(int cells, int side) {
    int[] counts = new int[cells];
    for (int position = 0; position < cells * CellGrid.STEP; position++) {
      counts[position / CellGrid.STEP] += CellGrid.isPooled(position, side) ? 1 : 0;
    }
    return counts;
  }
}
