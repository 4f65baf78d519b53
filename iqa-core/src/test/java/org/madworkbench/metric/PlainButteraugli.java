package org.madworkbench.metric;

import java.awt.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Butteraugli's map as it is defined: whole planes, double precision and library functions. */
final class PlainButteraugli {
  // Each arm is x, y, x, y ... and stands for its distinct quarter turns and mirror images.
  private static final int[][] DENSE = {
    {1, 0, 2, 0, 3, 0, 4, 0},
    {1, 1, 2, 2, 3, 3},
    {1, 1, 2, 1, 3, 2},
    {1, 0, 2, 1, 3, 1, 4, 1},
    {1, 0, 2, 1, 3, 1, 4, 1}
  };
  private static final int[][] SPARSE = {
    {2, 0, 4, 0}, {2, 2, 3, 3}, {2, 1, 4, 1}, {2, 1, 3, 2}, {2, 1, 4, 2}
  };

  private static final int X = 0;
  private static final int Y = 1;
  private static final int B = 2;

  /** Each list is by channel. */
  private record Bands(
      List<PlainPlane> low, List<PlainPlane> middle, List<PlainPlane> high, List<PlainPlane> top) {}

  private PlainButteraugli() {}

  static PlainPlane map(OpaqueImage reference, OpaqueImage distorted) {
    List<PlainPlane> p = PlainPlane.linear(reference);
    List<PlainPlane> q = PlainPlane.linear(distorted);
    PlainPlane full = distances(bands(p), bands(q));
    if (Math.min(full.width(), full.height()) < 15) {
      return full;
    }
    PlainPlane half = distances(bands(PlainPlane.halved(p)), bands(PlainPlane.halved(q)));
    return full.like((x, y) -> 0.85 * full.at(x, y) + 0.5 * half.at(x / 2, y / 2));
  }

  private static PlainPlane gaussian(PlainPlane plane, double deviation) {
    double[] taps =
        IntStream.rangeClosed(0, (int) (2.25 * deviation))
            .mapToDouble(i -> Math.exp(-0.5 * i * i / (deviation * deviation)))
            .toArray();
    return plane
        .filtered(taps)
        .with(plane.map(any -> 1).filtered(taps), (sum, weight) -> sum / weight);
  }

  private static PlainPlane mirroredGaussian(PlainPlane plane, double deviation) {
    int pad = (int) (2.25 * deviation);
    IntBinaryOperator mirror = (i, length) -> i < 0 ? -1 - i : i >= length ? 2 * length - 1 - i : i;
    PlainPlane padded =
        PlainPlane.of(
            plane.width() + 2 * pad,
            plane.height() + 2 * pad,
            (x, y) ->
                plane.at(
                    mirror.applyAsInt(x - pad, plane.width()),
                    mirror.applyAsInt(y - pad, plane.height())));
    PlainPlane blurred = gaussian(padded, deviation);
    return plane.like((x, y) -> blurred.at(x + pad, y + pad));
  }

  private static PlainPlane cone(PlainPlane absorbed, double dark) {
    PlainPlane light = absorbed.map(v -> 80 * v + dark);
    PlainPlane gain =
        mirroredGaussian(light, 1.2)
            .map(v -> Math.max(v, dark))
            .map(
                v ->
                    Math.max(
                        (19.245013259874995 * Math.log(v + 9.971063576929915) - 23.16046239805755)
                            / v,
                        1e-4));
    return light.with(gain, (a, g) -> Math.max(a * g, dark));
  }

