package org.madworkbench.kernels.hybrid;

import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.variant.Batch;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.CellStatistics;
import org.madworkbench.mad.JavaBlockStatistics;
import org.madworkbench.mad.Subband;
import org.madworkbench.mad.Subbands;
import org.madworkbench.parallel.Workers;

/**
 * A batch together with its magnitudes in double precision. A kernel marks the blocks whose spread
 * floats cannot resolve, and those are measured here, exactly as the {@code java} engine would.
 */
final class StagedBatch implements AutoCloseable {
  /** The side of the square that is measured around a marked block. */
  private static final int WINDOW = 48;

  private final Batch batch;
  private final CellGrid grid;
  private final double[][][] magnitudes;
  private final CellGrid window;
  private final double[][] windowPixels;
  private final CellStatistics windowCells;
  private final JavaBlockStatistics exact;

  StagedBatch(Context context, CellGrid grid, int subbands) {
    this.grid = grid;
    magnitudes = new double[subbands][grid.height()][grid.width()];
    window = new CellGrid(Math.min(WINDOW, grid.width()), Math.min(WINDOW, grid.height()));
    windowPixels = new double[window.height()][window.width()];
    windowCells = CellStatistics.allocate(window.cells());
    exact = new JavaBlockStatistics(window, new Workers(1));
    batch = new Batch(context, grid, subbands);
  }

  Batch batch() {
    return batch;
  }

  long pixels() {
    return grid.pixels() * batch.subbands();
  }

  void fill(int slot, Subbands image, Subband subband) {
    image.magnitudes(
        subband,
        (y, row) -> {
          System.arraycopy(row, 0, magnitudes[slot][y], 0, grid.width());
          batch.putRow(slot, y, row);
        });
  }

  /** Takes one subband's statistics from a batch that has run. */
  void collect(int slot, CellStatistics into) {
    batch.get(slot, into);
    double[] std = into.std();
    for (int cell = 0; cell < std.length; cell++) {
      if (Batch.isLeftToHost(std[cell])) {
        measureAround(cell / grid.columns(), cell % grid.columns(), magnitudes[slot], into);
      }
    }
  }

  private void measureAround(int row, int column, double[][] plane, CellStatistics into) {
    int top = Math.min(row, grid.rows() - window.rows());
    int left = Math.min(column - column % window.columns(), grid.columns() - window.columns());
    for (int y = 0; y < window.height(); y++) {
      double[] source = plane[CellGrid.STEP * top + y];
      System.arraycopy(source, CellGrid.STEP * left, windowPixels[y], 0, window.width());
    }
    exact.measure(windowPixels, windowCells);
    for (int i = 0; i < window.cells(); i++) {
      int cell = (top + i / window.columns()) * grid.columns() + left + i % window.columns();
      if (Batch.isLeftToHost(into.std()[cell])) {
        into.std()[cell] = windowCells.std()[i];
        into.skewness()[cell] = windowCells.skewness()[i];
        into.kurtosis()[cell] = windowCells.kurtosis()[i];
      }
    }
  }

  @Override
  public void close() {
    batch.close();
  }
}
