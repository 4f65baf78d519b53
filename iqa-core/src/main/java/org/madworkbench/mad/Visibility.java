package org.madworkbench.mad;

import org.madworkbench.image.Luma;

/** How far each cell's error rises above what the reference's own texture would mask. */
final class Visibility {
  private static final int BLOCK_PIXELS = 256;
  private static final int CORNER_PIXELS = 64;
  private static final double DARKEST_VISIBLE_MEAN = 0.5;
  private static final double LEAST_CONTRAST = Math.exp(-5);

  private final Workspace space;
  private final CellGrid grid;
  private final double[][] plane;
  private final Blocks errorBlocks;

  /** For each tile, the filtered reference's 8x4 pixels that start there; later, the 8x8. */
  private final Moments corners;

  private final double[] cells;

  Visibility(Workspace space) {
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
                visibility(row, column, errors.deviation(0, column, BLOCK_PIXELS));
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
          Lightness.readRow(reference, y, row, 0);
          Lightness.readRow(distorted, y, row, 1);
          for (int i = 0; i < row.length; i += 2) {
            row[i + 1] = (row[i + 1] - row[i]) * scale;
            row[i] *= scale;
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

  private double visibility(int row, int column, double error) {
    double mean =
        (corners.mean(row, column)
                + corners.mean(row, column + 2)
                + corners.mean(row + 2, column)
                + corners.mean(row + 2, column + 2))
            / 4;
    double threshold = Math.max(texture(row, column), LEAST_CONTRAST * mean);
    return mean < DARKEST_VISIBLE_MEAN || error <= threshold ? 0 : Math.log(error / threshold);
  }

  /**
   * The smoothest 8x8 corner nearby. As the authors do, it ignores a cell that ends on the edge.
   */
  private double texture(int row, int column) {
    int below = CellGrid.STEP * row + 20 < grid.height() ? row + 1 : row;
    int right = CellGrid.STEP * column + 20 < grid.width() ? column + 1 : column;
    return Math.min(
        Math.min(
            corners.deviation(row, column, CORNER_PIXELS),
            corners.deviation(row, right, CORNER_PIXELS)),
        Math.min(
            corners.deviation(below, column, CORNER_PIXELS),
            corners.deviation(below, right, CORNER_PIXELS)));
  }
}
