package org.madworkbench.vector;

import java.util.function.IntFunction;
import org.madworkbench.tile.Span;

/**
 * One panel's elements, one for each column, in a flat array. A plane of these is too large for any
 * cache, so it is only ever read and written from front to back, which the processor foresees.
 *
 * <pre>
 * | real parts of the lanes | imaginary parts | padding | real parts | ...
 * 0                         lanes                       stride
 * </pre>
 */
final class PanelStore {
  private static final int DOUBLES_IN_A_CACHE_LINE = 8;

  private final int lanes;
  private final int stride;
  private final double[] values;

  /** Keeps the compiler from dropping the reads of {@link #prefetch}. */
  @SuppressWarnings("UnusedVariable")
  private double prefetched;

  PanelStore(int lanes, int columns) {
    this.lanes = lanes;
    // With a power of two, the columns of a lane would all compete for one set of the cache.
    stride = 2 * lanes | DOUBLES_IN_A_CACHE_LINE;
    values = new double[stride * columns];
  }

  void read(int position, double[] element) {
    System.arraycopy(values, position * stride, element, 0, lanes);
    System.arraycopy(values, position * stride + lanes, element, Lanes.MOST, lanes);
  }

  void write(int position, double[] element) {
    System.arraycopy(element, 0, values, position * stride, lanes);
    System.arraycopy(element, Lanes.MOST, values, position * stride + lanes, lanes);
  }

  /** Sets one lane at one position. */
  void set(int position, int lane, double real, double imaginary) {
    values[position * stride + lane] = real;
    values[position * stride + lanes + lane] = imaginary;
  }

  /** Transposes: lane j of {@code into.apply(i)} becomes lane i at the j-th of the positions. */
  void gather(Span positions, Span wanted, IntFunction<double[]> into) {
    prefetch(positions);
    int last = wanted.end() - 1;
    for (int lane = wanted.start(); lane <= last; lane += 4) {
      if (lane + 3 <= last) {
        gatherFour(
            positions.start() * stride + lane,
            positions.length(),
            into.apply(lane),
            into.apply(lane + 1),
            into.apply(lane + 2),
            into.apply(lane + 3));
      } else {
        for (int single = lane; single <= last; single++) {
          gatherOne(positions.start() * stride + single, positions.length(), into.apply(single));
        }
      }
    }
  }

  /** Java has no prefetch. One read from each cache line, in order, halves the time of a gather. */
  private void prefetch(Span positions) {
    double sum = 0;
    int end = positions.end() * stride;
    for (int at = positions.start() * stride; at < end; at += DOUBLES_IN_A_CACHE_LINE) {
      sum += values[at];
    }
    prefetched = sum;
  }

  private void gatherFour(int start, int count, double[] a, double[] b, double[] c, double[] d) {
    double[] from = values;
    int gap = lanes;
    int step = stride;
    for (int j = 0, at = start; j < count; j++, at += step) {
      d[j] = from[at + 3];
      a[j] = from[at];
      b[j] = from[at + 1];
      c[j] = from[at + 2];
      d[j + Lanes.MOST] = from[at + gap + 3];
      a[j + Lanes.MOST] = from[at + gap];
      b[j + Lanes.MOST] = from[at + gap + 1];
      c[j + Lanes.MOST] = from[at + gap + 2];
    }
  }

  private void gatherOne(int start, int count, double[] element) {
    for (int j = 0; j < count; j++) {
      element[j] = values[start + j * stride];
      element[j + Lanes.MOST] = values[start + j * stride + lanes];
    }
  }
}