  private static Bands bands(List<PlainPlane> rgb) {
    PlainPlane l =
        cone(
            PlainPlane.mix(rgb, 0.2995655034005832, 0.6337308783382594, 0.07770561782098197),
            1.7557483643287353);
    PlainPlane m =
        cone(
            PlainPlane.mix(rgb, 0.22158691104574774, 0.6939138804411614, 0.0987313588422),
            1.7557483643287353);
    PlainPlane s = cone(PlainPlane.mix(rgb, 0.02, 0.02, 0.2048012904102613), 12.226454707163354);
    List<PlainPlane> low = new ArrayList<>();
    List<PlainPlane> middle = new ArrayList<>();
    List<PlainPlane> rest = new ArrayList<>();
    for (PlainPlane channel : List.of(l.minus(m), l.plus(m), s)) {
      PlainPlane coarse = gaussian(channel, 7.15593339443);
      PlainPlane medium = gaussian(channel.minus(coarse), 3.22489901262);
      low.add(coarse);
      middle.add(medium);
      rest.add(channel.minus(coarse).minus(medium));
    }
    PlainPlane restX =
        rest.get(X)
            .with(
                rest.get(Y),
                (x, y) -> x * (0.653020556257 + (1 - 0.653020556257) * 46 / (46 + y * y)));
    PlainPlane highX = gaussian(restX, 1.56416327805);
    PlainPlane highY = gaussian(rest.get(Y), 1.56416327805).map(v -> soften(v, 28.4691806922));
    return new Bands(
        List.of(
            low.get(X).map(v -> 33.832837186260 * v),
            low.get(Y).map(v -> 14.458268100570 * v),
            low.get(B).with(low.get(Y), (b, y) -> 49.87984651440 * (b - 0.362267051518 * y))),
        List.of(
            middle.get(X).map(v -> v - clamp(v, 0.29)),
            middle.get(Y).map(v -> v + clamp(v, 0.1)),
            middle.get(B)),
        List.of(
            highX.map(v -> v - clamp(v, 1.5)), highY.map(v -> 2.155 * v + clamp(2.155 * v, 0.132))),
        List.of(
            restX.minus(highX).map(v -> v - clamp(v, 0.04)),
            rest.get(Y).minus(highY).map(v -> 2.69313763794 * soften(v, 5.19175294647))));
  }

  private static PlainPlane distances(Bands p, Bands q) {
    PlainPlane activity = activity(p);
    PlainPlane coarse =
        squares(29.2353797994, p.low.get(X), q.low.get(X))
            .plus(squares(0.844626970982, p.low.get(Y), q.low.get(Y)))
            .plus(squares(0.703646627719, p.low.get(B), q.low.get(B)));
    PlainPlane fine =
        squares(2150, p.middle.get(X), q.middle.get(X))
            .plus(squares(10.6195433239, p.middle.get(Y), q.middle.get(Y)))
            .plus(squares(16.2176043152, p.middle.get(B), q.middle.get(B)))
            .plus(asymmetric(400, p.high.get(X), q.high.get(X)))
            .plus(asymmetric(1.50815703118, p.high.get(Y), q.high.get(Y)))
            .plus(
                lines(
                    p.top.get(Y), q.top.get(Y), 1.10039032555, 71.7800275169, 0.39905817637, DENSE))
            .plus(lines(p.top.get(X), q.top.get(X), 173.5, 5, 0.39905817637, DENSE))
            .plus(
                lines(
                    p.high.get(Y),
                    q.high.get(Y),
                    18.7237414387,
                    4498534.45232,
                    0.611612573796,
                    SPARSE))
            .plus(
                lines(
                    p.high.get(X),
                    q.high.get(X),
                    6923.99476109,
                    8051.15833247,
                    0.611612573796,
                    SPARSE))
            .plus(
                lines(
                    p.middle.get(Y),
                    q.middle.get(Y),
                    37.0819870399,
                    130262059.556,
                    0.611612573796,
                    SPARSE))
            .plus(
                lines(
                    p.middle.get(X),
                    q.middle.get(X),
                    8246.75321353,
                    1009002.70582,
                    0.611612573796,
                    SPARSE))
            .plus(squares(10, activity, activity(q)));
    return fine.like(
        (x, y) -> {
          double mask = mask(activity, x, y);
          double fineGain = 1 + 2.5485944793 / (0.451936922203 * mask + 0.829591754942);
          double coarseGain = 1 + 0.505054525019 / (3.87449418804 * mask + 0.20025578522);
          return Math.sqrt(
                  fine.at(x, y) * fineGain * fineGain + coarse.at(x, y) * coarseGain * coarseGain)
              / (17.83 * 0.79079917404);
        });
  }

