package org.madworkbench.kernels.variant;

import java.time.Duration;
import java.util.function.LongSupplier;
import org.madworkbench.parallel.Workers;

/**
 * Cuts work into launches short enough to cancel between, and for a display driver's watchdog. It
 * learns the pace as it goes, so a fast kernel soon runs in one piece.
 */
final class Slicer {
  static final long TARGET_NANOS = Duration.ofMillis(100).toNanos();
  private static final int MOST_GROWTH = 16;

  /** Does the units from {@code first} up to {@code end}, and waits for them. */
  @FunctionalInterface
  interface Work {
    void run(int first, int end);
  }

  private final int least;
  private final LongSupplier clock;
  private int slice;

  Slicer(int firstSlice, LongSupplier clock) {
    this.least = firstSlice;
    this.clock = clock;
    slice = firstSlice;
  }

  void run(int units, Work work) {
    for (int first = 0; first < units; ) {
      Workers.checkCancelled();
      int count = Math.min(slice, units - first);
      long start = clock.getAsLong();
      work.run(first, first + count);
      double headroom = TARGET_NANOS / (clock.getAsLong() - start + 1.0);
      int fitting = (int) Math.max(least, count * Math.min(headroom, MOST_GROWTH));
      // A short remainder that was quick says little about the pace.
      slice = headroom < 1 ? fitting : Math.max(slice, fitting);
      first += count;
    }
  }
}
