package org.madworkbench.mad;

import java.util.concurrent.atomic.LongAdder;
import java.util.function.IntConsumer;
import org.jtransforms.fft.DoubleFFT_1D;
import org.visnow.jlargearrays.ConcurrencyUtils;

/**
 * The row and column passes of a 2-D DFT, kept apart so that callers can fuse their own work into
 * them. Nothing is scaled.
 *
 * <p>A plane is {@code [x][2y + part]}: columns of interleaved complex values. Rows exist only a
 * band at a time. All threads share one plane, so memory does not grow with the number of cores.
 */
final class Fourier {
  /** Rows moved at once: whole tiles, and two cache lines of each column. */
  static final int BAND = 8;

  /** Less work than this is not worth handing to another thread. */
  private static final int POINTS_PER_TASK = 4096;

  static {
    // We spread whole transforms over the cores; its threads would only compete with ours.
    ConcurrencyUtils.setNumberOfThreads(1);
  }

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
  private final DoubleFFT_1D rowTransform;
  private final DoubleFFT_1D columnTransform;
  private final double[][][] bands;

  Fourier(CellGrid grid, Workers workers) {
    width = grid.width();
    height = grid.height();
    this.workers = workers;
    rowTransform = new DoubleFFT_1D(width);
    columnTransform = width == height ? rowTransform : new DoubleFFT_1D(height);
    bands = new double[workers.threads()][][];
  }

  double[][] newPlane() {
    return new double[width][2 * height];
  }

  void forwardRows(RowSource source, double[][] plane) {
    forEachBand(
        (top, count, rows) -> {
          for (int i = 0; i < count; i++) {
            source.read(top + i, rows[i]);
            rowTransform.complexForward(rows[i]);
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
            rowTransform.complexInverse(rows[i], false);
          }
          long transformed = System.nanoTime();
          sink.accept(top, count, rows);
          transformNanos.add(transformed - start);
          sinkNanos.add(System.nanoTime() - transformed);
        });
    return sinkNanos.doubleValue() / Math.max(1, sinkNanos.sum() + transformNanos.sum());
  }

  void forEachColumn(IntConsumer body) {
    int perTask = Math.max(1, POINTS_PER_TASK / height);
    workers.forEach(
        (width + perTask - 1) / perTask,
        task -> {
          for (int x = task * perTask; x < Math.min(width, (task + 1) * perTask); x++) {
            body.accept(x);
          }
        });
  }

  void forwardColumn(double[] column) {
    columnTransform.complexForward(column);
  }

  void inverseColumn(double[] column) {
    columnTransform.complexInverse(column, false);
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

  /** Four rows at a time, which is one cache line of each column. */
  private static void gather(double[][] plane, int top, int count, double[][] rows) {
    int i = 0;
    for (; i + 4 <= count; i += 4) {
      double[] first = rows[i];
      double[] second = rows[i + 1];
      double[] third = rows[i + 2];
      double[] fourth = rows[i + 3];
      int at = 2 * (top + i);
      for (int x = 0; x < plane.length; x++) {
        double[] column = plane[x];
        first[2 * x] = column[at];
        first[2 * x + 1] = column[at + 1];
        second[2 * x] = column[at + 2];
        second[2 * x + 1] = column[at + 3];
        third[2 * x] = column[at + 4];
        third[2 * x + 1] = column[at + 5];
        fourth[2 * x] = column[at + 6];
        fourth[2 * x + 1] = column[at + 7];
      }
    }
    for (; i < count; i++) {
      for (int x = 0; x < plane.length; x++) {
        rows[i][2 * x] = plane[x][2 * (top + i)];
        rows[i][2 * x + 1] = plane[x][2 * (top + i) + 1];
      }
    }
  }
}
