package org.madworkbench.mad;

import org.madworkbench.parallel.Workers;

/**
 * Some threads, and the buffers in which they bring one filtered image at a time back from its
 * spectrum.
 */
final class Lane {
  final Fourier fourier;
  final Blocks blocks;
  final double[][] plane;
  private final FilterBank filters;

  Lane(CellGrid grid, FilterBank filters, Workers workers, double[][] plane) {
    this.filters = filters;
    this.plane = plane;
    fourier = new Fourier(grid, workers);
    blocks = new Blocks(grid, workers);
  }

  void magnitudes(double[][] spectrum, Subband subband, Subbands.RowSink sink) {
    filterColumns(spectrum, subband);
    fourier.inverseRows(
        plane,
        (top, count, rows) -> {
          for (int i = 0; i < count; i++) {
            toMagnitudes(rows[i]);
            sink.accept(top + i, rows[i]);
          }
        });
  }

  void statistics(double[][] spectrum, Subband subband, StageClock clock, CellStatistics into) {
    filterColumns(spectrum, subband);
    clock.lap(Stage.FILTERING);
    double share =
        fourier.inverseRows(
            plane,
            (top, count, rows) -> {
              for (int i = 0; i < count; i++) {
                toMagnitudes(rows[i]);
              }
              blocks.addBand(top, count, rows, 0, 1);
            });
    clock.lap(Stage.FILTERING, Stage.STATISTICS, share);
    blocks.describe(into);
    clock.lap(Stage.STATISTICS);
  }

  private void filterColumns(double[][] spectrum, Subband subband) {
    fourier.forEachColumn(
        plane.length,
        step -> {
          // A column and its mirror image read the same spectrum and gains, so they go together.
          int x = step % 2 == 0 ? step / 2 : plane.length - 1 - step / 2;
          filters.applyLogGabor(subband, x, spectrum, plane[x]);
          fourier.inverseColumn(plane[x]);
        });
  }

  /** Two loops, because the compiler vectorises the square roots only on their own. */
  private static void toMagnitudes(double[] row) {
    int width = row.length / 2;
    for (int x = 0; x < width; x++) {
      row[x] = row[2 * x] * row[2 * x] + row[2 * x + 1] * row[2 * x + 1];
    }
    for (int x = 0; x < width; x++) {
      row[x] = Math.sqrt(row[x]);
    }
  }
}
