package org.madworkbench.mad;

import org.madworkbench.image.FloatMap;
import org.madworkbench.image.Luma;
import org.madworkbench.io.InputException;

/**
 * An image size and MAD's cells on it. A cell is a 16x16 block, and cells lie 4 pixels apart, so a
 * block is 4x4 of the 4x4 tiles that cover the image.
 */
public record CellGrid(int width, int height) {
  public static final int BLOCK = 16;
  public static final int STEP = 4;

  /** Pooling leaves out this many rows and columns at the top and left, and one more opposite. */
  static final int MARGIN = 16;

  public CellGrid {
    if (Math.min(width, height) < MadEngine.MINIMUM_SIDE) {
      throw new InputException(
          "MAD needs at least 34x34 pixels, but the image is " + width + "x" + height);
    }
  }

  public static CellGrid of(Luma image) {
    return new CellGrid(image.width(), image.height());
  }

  /** Refuses a distorted image that is not of this size. */
  public void requireSameSize(Luma distorted) {
    if (distorted.width() != width || distorted.height() != height) {
      throw new InputException(
          "the reference is "
              + this
              + " but the distorted image is "
              + distorted.width()
              + "x"
              + distorted.height());
    }
  }

  public long pixels() {
    return (long) width * height;
  }

  /** Cells in a row. */
  public int columns() {
    return (width - BLOCK) / STEP + 1;
  }

  /** Rows of cells. */
  public int rows() {
    return (height - BLOCK) / STEP + 1;
  }

  public int cells() {
    return columns() * rows();
  }

  public int tileColumns() {
    return width / STEP;
  }

  public int tileRows() {
    return height / STEP;
  }

  /** The root mean square of a map, given the sum of its squares over the pooled pixels. */
  public double pool(double sumOfSquares) {
    return Math.sqrt(
        sumOfSquares / ((double) (width - 2 * MARGIN - 1) * (height - 2 * MARGIN - 1)));
  }

  /** Whether a row or column counts in pooling, on a side of the given length. */
  static boolean isPooled(int position, int side) {
    return position >= MARGIN && position < side - MARGIN - 1;
  }

  /** Gives each cell's value to the 4x4 pixels at its top-left corner, and 0 to the rest. */
  public FloatMap toMap(double[] cellValues) {
    float[] map = new float[width * height];
    int columns = columns();
    for (int y = 0; y < rows() * STEP; y++) {
      int first = y / STEP * columns;
      for (int x = 0; x < columns * STEP; x++) {
        map[y * width + x] = (float) cellValues[first + x / STEP];
      }
    }
    return new FloatMap(width, height, map);
  }

  @Override
  public String toString() {
    return width + "x" + height;
  }
}
