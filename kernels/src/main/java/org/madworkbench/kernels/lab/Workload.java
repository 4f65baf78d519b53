package org.madworkbench.kernels.lab;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.madworkbench.image.Luma;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Pictures;
import org.madworkbench.image.Rgb;
import org.madworkbench.io.InputException;
import org.madworkbench.mad.CellGrid;

/**
 * The pair of images that an experiment works on.
 *
 * @param inColour makes the same pair as opaque pictures, the reference first
 */
public record Workload(Luma reference, Luma distorted, Supplier<List<Picture>> inColour) {
  private static final Pattern SIZE = Pattern.compile("\\s*(\\d{1,9})\\s*[xX×]\\s*(\\d{1,9})\\s*");
  private static final long MOST_PIXELS = 256_000_000;

  public Workload {
    CellGrid.of(reference).requireSameSize(distorted);
  }

  /** A pair that has these lumas, and is tinted where a metric needs colour. */
  public Workload(Luma reference, Luma distorted) {
    this(reference, distorted, () -> List.of(tinted(reference), tinted(distorted)));
  }

  private static Picture tinted(Luma luma) {
    BufferedImage image =
        new BufferedImage(luma.width(), luma.height(), BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < luma.height(); y++) {
      for (int x = 0; x < luma.width(); x++) {
        int level = (int) luma.at(x, y);
        int red = level * (luma.width() + x) / (2 * luma.width());
        int blue = level * (luma.height() + y) / (2 * luma.height());
        image.setRGB(x, y, new Rgb(red, level, blue).packed());
      }
    }
    return Pictures.of(image);
  }

  public static Workload read(Path reference, Path distorted) {
    List<Picture> pictures =
        Stream.of(reference, distorted).map(file -> Pictures.read(file).over(Rgb.WHITE)).toList();
    try {
      return new Workload(pictures.get(0).luma(), pictures.get(1).luma(), () -> pictures);
    } catch (InputException e) {
      throw new InputException(distorted + ": " + e.getMessage(), e);
    }
  }

  /**
   * Clouds with grain, and a noisy copy: always the same. Like a photograph, and unlike regular
   * waves, they have irregular detail at every scale.
   */
  public static Workload synthetic(CellGrid grid) {
    SplittableRandom random = new SplittableRandom(1);
    byte[] reference = new byte[(int) grid.pixels()];
    byte[] distorted = new byte[reference.length];
    for (int y = 0, i = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++, i++) {
        int value = (int) (128 + clouds(x, y)) + random.nextInt(-8, 9);
        reference[i] = (byte) value;
        distorted[i] = (byte) (value + random.nextInt(-20, 21));
      }
    }
    return new Workload(
        Luma.of(grid.width(), grid.height(), reference),
        Luma.of(grid.width(), grid.height(), distorted));
  }

  /** Random lattices with points 4 to 256 pixels apart, each interpolated: within 98 of zero. */
  private static double clouds(int x, int y) {
    double sum = 0;
    for (int octave = 2; octave <= 8; octave++) {
      int column = x >> octave;
      int row = y >> octave;
      double across = (x - (column << octave)) / (double) (1 << octave);
      double down = (y - (row << octave)) / (double) (1 << octave);
      double upper =
          (1 - across) * point(octave, column, row) + across * point(octave, column + 1, row);
      double lower =
          (1 - across) * point(octave, column, row + 1)
              + across * point(octave, column + 1, row + 1);
      sum += 14 * ((1 - down) * upper + down * lower);
    }
    return sum;
  }

  private static double point(int octave, int column, int row) {
    return new SplittableRandom(((long) row << 32) + ((long) column << 4) + octave)
        .nextDouble(-1, 1);
  }

  public CellGrid grid() {
    return CellGrid.of(reference);
  }

  /** Reads a size such as {@code 1920x1080}, or throws {@link InputException}. */
  public static CellGrid parseSize(String text) {
    Matcher size = SIZE.matcher(text);
    if (!size.matches()) {
      throw new InputException("'" + text + "' is not a size such as 1920x1080");
    }
    CellGrid grid = new CellGrid(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
    if (grid.pixels() > MOST_PIXELS) {
      throw new InputException(grid + " is more than 256 megapixels");
    }
    return grid;
  }
}
