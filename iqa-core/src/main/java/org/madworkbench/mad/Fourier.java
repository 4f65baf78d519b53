package org.madworkbench.mad;

import java.util.concurrent.atomic.LongAdder;
import java.util.function.IntConsumer;
import org.madworkbench.parallel.Workers;

/**
 * The row and column passes of a 2-D DFT, kept apart so that callers can fuse their own work into
 * them. Nothing is scaled.
 *
 * <p>A plane is {@code [x][2y + part]}: columns of interleaved complex values. Rows exist only a
 * band at a time.
 */
final class Fourier {
  /** Rows moved at once: whole tiles, and four cache lines of each column. */
  private static final int BAND = 16;

  /** Less work than this is not worth handing to another thread. */
  private static final int POINTS_PER_TASK = 4096;

  /** Produces row {@code y} as interleaved complex values. */
  interface RowSource {
    void read(int y, double[] row);
  }

  /** Takes {@code count} rows from row {@code top} on, and may overwrite them. */
  interface BandSink {
    void accept(int top, int count, double[][] rows);
  }

  private final int width;
  private final int height;
  private final Workers workers;
  private final LineTransform rowTransform;
  private final LineTransform columnTransform;
  private final double[][][] bands;

  Fourier(CellGrid grid, Workers workers) {
    width = grid.width();
    height = grid.height();
    this.workers = workers;
    rowTransform = LineTransform.of(width);
    columnTransform = width == height ? rowTransform : LineTransform.of(height);
    bands = new double[workers.threads()][][];
  }

  static double[][] newPlane(CellGrid grid) {
    return new double[grid.width()][2 * grid.height()];
  }

  /** Keeps as many columns as the plane has. */
  void forwardRows(RowSource source, double[][] plane) {
    forEachBand(
        (top, count, rows) -> {
          for (int i = 0; i < count; i++) {
            source.read(top + i, rows[i]);
            rowTransform.forward(rows[i]);
          }
          scatter(rows, top, count, plane);
        });
  }

  /** Returns the share of the time that the sink took. */
  double inverseRows(double[][] plane, BandSink sink) {
    LongAdder transformNanos = new LongAdder();
    LongAdder sinkNanos = new LongAdder();
    forEachBand(
        (top, count, rows) -> {
          long start = System.nanoTime();
          gather(plane, top, count, rows);
          for (int i = 0; i < count; i++) {
            rowTransform.inverse(rows[i]);
          }
          long transformed = System.nanoTime();
          sink.accept(top, count, rows);
          transformNanos.add(transformed - start);
          sinkNanos.add(System.nanoTime() - transformed);
        });
    return sinkNanos.doubleValue() / Math.max(1, sinkNanos.sum() + transformNanos.sum());
  }

  void forEachColumn(int columns, IntConsumer body) {
    int perTask = Math.max(1, POINTS_PER_TASK / height);
    workers.forEach(
        (columns + perTask - 1) / perTask,
        task -> {
          for (int x = task * perTask; x < Math.min(columns, (task + 1) * perTask); x++) {
            body.accept(x);
          }
        });
  }

  void forwardColumn(double[] column) {
    columnTransform.forward(column);
  }

  void inverseColumn(double[] column) {
    columnTransform.inverse(column);
  }

  private void forEachBand(BandSink body) {
    int rowsPerTask = BAND * Math.max(1, POINTS_PER_TASK / (BAND * width));
    workers.forEachWithWorker(
        (height + rowsPerTask - 1) / rowsPerTask,
        (worker, task) -> {
          if (bands[worker] == null) {
            bands[worker] = new double[BAND][2 * width];
          }
          int end = Math.min(height, (task + 1) * rowsPerTask);
          for (int top = task * rowsPerTask; top < end; top += BAND) {
            body.accept(top, Math.min(BAND, end - top), bands[worker]);
          }
        });
  }

  private static void scatter(double[][] rows, int top, int count, double[][] plane) {
    for (int x = 0; x < plane.length; x++) {
      double[] column = plane[x];
      for (int i = 0; i < count; i++) {
        column[2 * (top + i)] = rows[i][2 * x];
        column[2 * (top + i) + 1] = rows[i][2 * x + 1];
      }
    }
  }

  /** A few columns at a time, so that each is fetched from memory once for the whole band. */
  private static void gather(double[][] plane, int top, int count, double[][] rows) {
    int x = 0;
    for (; x + 4 <= plane.length; x += 4) {
      double[] first = plane[x];
      double[] second = plane[x + 1];
      double[] third = plane[x + 2];
      double[] fourth = plane[x + 3];
      for (int i = 0; i < count; i++) {
        double[] row = rows[i];
        int at = 2 * (top + i);
        row[2 * x] = first[at];
        row[2 * x + 1] = first[at + 1];
        row[2 * x + 2] = second[at];
        row[2 * x + 3] = second[at + 1];
        row[2 * x + 4] = third[at];
        row[2 * x + 5] = third[at + 1];
        row[2 * x + 6] = fourth[at];
        row[2 * x + 7] = fourth[at + 1];
      }
    }
    for (; x < plane.length; x++) {
      for (int i = 0; i < count; i++) {
        rows[i][2 * x] = plane[x][2 * (top + i)];
        rows[i][2 * x + 1] = plane[x][2 * (top + i) + 1];
      }
    }
  }
}
