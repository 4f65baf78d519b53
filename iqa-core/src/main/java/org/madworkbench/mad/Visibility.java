package org.madworkbench.mad;

/** How far a cell's error rises above what the reference's own texture would mask. */
public final class Visibility {
  private static final double DARKEST_VISIBLE_MEAN = 0.5;
  private static final double LEAST_CONTRAST = Math.exp(-5);

  /** The filtered reference's 8x8 pixels that start at each tile. */
  public interface Corners {
    double mean(int row, int column);

    double deviation(int row, int column);
  }

  private Visibility() {}

  /** {@code error} is the deviation of the filtered error over the cell's block. */
  public static double of(CellGrid grid, int row, int column, Corners corners, double error) {
    double mean =
        (corners.mean(row, column)
                + corners.mean(row, column + 2)
                + corners.mean(row + 2, column)
                + corners.mean(row + 2, column + 2))
            / 4;
    double threshold = Math.max(texture(grid, row, column, corners), LEAST_CONTRAST * mean);
    return mean < DARKEST_VISIBLE_MEAN || error <= threshold ? 0 : Math.log(error / threshold);
  }

  /** The smoothest corner nearby. As the authors do, it ignores a cell that ends on the edge. */
  private static double texture(CellGrid grid, int row, int column, Corners corners) {
    int below = CellGrid.STEP * row + 20 < grid.height() ? row + 1 : row;
    int right = CellGrid.STEP * column + 20 < grid.width() ? column + 1 : column;
    return Math.min(
        Math.min(corners.deviation(row, column), corners.deviation(row, right)),
        Math.min(corners.deviation(below, column), corners.deviation(below, right)));
  }
}
