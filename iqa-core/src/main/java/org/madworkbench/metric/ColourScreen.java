package org.madworkbench.metric;

/**
 * A quick test for visible changes of colour, to which MAD and the other luma metrics are blind.
 *
 * <p>It compares the mean colours of 8x8 cells. The eye resolves colour coarsely, so the colour
 * noise and chroma subsampling of an ordinary encoder average away here as they do for a viewer.
 */
public final class ColourScreen {
  private static final int CELL = 8;

  /** A cast: at least this CIEDE2000 difference over this share of the cells. */
  private static final double CAST_DIFFERENCE = 3;

  private static final double CAST_SHARE = 0.25;

  /** A recoloured detail: at least this difference in this many cells. */
  private static final double PATCH_DIFFERENCE = 10;

  private static final int PATCH_CELLS = 4;

  /** If red and blue moved by less than this against green, the change was one of brightness. */
  private static final double LEAST_SHIFT = 3;

  private ColourScreen() {}

  /** Whether the pair has a colour cast or a recoloured detail. */
  public static boolean findsDamage(ImagePair pair) {
    if (pair.reference().isGray() && pair.distorted().isGray()) {
      return false;
    }
    double[] counts =
        Strips.total(pair.workers(), pair.height(), (top, bottom) -> count(pair, top, bottom));
    return counts[1] >= CAST_SHARE * counts[0] || counts[2] >= PATCH_CELLS;
  }

  /** How many cells there are, how many have a cast, and how many are recoloured. */
  private static double[] count(ImagePair pair, int top, int bottom) {
    Cells first = new Cells(pair.reference());
    Cells second = new Cells(pair.distorted());
    double[] counts = new double[3];
    for (int y = top; y < bottom; y += CELL) {
      RgbRow reference = first.means(y, Math.min(CELL, bottom - y));
      RgbRow distorted = second.means(y, Math.min(CELL, bottom - y));
      for (int cell = 0; cell < reference.red().length; cell++) {
        double difference =
            hueMoved(reference, distorted, cell) ? reference.difference(distorted, cell) : 0;
        counts[0]++;
        counts[1] += difference >= CAST_DIFFERENCE ? 1 : 0;
        counts[2] += difference >= PATCH_DIFFERENCE ? 1 : 0;
      }
    }
    return counts;
  }

  private static boolean hueMoved(RgbRow reference, RgbRow distorted, int cell) {
    double green = distorted.green()[cell] - reference.green()[cell];
    return Math.abs(distorted.red()[cell] - reference.red()[cell] - green) >= LEAST_SHIFT
        || Math.abs(distorted.blue()[cell] - reference.blue()[cell] - green) >= LEAST_SHIFT;
  }

  /** Averages one row of cells at a time. */
  private static final class Cells {
    private final OpaqueImage image;
    private final RgbRow row;
    private final RgbRow columns;
    private final RgbRow means;

    Cells(OpaqueImage image) {
      this.image = image;
      row = new RgbRow(image.width());
      columns = new RgbRow(image.width());
      means = new RgbRow((image.width() + CELL - 1) / CELL);
    }

    RgbRow means(int top, int rows) {
      columns.read(image, top);
      for (int y = top + 1; y < top + rows; y++) {
        row.read(image, y);
        add(row.red(), columns.red());
        add(row.green(), columns.green());
        add(row.blue(), columns.blue());
      }
      average(columns.red(), rows, means.red());
      average(columns.green(), rows, means.green());
      average(columns.blue(), rows, means.blue());
      return means;
    }

    private static void add(double[] values, double[] sums) {
      for (int x = 0; x < sums.length; x++) {
        sums[x] += values[x];
      }
    }

    /** Rounded to whole levels, whose conversion to linear light is a table look-up. */
    private static void average(double[] columns, int rows, double[] means) {
      for (int cell = 0; cell < means.length; cell++) {
        int end = Math.min(columns.length, (cell + 1) * CELL);
        double sum = 0;
        for (int x = cell * CELL; x < end; x++) {
          sum += columns[x];
        }
        means[cell] = Math.rint(sum / (rows * (end - cell * CELL)));
      }
    }
  }
}
