package org.madworkbench.tile;

import java.util.ArrayList;
import java.util.List;
import org.madworkbench.image.LinearImage;

/**
 * A rectangle of an image that one thread works on: the core whose results count, and around it as
 * much of the image as those results depend on.
 *
 * <pre>
 * (left, top)
 *      +------------------+    Plane coordinates start here, and run to (width, height).
 *      |      margin      |
 *      |   +----------+   |    Filters treat the tile's edge as the image's. Where it is not, each
 *      |   |   core   |   |    spoils as many pixels as its radius, and the margin is as wide as
 *      |   +----------+   |    all the radii together. At the image's edge there is no margin.
 *      +------------------+
 * </pre>
 *
 * @param imageWidth tells the tiles of an image from those of its smaller scales
 * @param coreColumns in plane coordinates
 * @param coreRows in plane coordinates
 */
public record Tile(
    int imageWidth, int left, int top, int width, int height, Span coreColumns, Span coreRows) {
  /** No tile is wider. Longer rows fall out of the cache, and shorter ones are mostly loop ends. */
  static final int MOST_COLUMNS = 1056;

  /** Cores start at multiples of this, so that no square of this side lies in two. */
  public static final int ALIGNMENT = 8;

  /**
   * Tiles of nearly equal size whose cores cover the image once, in reading order. They do not
   * depend on the number of threads, so neither do sums over them.
   */
  public static List<Tile> covering(LinearImage image, int margin, int mostCoreRows) {
    int mostCoreColumns = image.width() <= MOST_COLUMNS ? MOST_COLUMNS : MOST_COLUMNS - 2 * margin;
    List<Tile> tiles = new ArrayList<>();
    for (Span coreRows : Span.dividing(image.height(), mostCoreRows, ALIGNMENT)) {
      Span rows = coreRows.grown(margin, image.height());
      for (Span coreColumns : Span.dividing(image.width(), mostCoreColumns, ALIGNMENT)) {
        Span columns = coreColumns.grown(margin, image.width());
        tiles.add(
            new Tile(
                image.width(),
                columns.start(),
                rows.start(),
                columns.length(),
                rows.length(),
                coreColumns.from(columns.start()),
                coreRows.from(rows.start())));
      }
    }
    return tiles;
  }

  /** The core's rows and this many more above and below, as far as the image goes. */
  public Span rowsWithin(int margin) {
    return coreRows.grown(margin, height);
  }
}
