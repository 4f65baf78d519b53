package org.madworkbench.mad;

import org.madworkbench.parallel.Workers;

/** The {@code java} engine's block statistics on their own, to check and time kernels against. */
public final class JavaBlockStatistics {
  private final CellGrid grid;
  private final Workers workers;
  private final Blocks blocks;

  public JavaBlockStatistics(CellGrid grid, Workers workers) {
    this.grid = grid;
    this.workers = workers;
    blocks = new Blocks(grid, workers);
  }

  /** Measures a plane given as {@code [y][x]}. One call at a time. */
  public void measure(double[][] plane, CellStatistics into) {
    workers.forEach(
        grid.tileRows(),
        row -> {
          int top = row * CellGrid.STEP;
          double[][] band = {plane[top], plane[top + 1], plane[top + 2], plane[top + 3]};
          blocks.addBand(top, band.length, band, 0, 1);
        });
    blocks.describe(into);
  }
}
