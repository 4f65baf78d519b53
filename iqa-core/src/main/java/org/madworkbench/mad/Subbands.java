package org.madworkbench.mad;

import org.madworkbench.image.Luma;

/**
 * One image's log-Gabor responses, computed on demand from its spectrum. Each call spreads itself
 * over the cores. The images of one pair share a buffer, so make one call at a time among them.
 */
public final class Subbands {
  private final Workspace space;
  private final double[][] spectrum;
  private final CellStatistics statistics;

  /** Takes rows in any order and from several threads. */
  @FunctionalInterface
  public interface RowSink {
    /** The first {@code width} values of {@code row} are row {@code y}, until the call returns. */
    void accept(int y, double[] row);
  }

  Subbands(Workspace space) {
    this.space = space;
    spectrum = space.fourier.newPlane();
    statistics = CellStatistics.allocate(space.grid.cells());
  }

  /** Analyses one image in buffers of its own. */
  public static Subbands of(Luma image, Workers workers) {
    CellGrid grid = CellGrid.of(image);
    return new Workspace(grid, new FilterBank(grid, workers), workers).analyse(image).get(0);
  }

  public CellGrid grid() {
    return space.grid;
  }

  /** Computes a subband's magnitude. */
  public void magnitudes(Subband subband, RowSink sink) {
    filterColumns(subband);
    space.fourier.inverseRows(
        space.plane,
        (top, count, rows) -> {
          for (int i = 0; i < count; i++) {
            toMagnitudes(rows[i]);
            sink.accept(top + i, rows[i]);
          }
        });
  }

  /** Computes a subband's block statistics in Java. The next call on this image overwrites them. */
  public CellStatistics statistics(Subband subband, StageClock clock) {
    filterColumns(subband);
    clock.lap(Stage.FILTERING);
    double share =
        space.fourier.inverseRows(
            space.plane,
            (top, count, rows) -> {
              for (int i = 0; i < count; i++) {
                toMagnitudes(rows[i]);
              }
              space.blocks.addBand(top, count, rows, 0, 1);
            });
    clock.lap(Stage.FILTERING, Stage.STATISTICS, share);
    space.blocks.describe(statistics);
    clock.lap(Stage.STATISTICS);
    return statistics;
  }

  void load(Luma image) {
    // The filters ignore a constant. Removing one makes a flat image exactly zero, not noise.
    double base = image.at(0, 0);
    double scale = 1.0 / space.grid.pixels();
    space.fourier.forwardRows(
        (y, row) -> {
          image.readRow(y, row);
          for (int x = image.width() - 1; x >= 0; x--) {
            row[2 * x] = (row[x] - base) * scale;
            row[2 * x + 1] = 0;
          }
        },
        spectrum);
    space.fourier.forEachColumn(x -> space.fourier.forwardColumn(spectrum[x]));
    spectrum[0][0] = 0;
    spectrum[0][1] = 0;
  }

  private void filterColumns(Subband subband) {
    space.fourier.forEachColumn(
        x -> {
          space.filters.applyLogGabor(subband, x, spectrum[x], space.plane[x]);
          space.fourier.inverseColumn(space.plane[x]);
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
