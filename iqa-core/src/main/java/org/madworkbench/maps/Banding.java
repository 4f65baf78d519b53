package org.madworkbench.maps;

import org.madworkbench.image.FloatMap;
import org.madworkbench.image.Picture;
import org.madworkbench.parallel.Workers;

/**
 * Finds false contours: steps between flat bands where the reference changes smoothly.
 * Butteraugli's map ranks such thin, faint lines below any damaged texture, yet in a sky they are
 * what people see first.
 */
final class Banding {
  /** The side of a cell, in pixels. Averaging over it removes grain and dither. */
  static final int CELL = 4;

  /** A higher step is something drawn into the image, not a rounded gradient. */
  private static final float HIGHEST_STEP = 48;

  /** Below this luma a step counts for less, since the brighter parts of a picture veil it. */
  private static final float FULLY_LIT = 128;

  /** The share of its height for which a step counts in black. */
  private static final float UNLIT_SHARE = 0.2f;

  private final int columns;
  private final int rows;

  // Each cell's mean, as BT.601 luma and chroma on the scale 0..255.
  private final float[] luma;
  private final float[] blueness;
  private final float[] redness;

  /** The standard deviation of luma within each cell. */
  private final float[] grain;

  private Banding(Picture picture) {
    columns = picture.width() / CELL;
    rows = picture.height() / CELL;
    luma = new float[columns * rows];
    blueness = new float[luma.length];
    redness = new float[luma.length];
    grain = new float[luma.length];
    new Workers().forEach(rows, row -> average(picture, row));
  }

  /**
   * For each whole cell, the height in 8-bit levels of a false step across it, less what the grain
   * there hides. The pictures are opaque and of one size.
   */
  static FloatMap steps(Picture reference, Picture distorted) {
    Banding before = new Banding(reference);
    Banding after = new Banding(distorted);
    int columns = before.columns;
    FloatMap steps = FloatMap.blank(columns, before.rows);
    for (int row = 1; row < before.rows - 1; row++) {
      for (int cell = row * columns + 1; cell < (row + 1) * columns - 1; cell++) {
        steps.values()[cell] =
            Math.max(after.falseStep(before, cell, 1), after.falseStep(before, cell, columns));
      }
    }
    return steps;
  }

  /** Between the cells that lie {@code stride} before and after this one. */
  private float falseStep(Banding reference, int cell, int stride) {
    int first = cell - stride;
    int second = cell + stride;
    float step = distance(first, second);
    float explained = reference.distance(first, cell) + reference.distance(cell, second);
    // Bands are flat on both sides, which tells them from noise and from ringing.
    float hidden = reference.grain[cell] + 2 * Math.max(grain[first], grain[second]);
    float share = UNLIT_SHARE + (1 - UNLIT_SHARE) * Math.min(1, luma[cell] / FULLY_LIT);
    return step > HIGHEST_STEP ? 0 : share * Math.max(0, step - explained - hidden);
  }

  /** A step in chroma is about half as visible as one in luma. */
  private float distance(int first, int second) {
    float light = luma[first] - luma[second];
    float blue = (blueness[first] - blueness[second]) / 2;
    float red = (redness[first] - redness[second]) / 2;
    return (float) Math.sqrt(light * light + blue * blue + red * red);
  }

  private void average(Picture picture, int row) {
    double[][] rgb = new double[3][picture.width()];
    double[] lumas = new double[columns];
    double[] squares = new double[columns];
    double[] blues = new double[columns];
    double[] reds = new double[columns];
    for (int y = row * CELL; y < (row + 1) * CELL; y++) {
      picture.readRow(y, rgb[0], rgb[1], rgb[2]);
      for (int x = 0; x < columns * CELL; x++) {
        double light = 0.299 * rgb[0][x] + 0.587 * rgb[1][x] + 0.114 * rgb[2][x];
        lumas[x / CELL] += light;
        squares[x / CELL] += light * light;
        blues[x / CELL] += (rgb[2][x] - light) / 1.772;
        reds[x / CELL] += (rgb[0][x] - light) / 1.402;
      }
    }
    int count = CELL * CELL;
    for (int column = 0, cell = row * columns; column < columns; column++, cell++) {
      double mean = lumas[column] / count;
      luma[cell] = (float) mean;
      blueness[cell] = (float) (blues[column] / count);
      redness[cell] = (float) (reds[column] / count);
      grain[cell] = (float) Math.sqrt(Math.max(0, squares[column] / count - mean * mean));
    }
  }
}
