package org.madworkbench.mad;

/** The appearance map, summed a subband at a time, and its pooled score. */
final class Appearance {
  private final CellGrid grid;
  private final double[] cells;

  Appearance(CellGrid grid) {
    this.grid = grid;
    cells = new double[grid.cells()];
  }

  void add(Subband subband, CellStatistics reference, CellStatistics distorted) {
    add(subband.weight(), reference.std(), distorted.std());
    add(2 * subband.weight(), reference.skewness(), distorted.skewness());
    add(subband.weight(), reference.kurtosis(), distorted.kurtosis());
  }

  double score() {
    int columns = grid.columns();
    int[] pooledColumns = pooledPixelsPerCell(columns, grid.width());
    int[] pooledRows = pooledPixelsPerCell(grid.rows(), grid.height());
    double sum = 0;
    for (int row = 0; row < pooledRows.length; row++) {
      for (int column = 0; column < columns; column++) {
        double value = cells[row * columns + column];
        sum += value * value * (pooledRows[row] * pooledColumns[column]);
      }
    }
    return grid.pool(sum);
  }

  FloatMap map() {
    return grid.toMap(cells);
  }

  private void add(double weight, double[] reference, double[] distorted) {
    for (int i = 0; i < cells.length; i++) {
      cells[i] += weight * Math.abs(reference[i] - distorted[i]);
    }
  }

  private static int[] pooledPixelsPerCell(int cells, int side) {
    int[] counts = new int[cells];
    for (int position = 0; position < cells * CellGrid.STEP; position++) {
      counts[position / CellGrid.STEP] += CellGrid.isPooled(position, side) ? 1 : 0;
    }
    return counts;
  }
}
