package org.madworkbench.mad;

import org.madworkbench.image.Luma;

/** Filters the reference and the error by contrast sensitivity, for their {@link Visibility}. */
final class PerceivedError implements Visibility.Corners {
  private static final int BLOCK_PIXELS = 256;
  private static final int CORNER_PIXELS = 64;

  private final Workspace space;
  private final CellGrid grid;
  private final double[][] plane;
  private final Blocks errorBlocks;

  /** For each tile, the filtered reference's 8x4 pixels that start there; later, the 8x8. */
  private final Moments corners;

  private final double[] cells;

  PerceivedError(Workspace space) {
    this.space = space;
    grid = space.grid;
    plane = space.whole.plane;
    errorBlocks = space.whole.blocks;
    corners = new Moments(grid.tileRows(), grid.tileColumns());
    cells = new double[grid.cells()];
  }

  /** Returns a value per cell. */
  double[] measure(Luma reference, Luma distorted) {
    filter(reference, distorted);
    space.whole.fourier.inverseRows(
        plane,
        (top, count, rows) -> {
          errorBlocks.addBand(top, count, rows, 1, 2);
          for (int i = 0; i + CellGrid.STEP <= count; i += CellGrid.STEP) {
            int row = (top + i) / CellGrid.STEP;
            corners.measureTiles(row, rows, i, 0, 2);
            corners.mergeAcross(row, corners, row, 1);
          }
        });
    for (int row = 0; row + 1 < grid.tileRows(); row++) {
      corners.mergeDown(row, corners, row, row + 1);
    }
    errorBlocks.forEachRow(
        (row, errors) -> {
          for (int column = 0; column < grid.columns(); column++) {
            cells[row * grid.columns() + column] =
                Visibility.of(grid, row, column, this, errors.deviation(0, column, BLOCK_PIXELS));
          }
        });
    return cells;
  }

  /** One complex transform carries the reference as its real part and the error as the other. */
  private void filter(Luma reference, Luma distorted) {
    double scale = 1.0 / grid.pixels();
    Fourier fourier = space.whole.fourier;
    fourier.forwardRows(
        (y, row) -> {
          for (int x = 0; x < grid.width(); x++) {
            double lightness = Lightness.at(reference, x, y);
            row[2 * x] = lightness * scale;
            row[2 * x + 1] = (Lightness.at(distorted, x, y) - lightness) * scale;
          }
        },
        plane);
    fourier.forEachColumn(
        plane.length,
        x -> {
          fourier.forwardColumn(plane[x]);
          space.filters.applySensitivity(x, plane[x]);
          fourier.inverseColumn(plane[x]);
        });
  }

  @Override
  public double mean(int row, int column) {
    return corners.mean(row, column);
  }

  @Override
  public double deviation(int row, int column) {
    return corners.deviation(row, column, CORNER_PIXELS);
  }
}
