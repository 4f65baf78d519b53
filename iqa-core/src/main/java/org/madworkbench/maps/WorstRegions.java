package org.madworkbench.maps;

import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.madworkbench.image.FloatMap;
import org.madworkbench.image.Picture;
import org.madworkbench.metric.Hotspot;

/** Says where to look first. The window's worst-region key and a report's crop both ask here. */
public final class WorstRegions {
  /** A region's side, in squares of a {@link Grid}. */
  private static final int SIDE = 4;

  private static final int LARGEST_SQUARE = 32;
  private static final int SQUARES_ACROSS = 48;

  /** A lower step, in 8-bit levels, is too faint to be worth a visit. */
  private static final float LEAST_STEP = 2;

  /** A region with less than this share of the worst one's sum is only that one's halo. */
  private static final float LEAST_SHARE = 0.02f;

  /** Why a region is among the worst. */
  public enum Cause {
    /** It is the local fault that the verdict names. */
    FAULT,
    /** The map is high there. */
    MAP,
    BANDING
  }

  /**
   * A part of the image.
   *
   * @param peak its worst pixel
   * @param severity the map's value or, for banding, the height of the step in 8-bit levels
   */
  public record Region(Rectangle area, Point peak, Cause cause, float severity) {}

  private WorstRegions() {}

  /**
   * Up to {@code count} separate squares in which a map's mean is highest, worst first.
   *
   * @param offset how many pixels right and down a value must move to lie over what it measures
   */
  public static List<Region> ofMap(FloatMap map, int offset, int count) {
    Rectangle image = new Rectangle(map.width(), map.height());
    List<Region> regions = new ArrayList<>();
    for (Window window : Grid.of(map, squareFor(image), Float::sum).highest(count)) {
      Rectangle area = window.area().intersection(image);
      Point peak = peak(map, area);
      float mean = window.sum() / area.width / area.height;
      area.translate(offset, offset);
      peak.move(
          Math.min(image.width - 1, peak.x + offset), Math.min(image.height - 1, peak.y + offset));
      regions.add(new Region(area.intersection(image), peak, Cause.MAP, mean));
    }
    return regions;
  }

  /**
   * Up to {@code count} separate regions of a pair of opaque pictures. A local fault is the first.
   * Then banding and the highest parts of the map take turns, the worse of the two first, so that
   * much of one cannot crowd out the other.
   *
   * @param butteraugli the pair's map
   * @param fault the place that its verdict names
   */
  public static List<Region> ofPair(
      Picture reference,
      Picture distorted,
      FloatMap butteraugli,
      Optional<Hotspot> fault,
      int count) {
    List<Region> ranked = new ArrayList<>();
    // Regions go by their mean, in which a small fault can lose to a wide and faint one.
    fault.ifPresent(spot -> ranked.add(regionOf(spot, butteraugli)));
    List<Region> high = ofMap(butteraugli, 0, count);
    List<Region> banded = banded(reference, distorted, count);
    // A step of one level is about as plain to see as one unit of Butteraugli's.
    boolean bandingFirst = severity(banded) > severity(high);
    for (int place = 0; place < count; place++) {
      for (List<Region> kind : bandingFirst ? List.of(banded, high) : List.of(high, banded)) {
        kind.stream()
            .filter(next -> ranked.stream().noneMatch(taken -> taken.area.intersects(next.area)))
            .findFirst()
            .ifPresent(ranked::add);
      }
    }
    return List.copyOf(ranked.subList(0, Math.min(count, ranked.size())));
  }

  private static Region regionOf(Hotspot spot, FloatMap map) {
    Rectangle area = new Rectangle(spot.left(), spot.top(), spot.width(), spot.height());
    Point peak = peak(map, area);
    return new Region(area, peak, Cause.FAULT, map.at(peak.x, peak.y));
  }

  private static float severity(List<Region> worstFirst) {
    return worstFirst.isEmpty() ? 0 : worstFirst.get(0).severity;
  }

