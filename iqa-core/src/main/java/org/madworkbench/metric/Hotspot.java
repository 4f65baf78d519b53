package org.madworkbench.metric;

import java.awt.Rectangle;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.madworkbench.image.FloatMap;

/**
 * The rectangle around a map's peak in which the map stays above half of that peak.
 *
 * @param alone whether the map is under half of its peak everywhere else
 */
public record Hotspot(int left, int top, int width, int height, boolean alone) {
  /** A rectangle with more than this share of the image points at nothing. */
  private static final double MOST_AREA = 0.25;

  /** Nor does one of many: all that is above half of the peak must be within this share. */
  private static final double MOST_SPREAD = 0.25;

  /**
   * Empty if the map is 0, or is high over much of the image.
   *
   * @param peaks the map's maximum in each square of {@code cell} pixels
   */
  static Optional<Hotspot> of(FloatMap peaks, int cell, int imageWidth, int imageHeight) {
    float[] values = peaks.values();
    float half = peaks.max() / 2;
    int count = 0;
    for (float value : values) {
      count += value > half ? 1 : 0;
    }
    if (count == 0 || count > MOST_SPREAD * values.length) {
      return Optional.empty();
    }
    BitSet high = new BitSet(values.length);
    int peak = 0;
    for (int i = 0; i < values.length; i++) {
      if (values[i] > half) {
        high.set(i);
        peak = values[i] > values[peak] ? i : peak;
      }
    }
    Rectangle cells = takePatch(high, peak, peaks.width());
    Rectangle area =
        new Rectangle(cells.x * cell, cells.y * cell, cells.width * cell, cells.height * cell)
            .intersection(new Rectangle(imageWidth, imageHeight));
    return (double) area.width * area.height > MOST_AREA * imageWidth * imageHeight
        ? Optional.empty()
        : Optional.of(new Hotspot(area.x, area.y, area.width, area.height, high.isEmpty()));
  }

  /** Clears the cells that {@code start} is joined to by sides and corners, and bounds them. */
  private static Rectangle takePatch(BitSet cells, int start, int columns) {
    Rectangle bounds = new Rectangle(start % columns, start / columns, 1, 1);
    Deque<Integer> unvisited = new ArrayDeque<>(List.of(start));
    cells.clear(start);
    while (!unvisited.isEmpty()) {
      int x = unvisited.element() % columns;
      int y = unvisited.remove() / columns;
      bounds.add(new Rectangle(x, y, 1, 1));
      for (int row = Math.max(0, y - 1); row <= y + 1; row++) {
        for (int column = Math.max(0, x - 1); column <= Math.min(columns - 1, x + 1); column++) {
          if (cells.get(row * columns + column)) {
            cells.clear(row * columns + column);
            unvisited.add(row * columns + column);
          }
        }
      }
    }
    return bounds;
  }

  /**
   * Such as "in 24x16 pixels at 312, 88", which is its top left corner. It starts with "worst" if
   * there are others.
   */
  public String describe() {
    return (alone ? "in " : "worst in ") + width + "x" + height + " pixels at " + left + ", " + top;
  }
}
