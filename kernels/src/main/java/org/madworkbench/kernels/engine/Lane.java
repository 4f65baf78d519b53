package org.madworkbench.kernels.engine;

import java.time.Duration;
import java.util.function.Supplier;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.Lengths;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadResult;
import org.madworkbench.mad.Stage;

/** One of the engines behind {@code auto}, with how fast it has been and how much it has to do. */
final class Lane {
  /** First guesses at seconds per pixel, which measurements then replace. */
  private static final double ONE_JAVA_THREAD = 8e-7;

  private static final double GPU = 5e-9;
  private static final double CPU_RUNTIME_SPEEDUP = 4;

  /** A call to a device takes as long as this many more pixels would. */
  private static final long GPU_OVERHEAD = 100_000;

  private static final long CPU_OVERHEAD = 5_000;

  /** One slow call, perhaps a compile, raises the estimate by at most this factor. */
  private static final double MOST_SLOWDOWN = 1.25;

  /** With both precisions in use, and a margin. */
  private static final long CPU_RUNTIME_BYTES_PER_PIXEL = 256;

  private static final int LARGEST_EASY_PRIME = 13;

  final String name;
  final MadEngine engine;
  final boolean sharesCores;
  private final long overheadPixels;
  private double secondsPerPixel;
  private long queuedPixels;

  private Lane(String name, MadEngine engine, boolean sharesCores, double secondsPerPixel) {
    this.name = name;
    this.engine = engine;
    this.sharesCores = sharesCores;
    this.secondsPerPixel = secondsPerPixel;
    overheadPixels = sharesCores ? CPU_OVERHEAD : GPU_OVERHEAD;
  }

  /** Memory bandwidth keeps Java from gaining in full from each thread. */
  static Lane java(MadEngine engine, int threads) {
    int cores = Math.min(threads, Runtime.getRuntime().availableProcessors());
    return new Lane("java", engine, true, ONE_JAVA_THREAD / Math.pow(cores, 0.7));
  }

  static Lane device(Candidate device, MadEngine engine, Lane java) {
    return new Lane(
        device.name(),
        engine,
        device.sharesCores(),
        device.sharesCores() ? java.rate() / CPU_RUNTIME_SPEEDUP : GPU);
  }

  /**
   * A CPU runtime's buffers lie outside the heap, where running out gets the process killed. The
   * heap's limit is our only word on how much memory this process may take.
   */
  boolean canHold(long pixels) {
    return !sharesCores || pixels * CPU_RUNTIME_BYTES_PER_PIXEL <= Runtime.getRuntime().maxMemory();
  }

  /** The pixels of an easy size that would take as long. Times are reckoned in these. */
  static long effectivePixels(CellGrid grid) {
    return grid.pixels() * (transformCost(grid.width()) + transformCost(grid.height())) / 2;
  }

  /** A length with a large prime factor takes every engine about three times as long. */
  private static int transformCost(int length) {
    return Lengths.largestPrimeFactor(length) <= LARGEST_EASY_PRIME ? 1 : 3;
  }

  /** How long a pair would take with nothing ahead of it. */
  double secondsFor(long pixels) {
    return rate() * (pixels + overheadPixels);
  }

  /** How long until a pair that joined now would be done. */
  synchronized double secondsUntilDone(long pixels) {
    return secondsFor(queuedPixels + pixels);
  }

  /** Counts a pair as queued. Each call must be followed by one to {@link #run}. */
  synchronized void join(long pixels) {
    queuedPixels += pixels + overheadPixels;
  }

  MadResult run(long pixels, Supplier<MadResult> pair) {
    try {
      MadResult result = pair.get();
      learn(result, pixels + overheadPixels);
      return result;
    } finally {
      synchronized (this) {
        queuedPixels -= pixels + overheadPixels;
      }
    }
  }

  private synchronized double rate() {
    return secondsPerPixel;
  }

  private synchronized void learn(MadResult result, long pixels) {
    Duration work = Duration.ZERO;
    for (Stage stage : result.timings().keySet()) {
      if (stage != Stage.PLANNING) {
        work = work.plus(result.timings().getOrDefault(stage, Duration.ZERO));
      }
    }
    secondsPerPixel = Math.min(work.toNanos() / 1e9 / pixels, MOST_SLOWDOWN * secondsPerPixel);
  }
}