  private static List<Region> banded(Picture reference, Picture distorted, int count) {
    FloatMap steps = Banding.steps(reference, distorted);
    Rectangle image = new Rectangle(reference.width(), reference.height());
    int cell = Banding.CELL;
    List<Region> regions = new ArrayList<>();
    for (Window window : Grid.of(steps, squareFor(image) / cell, Math::max).highest(count)) {
      Rectangle cells = window.area().intersection(new Rectangle(steps.width(), steps.height()));
      Point peak = peak(steps, cells);
      // A contour counts in full once it is long enough to cross the region.
      float step = Math.min(steps.at(peak.x, peak.y), window.sum() / SIDE);
      if (step >= LEAST_STEP) {
        regions.add(
            new Region(
                new Rectangle(
                    cells.x * cell, cells.y * cell, cells.width * cell, cells.height * cell),
                new Point(peak.x * cell + cell / 2, peak.y * cell + cell / 2),
                Cause.BANDING,
                step));
      }
    }
    return regions;
  }

  /** The side of a grid's squares in pixels, which grows with the image. */
  private static int squareFor(Rectangle image) {
    int side = Banding.CELL;
    while (side < LARGEST_SQUARE && Math.min(image.width, image.height) / side > SQUARES_ACROSS) {
      side *= 2;
    }
    return side;
  }

  /** The highest point of an area, which is its middle unless another is higher. */
  private static Point peak(FloatMap map, Rectangle area) {
    Point peak = new Point(area.x + area.width / 2, area.y + area.height / 2);
    for (int y = area.y; y < area.y + area.height; y++) {
      for (int x = area.x; x < area.x + area.width; x++) {
        if (map.at(x, y) > map.at(peak.x, peak.y)) {
          peak.move(x, y);
        }
      }
    }
    return peak;
  }

  /** {@code SIDE} by {@code SIDE} squares of a grid. Its area may overhang the map. */
  private record Window(Rectangle area, float sum) {}

  private interface Pooling {
    float of(float soFar, float value);
  }

  /** A map with one value for each square of {@code side} by {@code side} of its own. */
  private record Grid(FloatMap squares, int side) {
    static Grid of(FloatMap map, int side, Pooling pooling) {
      FloatMap squares =
          FloatMap.blank((map.width() + side - 1) / side, (map.height() + side - 1) / side);
      float[] values = squares.values();
      for (int y = 0; y < map.height(); y++) {
        for (int x = 0; x < map.width(); x++) {
          int square = y / side * squares.width() + x / side;
          values[square] = pooling.of(values[square], map.at(x, y));
        }
      }
      return new Grid(squares, side);
    }

    /** The windows with the highest positive sums, with a gap between any two. */
    List<Window> highest(int count) {
      int columns = Math.max(1, squares.width() - SIDE + 1);
      int rows = Math.max(1, squares.height() - SIDE + 1);
      float[] sums = new float[columns * rows];
      for (int i = 0; i < sums.length; i++) {
        sums[i] = sumFrom(i % columns, i / columns);
      }
      List<Window> windows = new ArrayList<>();
      for (int best = top(sums); best >= 0 && windows.size() < count; best = top(sums)) {
        if (!windows.isEmpty() && sums[best] < LEAST_SHARE * windows.get(0).sum) {
          break;
        }
        int x = best % columns;
        int y = best / columns;
        windows.add(
            new Window(new Rectangle(x * side, y * side, SIDE * side, SIDE * side), sums[best]));
        for (int row = Math.max(0, y - SIDE); row <= Math.min(rows - 1, y + SIDE); row++) {
          int start = row * columns;
          Arrays.fill(
              sums, start + Math.max(0, x - SIDE), start + Math.min(columns, x + SIDE + 1), 0);
        }
      }
      return windows;
    }

    private float sumFrom(int left, int top) {
      float sum = 0;
      for (int y = top; y < Math.min(squares.height(), top + SIDE); y++) {
        for (int x = left; x < Math.min(squares.width(), left + SIDE); x++) {
          sum += squares.at(x, y);
        }
      }
      return sum;
    }

    /** The index of the highest value, or -1 if none is positive. */
    private static int top(float[] values) {
      int best = -1;
      for (int i = 0; i < values.length; i++) {
        if (values[i] > (best < 0 ? 0 : values[best])) {
          best = i;
        }
      }
      return best;
    }
  }
}
