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

  /** Colour noise, which cell means hide: over this mean difference in a sample of pixels. */
  private static final double NOISE_DIFFERENCE = 6;

  /** Prime, so that the samples do not fall in step with a pattern. */
  private static final int SAMPLE_SPACING = 29;

  /** If red and blue moved by less than this against green, the change was one of brightness. */
  private static final double LEAST_SHIFT = 3;

  // The places in a tally.
  private static final int CELLS = 0;
  private static final int CAST = 1;
  private static final int PATCH = 2;
  private static final int SAMPLES = 3;
  private static final int SAMPLED_DIFFERENCE = 4;

  private ColourScreen() {}

  /** Whether the pair has a colour cast, a recoloured detail or heavy colour noise. */
  public static boolean findsDamage(ImagePair pair) {
    if (pair.reference().isGray() && pair.distorted().isGray()) {
      return false;
    }
    double[] tally =
        Strips.total(pair.workers(), pair.height(), (top, bottom) -> tally(pair, top, bottom));
    return tally[CAST] >= CAST_SHARE * tally[CELLS]
        || tally[PATCH] >= PATCH_CELLS
        || tally[SAMPLED_DIFFERENCE] > NOISE_DIFFERENCE * tally[SAMPLES];
  }

  private static double[] tally(ImagePair pair, int top, int bottom) {
    Cells first = new Cells(pair.reference());
    Cells second = new Cells(pair.distorted());
    double[] tally = new double[SAMPLED_DIFFERENCE + 1];
    for (int y = top; y < bottom; y += CELL) {
      RgbRow reference = first.means(y, Math.min(CELL, bottom - y));
      RgbRow distorted = second.means(y, Math.min(CELL, bottom - y));
      for (int cell = 0; cell < reference.red().length; cell++) {
        double difference = colourChange(reference, distorted, cell);
        tally[CELLS]++;
        tally[CAST] += difference >= CAST_DIFFERENCE ? 1 : 0;
        tally[PATCH] += difference >= PATCH_DIFFERENCE ? 1 : 0;
      }
      for (int x = y % SAMPLE_SPACING; x < pair.width(); x += SAMPLE_SPACING) {
        tally[SAMPLES]++;
        tally[SAMPLED_DIFFERENCE] += colourChange(first.row, second.row, x);
      }
    }
    return tally;
  }

  private static double colourChange(RgbRow reference, RgbRow distorted, int x) {
    double green = distorted.green()[x] - reference.green()[x];
    boolean onlyBrightness =
        Math.abs(distorted.red()[x] - reference.red()[x] - green) < LEAST_SHIFT
            && Math.abs(distorted.blue()[x] - reference.blue()[x] - green) < LEAST_SHIFT;
    return onlyBrightness ? 0 : reference.difference(distorted, x);
  }

  /** Averages one row of cells at a time, and keeps its last row of pixels. */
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
      columns.clear();
      for (int y = top; y < top + rows; y++) {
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
