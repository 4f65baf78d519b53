package org.madworkbench.mad;

import org.madworkbench.image.Luma;
import org.madworkbench.parallel.Workers;

/**
 * One image's log-Gabor responses, computed on demand from its spectrum. Each call spreads itself
 * over the cores. The images of one pair share a buffer, so make one call at a time among them.
 */
public final class Subbands {
  final Workspace space;
  final double[][] spectrum;

  /** Takes rows in any order and from several threads. */
  @FunctionalInterface
  public interface RowSink {
    /** The first {@code width} values of {@code row} are row {@code y}, until the call returns. */
    void accept(int y, double[] row);
  }

  Subbands(Workspace space) {
    this.space = space;
    // The other half of a real image's spectrum is this one's mirror image.
    spectrum = new double[space.grid.width() / 2 + 1][2 * space.grid.height()];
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
    space.whole.magnitudes(spectrum, subband, sink);
  }

  CellStatistics statistics(Subband subband) {
    CellStatistics statistics = CellStatistics.allocate(space.grid.cells());
    space.whole.statistics(spectrum, subband, new StageClock(), statistics);
    return statistics;
  }

  void load(Luma image) {

    // The filters ignore a constant. Removing one makes a flat image exactly zero, not noise.
    double base = image.at(0, 0);
    double scale = 1.0 / space.grid.pixels();
    Fourier fourier = space.whole.fourier;
    fourier.forwardRows(
        (y, row) -> {
          image.readRow(y, row);
          for (int x = image.width() - 1; x >= 0; x--) {
            row[2 * x] = (row[x] - base) * scale;
            row[2 * x + 1] = 0;
          }
        },
        spectrum);
    fourier.forEachColumn(spectrum.length, x -> fourier.forwardColumn(spectrum[x]));
    spectrum[0][0] = 0;
    spectrum[0][1] = 0;
  }
}
