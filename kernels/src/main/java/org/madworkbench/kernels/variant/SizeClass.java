package org.madworkbench.kernels.variant;

import java.util.Locale;
import org.madworkbench.mad.CellGrid;

/** The ranges of image size that are tuned apart. */
public enum SizeClass {
  /** Up to 0.75 megapixels. */
  SMALL(750_000, 512, 512),
  /** Up to 4.5 megapixels. */
  MEDIUM(4_500_000, 1920, 1080),
  LARGE(Long.MAX_VALUE, 3840, 2160);

  private final long mostPixels;
  private final int width;
  private final int height;

  SizeClass(long mostPixels, int width, int height) {
    this.mostPixels = mostPixels;
    this.width = width;
    this.height = height;
  }

  public static SizeClass of(CellGrid grid) {
    if (grid.pixels() <= SMALL.mostPixels) {
      return SMALL;
    }
    return grid.pixels() <= MEDIUM.mostPixels ? MEDIUM : LARGE;
  }

  /** A common size within it. */
  public CellGrid typical() {
    return new CellGrid(width, height);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
