package org.madworkbench.kernels.lab;

import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.madworkbench.image.Luma;
import org.madworkbench.image.Pictures;
import org.madworkbench.image.Rgb;
import org.madworkbench.io.InputException;
import org.madworkbench.mad.CellGrid;

/** The pair of images that an experiment works on. */
public record Workload(Luma reference, Luma distorted) {
  private static final Pattern SIZE = Pattern.compile("\\s*(\\d{1,9})\\s*[xX×]\\s*(\\d{1,9})\\s*");
  private static final long MOST_PIXELS = 256_000_000;

  public Workload {
    CellGrid.of(reference).requireSameSize(distorted);
  }

  public static Workload read(Path reference, Path distorted) {
    Luma first = Pictures.read(reference).over(Rgb.WHITE).luma();
    Luma second = Pictures.read(distorted).over(Rgb.WHITE).luma();
    try {
      return new Workload(first, second);
    } catch (InputException e) {
      throw new InputException(distorted + ": " + e.getMessage(), e);
    }
  }

  /** Textured waves and a noisy copy: detail at every scale, and always the same. */
  public static Workload synthetic(CellGrid grid) {
    SplittableRandom random = new SplittableRandom(1);
    byte[] reference = new byte[(int) grid.pixels()];
    byte[] distorted = new byte[reference.length];
    for (int y = 0, i = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++, i++) {
        double waves = 45 * Math.sin(x / 31.0 + y / 47.0) + 25 * Math.sin(x / 7.0 - y / 11.0);
        int value = (int) (128 + waves) + random.nextInt(-8, 9);
        reference[i] = (byte) value;
        distorted[i] = (byte) (value + random.nextInt(-20, 21));
      }
    }
    return new Workload(
        Luma.of(grid.width(), grid.height(), reference),
        Luma.of(grid.width(), grid.height(), distorted));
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
