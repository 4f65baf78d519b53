package org.madworkbench.butteraugli;

import java.util.ArrayList;
import java.util.List;

/**
 * A short line through a pixel: the pixel, an arm, and the arm negated.
 *
 * @param arm the offsets of its points from the pixel
 * @param count how often it is counted
 */
public record Line(List<Offset> arm, int count) {
  public record Offset(int dx, int dy) {}

  /** Sixteen lines of adjacent pixels, for the top bands. */
  public static final List<Line> DENSE =
      concat(
          turnsAndMirrors(1, 1, 0, 2, 0, 3, 0, 4, 0),
          turnsAndMirrors(1, 1, 1, 2, 2, 3, 3),
          turnsAndMirrors(1, 1, 1, 2, 1, 3, 2),
          turnsAndMirrors(2, 1, 0, 2, 1, 3, 1, 4, 1));

  /** Sixteen lines of five pixels, for the smoother bands. */
  public static final List<Line> SPARSE =
      concat(
          turnsAndMirrors(1, 2, 0, 4, 0),
          turnsAndMirrors(1, 2, 2, 3, 3),
          turnsAndMirrors(1, 2, 1, 4, 1),
          turnsAndMirrors(1, 2, 1, 3, 2),
          turnsAndMirrors(1, 2, 1, 4, 2));

  /** The distinct lines among the quarter turns and mirror images of the arm (x, y), (x, y) ... */
  private static List<Line> turnsAndMirrors(int count, int... coordinates) {
    List<Offset> arm = new ArrayList<>();
    for (int i = 0; i < coordinates.length; i += 2) {
      arm.add(new Offset(coordinates[i], coordinates[i + 1]));
    }
    List<Line> lines = new ArrayList<>(List.of(new Line(arm, count), new Line(turned(arm), count)));
    // A line along an axis or a diagonal is its own mirror image.
    if (!arm.stream().allMatch(point -> point.dy == 0 || point.dy == point.dx)) {
      List<Offset> mirrored = arm.stream().map(point -> new Offset(point.dx, -point.dy)).toList();
      lines.addAll(List.of(new Line(mirrored, count), new Line(turned(mirrored), count)));
    }
    return lines;
  }

  private static List<Offset> turned(List<Offset> arm) {
    return arm.stream().map(point -> new Offset(-point.dy, point.dx)).toList();
  }

  @SafeVarargs
  private static List<Line> concat(List<Line>... families) {
    List<Line> lines = new ArrayList<>();
    for (List<Line> family : families) {
      lines.addAll(family);
    }
    return List.copyOf(lines);
  }
}