  private static PlainPlane activity(Bands bands) {
    PlainPlane z =
        bands
            .top
            .get(X)
            .plus(bands.high.get(X))
            .with(bands.top.get(Y).plus(bands.high.get(Y)), (x, y) -> Math.hypot(2.5 * x, 0.4 * y));
    return gaussian(
        z.map(
            v ->
                Math.sqrt(6.19424080439)
                    * (Math.sqrt(v + 12.61050594197) - Math.sqrt(12.61050594197))),
        2.7);
  }

  private static double mask(PlainPlane activity, int x, int y) {
    List<Double> values = new ArrayList<>(Collections.nCopies(2, 2 * activity.at(x, y)));
    for (int i = 0; i < 9; i++) {
      int column = x + 3 * (i % 3 - 1);
      int row = y + 3 * (i / 3 - 1);
      if (activity.has(column, row)) {
        values.add(activity.at(column, row));
      }
    }
    Collections.sort(values);
    return 0.45 * values.get(0) + 0.3 * values.get(1) + 0.25 * values.get(2);
  }

  private static PlainPlane squares(double weight, PlainPlane p, PlainPlane q) {
    return p.with(q, (a, b) -> weight * (a - b) * (a - b));
  }

  private static PlainPlane asymmetric(double weight, PlainPlane p, PlainPlane q) {
    return p.with(
        q, (a, b) -> 0.8 * weight * ((a - b) * (a - b) + Math.pow(outside(0.4 * a, a, b), 2)));
  }

  private static PlainPlane lines(
      PlainPlane p, PlainPlane q, double w, double n, double g, int[][] arms) {
    PlainPlane d =
        p.with(
            q,
            (a, b) ->
                (Math.sqrt(0.5) * (a - b) + Math.sqrt(0.33) * outside(0.55 * a, 1.05 * a, b))
                    * g
                    * Math.sqrt(w)
                    / 8.5
                    * n
                    / (n + (Math.abs(a) + Math.abs(b)) / 2));
    List<Set<Point>> lines = Stream.of(arms).flatMap(arm -> symmetries(arm).stream()).toList();
    return d.like(
        (x, y) -> {
          double squares = 0;
          for (Set<Point> line : lines) {
            double sum = 0;
            for (Point point : line) {
              sum += d.at(x + point.x, y + point.y);
            }
            squares += sum * sum;
          }
          return squares;
        });
  }

  private static Set<Set<Point>> symmetries(int[] arm) {
    Set<Set<Point>> lines = new HashSet<>();
    for (int symmetry = 0; symmetry < 4; symmetry++) {
      Set<Point> line = new HashSet<>(Set.of(new Point()));
      int swap = symmetry % 2;
      for (int i = 0; i < arm.length; i += 2) {
        int x = arm[i + swap];
        int y = symmetry < 2 ? arm[i + 1 - swap] : -arm[i + 1 - swap];
        line.addAll(List.of(new Point(x, y), new Point(-x, -y)));
      }
      lines.add(line);
    }
    return lines;
  }

  private static double outside(double oneEnd, double otherEnd, double value) {
    return Math.max(Math.min(oneEnd, otherEnd), Math.min(Math.max(oneEnd, otherEnd), value))
        - value;
  }

  private static double clamp(double value, double limit) {
    return Math.max(-limit, Math.min(limit, value));
  }

  private static double soften(double value, double limit) {
    return clamp(value, limit) + 0.724216145665 * (value - clamp(value, limit));
  }
}
