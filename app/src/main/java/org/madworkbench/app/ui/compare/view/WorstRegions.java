package org.madworkbench.app.ui.compare.view;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import org.madworkbench.image.FloatMap;

/** Finds where a map is highest. It works on a coarse level, so it is quick at any size. */
final class WorstRegions {
  /** A region's side, in cells of the coarse level. */
  private static final int SIDE = 4;

  private static final int FINEST_LEVEL = 2;
  private static final int COARSEST_LEVEL = 5;
  private static final int CELLS_ACROSS = 48;

  private WorstRegions() {}

  static List<Rectangle> of(MapPyramid pyramid, int count) {
    FloatMap full = pyramid.map();
    int level = FINEST_LEVEL;
    while (level < COARSEST_LEVEL
        && Math.min(full.width(), full.height()) >> level > CELLS_ACROSS) {
      level++;
    }
    FloatMap cells = pyramid.level(level);
    int columns = Math.max(0, cells.width() - SIDE + 1);
    int rows = Math.max(0, cells.height() - SIDE + 1);
    float[] sums = new float[columns * rows];
    for (int i = 0; i < sums.length; i++) {
      for (int cell = 0; cell < SIDE * SIDE; cell++) {
        sums[i] += cells.at(i % columns + cell % SIDE, i / columns + cell / SIDE);
      }
    }

    List<Rectangle> regions = new ArrayList<>();
    for (int best = highest(sums); best >= 0 && regions.size() < count; best = highest(sums)) {
      int x = best % columns;
      int y = best / columns;
      Rectangle region = new Rectangle(x << level, y << level, SIDE << level, SIDE << level);
      region.translate(pyramid.offset(), pyramid.offset());
      regions.add(region.intersection(new Rectangle(full.width(), full.height())));
      for (int row = Math.max(0, y - SIDE); row <= Math.min(rows - 1, y + SIDE); row++) {
        for (int column = Math.max(0, x - SIDE);
            column <= Math.min(columns - 1, x + SIDE);
            column++) {
          sums[row * columns + column] = 0;
        }
      }
    }
    return regions;
  }

  /** The index of the highest value, or -1 if none is positive. */
  private static int highest(float[] values) {
    int best = -1;
    for (int i = 0; i < values.length; i++) {
      if (values[i] > (best < 0 ? 0 : values[best])) {
        best = i;
      }
    }
    return best;
  }
}
