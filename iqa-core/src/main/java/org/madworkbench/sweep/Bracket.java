package org.madworkbench.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Closes in on the quality at which a quantity crosses 0, from above at low qualities to below at
 * high ones. The logarithms of a file's size and of its damage both lie near straight lines over
 * that of 101 minus the quality, which goes with the step of the quantizer.
 */
final class Bracket {
  /** The slope of those lines, for as long as only one point is known. */
  private static final double USUAL_SLOPE = 0.55;

  /** After this many points, every second one halves the bracket, in case the line is no guide. */
  private static final int TRUSTED_POINTS = 3;

  private record Point(int quality, double value) {
    double x() {
      return Math.log(Codec.HIGHEST_QUALITY + 1.0 - quality);
    }
  }

  private int low;
  private int high;
  private final List<Point> points = new ArrayList<>();

  /** Over the qualities between these two, exclusive. */
  Bracket(int low, int high) {
    this.low = low;
    this.high = high;
  }

  /** The highest quality known to lie before the crossing. */
  int low() {
    return low;
  }

  /** The lowest quality known to lie after it. */
  int high() {
    return high;
  }

  boolean isOpen() {
    return high - low > 1;
  }

  /** Points outside the bracket are ignored. */
  void add(int quality, double value) {
    if (quality > low && quality < high) {
      points.add(new Point(quality, value));
      if (value > 0) {
        low = quality;
      } else {
        high = quality;
      }
    }
  }

  /** Rules out this quality and all above, without a point. */
  void endAt(int quality) {
    high = Math.min(high, quality);
  }

  /** The quality to try next in an open bracket; {@code first} if there is nothing to go by. */
  int next(int first) {
    return Math.max(low + 1, Math.min(high - 1, points.isEmpty() ? first : estimate()));
  }

  private int estimate() {
    Optional<Point> before = pointAt(low);
    Optional<Point> after = pointAt(high);
    Point last = before.or(() -> after).orElse(points.get(points.size() - 1));
    double slope = USUAL_SLOPE;
    if (before.isPresent() && after.isPresent()) {
      if (points.size() > TRUSTED_POINTS && points.size() % 2 == 0) {
        return (low + high) / 2;
      }
      slope = (last.value - after.get().value) / (last.x() - after.get().x());
    } else if (points.size() > 1) {
      // All on one side: follow their own line, unless it is too flat to lead anywhere.
      Point earlier = points.get(points.size() - 2);
      double own = (last.value - earlier.value) / (last.x() - earlier.x());
      slope = own > USUAL_SLOPE / 16 ? own : USUAL_SLOPE / (1 << Math.min(points.size(), 8));
    }
    double distance = Math.exp(Math.min(10, last.x() - last.value / slope));
    return (int) Math.ceil(Codec.HIGHEST_QUALITY + 1 - distance);
  }

  private Optional<Point> pointAt(int quality) {
    return points.stream().filter(point -> point.quality == quality).findFirst();
  }
}
