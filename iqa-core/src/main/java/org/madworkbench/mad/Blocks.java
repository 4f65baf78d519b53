package org.madworkbench.mad;

import org.madworkbench.parallel.Workers;

/** Gathers the moments of every cell's block from a plane that arrives a band of rows at a time. */
final class Blocks {
  private static final int CELLS_PER_TASK = 2048;

  private final CellGrid grid;
  private final Workers workers;

  /** For each tile, the 16x4 pixels that start there. */
  private final Moments strips;

  /** For each thread: a block's upper half, which then becomes the block, and its lower half. */
  private final Moments[] halves;

  /** Takes the blocks of cell row {@code row}, which are row 0 of {@code blocks}. */
  interface Sink {
    void accept(int row, Moments blocks);
  }

  Blocks(CellGrid grid, Workers workers) {
    this.grid = grid;
    this.workers = workers;
    strips = new Moments(grid.tileRows(), grid.tileColumns());
    halves = new Moments[workers.threads()];
  }

  /** Adds rows from {@code top} on, whose values lie {@code stride} apart from {@code offset}. */
  void addBand(int top, int count, double[][] rows, int offset, int stride) {
    for (int i = 0; i + CellGrid.STEP <= count; i += CellGrid.STEP) {
      int row = (top + i) / CellGrid.STEP;
      strips.measureTiles(row, rows, i, offset, stride);
      strips.mergeAcross(row, strips, row, 1);
      strips.mergeAcross(row, strips, row, 2);
    }
  }

  /** Hands over every row of blocks, from several threads, once all bands are in. */
  void forEachRow(Sink sink) {
    int rowsPerTask = Math.max(1, CELLS_PER_TASK / grid.columns());
    workers.forEachWithWorker(
        (grid.rows() + rowsPerTask - 1) / rowsPerTask,
        (worker, task) -> {
          if (halves[worker] == null) {
            halves[worker] = new Moments(2, grid.columns());
          }
          Moments blocks = halves[worker];
          for (int row = task * rowsPerTask;
              row < Math.min(grid.rows(), (task + 1) * rowsPerTask);
              row++) {
            blocks.mergeDown(0, strips, row, row + 1);
            blocks.mergeDown(1, strips, row + 2, row + 3);
            blocks.mergeDown(0, blocks, 0, 1);
            sink.accept(row, blocks);
          }
        });
  }

  void describe(CellStatistics into) {
    int columns = grid.columns();
    forEachRow((row, blocks) -> blocks.describeBlocks(0, columns, into, row * columns));
  }
}
