package org.madworkbench.butteraugli;

import java.util.Arrays;
import java.util.List;
import org.madworkbench.tile.Plane;
import org.madworkbench.tile.Span;
import org.madworkbench.tile.TileMemory;

/**
 * Finds a band's errors that lie along lines, which the eye sees better than scattered ones. The
 * authors call this the Malta filter.
 *
 * @param weight of the band
 * @param saturation the strength of the band at which an error counts half
 */
public record LineErrors(Band band, double weight, double saturation, Spacing spacing) {
  /** How far a line reaches from its pixel. */
  public static final int REACH = 4;

  public static final List<LineErrors> ALL =
      List.of(
          new LineErrors(Band.TOP_Y, 1.10039032555, 71.7800275169, Spacing.DENSE),
          new LineErrors(Band.TOP_X, 173.5, 5, Spacing.DENSE),
          new LineErrors(Band.HIGH_Y, 18.7237414387, 4498534.45232, Spacing.SPARSE),
          new LineErrors(Band.HIGH_X, 6923.99476109, 8051.15833247, Spacing.SPARSE),
          new LineErrors(Band.MIDDLE_Y, 37.0819870399, 130262059.556, Spacing.SPARSE),
          new LineErrors(Band.MIDDLE_X, 8246.75321353, 1009002.70582, Spacing.SPARSE));

  private static final int SIDE = 2 * REACH + 1;
  private static final float SYMMETRIC = (float) Math.sqrt(0.5);
  private static final float ASYMMETRIC = (float) Math.sqrt(0.33);

  /** A set of lines, and the gain that goes with it. */
  public record Spacing(List<Line> lines, double gain) {
    static final Spacing DENSE = new Spacing(Line.DENSE, 0.39905817637);
    static final Spacing SPARSE = new Spacing(Line.SPARSE, 0.611612573796);
  }

  /** What an error is multiplied by, where the band is weak. */
  public double gain() {
    return spacing.gain() * Math.sqrt(weight) / 8.5;
  }

  /** An error is divided by 1 + slope (|p| + |q|). */
  public double slope() {
    return 0.5 / saturation;
  }

  /** Adds to {@code sums} the square of each line's total error. */
  void add(Bands reference, Bands distorted, Plane sums, TileMemory memory) {
    // window[REACH + dy][REACH + dx][x] is the error at (x + dx, y + dy), and 0 beyond the edge.
    float[][][] window = new float[SIDE][][];
    Arrays.setAll(window, i -> memory.rows(SIDE));
    float[] partial = memory.row();
    Span rows = sums.span();
    for (int y = rows.start() - 2 * REACH; y < rows.end(); y++) {
      float[][] newest = window[0];
      System.arraycopy(window, 1, window, 0, SIDE - 1);
      window[SIDE - 1] = newest;
      fill(reference.get(band), distorted.get(band), y + REACH, newest, memory);
      if (y >= rows.start()) {
        for (Line line : spacing.lines()) {
          add(line, window, partial, sums.row(y), memory);
        }
      }
    }
    memory.recycle(partial);
    Arrays.stream(window).forEach(memory::recycle);
  }

  /** Row {@code y} of the errors, at each of the shifts. */
  private void fill(Plane p, Plane q, int y, float[][] shifted, TileMemory memory) {
    int width = memory.width();
    float[] errors = shifted[REACH];
    if (y < 0 || y >= memory.tile().height()) {
      Arrays.fill(errors, 0);
    } else {
      errors(p.row(y), q.row(y), errors, width);
      saturate((float) gain(), (float) slope(), p.row(y), q.row(y), errors, width);
    }
    for (int dx = 1; dx <= REACH; dx++) {
      memory.shift(errors, dx, 0, shifted[REACH + dx]);
      memory.shift(errors, -dx, 0, shifted[REACH - dx]);
    }
  }

  /** A loop takes two points of the arm and their opposites, so a longer arm takes two loops. */
  private static void add(
      Line line, float[][][] window, float[] partial, float[] sums, TileMemory memory) {
    float[] centre = window[REACH][REACH];
    int first = 0;
    if (line.arm().size() > 2) {
      sum(
          centre,
          point(line, 0, 1, window, memory),
          point(line, 0, -1, window, memory),
          point(line, 1, 1, window, memory),
          point(line, 1, -1, window, memory),
          partial,
          memory.width());
      centre = partial;
      first = 2;
    }
    addSquaredSum(
        line.count(),
        centre,
        point(line, first, 1, window, memory),
        point(line, first, -1, window, memory),
        point(line, first + 1, 1, window, memory),
        point(line, first + 1, -1, window, memory),
        sums,
        memory.width());
  }

  private static float[] point(
      Line line, int index, int side, float[][][] window, TileMemory memory) {
    if (index >= line.arm().size()) {
      return memory.zeros();
    }
    Line.Offset offset = line.arm().get(index);
    return window[REACH + side * offset.dy()][REACH + side * offset.dx()];
  }

  /** The difference, and more for how far q lies outside the range from 0.55 p to 1.05 p. */
  private static void errors(float[] p, float[] q, float[] errors, int width) {
    for (int x = 0; x < width; x++) {
      float outside = Errors.excess(0.8f * p[x] - q[x], 0.25f * Math.abs(p[x]));
      errors[x] = SYMMETRIC * (p[x] - q[x]) + ASYMMETRIC * outside;
    }
  }

  private static void saturate(
      float gain, float slope, float[] p, float[] q, float[] errors, int width) {
    for (int x = 0; x < width; x++) {
      errors[x] *= gain / (1 + slope * (Math.abs(p[x]) + Math.abs(q[x])));
    }
  }

  private static void sum(
      float[] a, float[] b, float[] c, float[] d, float[] e, float[] sum, int width) {
    for (int x = 0; x < width; x++) {
      sum[x] = a[x] + (b[x] + c[x]) + (d[x] + e[x]);
    }
  }

  private static void addSquaredSum(
      float weight,
      float[] a,
      float[] b,
      float[] c,
      float[] d,
      float[] e,
      float[] sums,
      int width) {
    for (int x = 0; x < width; x++) {
      float sum = a[x] + (b[x] + c[x]) + (d[x] + e[x]);
      sums[x] += weight * sum * sum;
    }
  }
}
