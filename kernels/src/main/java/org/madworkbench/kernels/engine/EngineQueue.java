package org.madworkbench.kernels.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.metric.Engine;
import org.madworkbench.metric.Footprint;
import org.madworkbench.metric.Measurement;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Selection;

/** One of the engines behind {@code auto}, with how fast it has been and how much it has to do. */
final class EngineQueue {
  /** First guesses at a queue's rate, which measurements of each metric then replace. */
  private static final double GPU_RATE = 1.0 / 160;

  private static final double CPU_RUNTIME_SPEEDUP = 3;

  /** A call to a device takes as long as this much more work would. */
  private static final double GPU_OVERHEAD = 0.08;

  private static final double CPU_OVERHEAD = 0.004;

  /** One slow call, perhaps a compile, raises the estimate by at most this factor. */
  private static final double MOST_SLOWDOWN = 1.25;

  /** Java's speed grows as this power of its threads, since they share the memory's bandwidth. */
  private static final double THREAD_SCALING = 0.7;

  /** A CPU runtime may hold a pair in both precisions. */
  private static final int CPU_RUNTIME_COPIES = 2;

  final String name;
  final Engine engine;
  final boolean sharesCores;
  private final Predicate<Metric> takes;

  /**
   * A rate is the queue's seconds for each second of a {@link Cost}, which is one Java thread's.
   */
  private final double firstRate;

  private final Map<Metric, Double> rates = new HashMap<>();

  /** For each metric, the fewest pixels that the device has had no room for. */
  private final Map<Metric, Long> refusedPixels = new HashMap<>();

  private double queuedSeconds;

  /** One metric of one pair. */
  record Task(Metric metric, int width, int height) {
    double work() {
      return metric.cost(width, height).seconds();
    }

    long pixels() {
      return (long) width * height;
    }
  }

  private EngineQueue(
      String name,
      MadEngine engine,
      boolean sharesCores,
      Predicate<Metric> takes,
      double firstRate) {
    this.takes = takes;
    this.name = name;
    this.engine = Engine.of(engine);
    this.sharesCores = sharesCores;
    this.firstRate = firstRate;
  }

  static EngineQueue java(MadEngine engine, int threads) {
    int cores = Math.min(threads, Runtime.getRuntime().availableProcessors());
    return new EngineQueue(
        "java", engine, true, metric -> true, 1 / Math.pow(cores, THREAD_SCALING));
  }

  static EngineQueue device(DeviceOffer device, MadEngine engine, EngineQueue java) {
    return new EngineQueue(
        device.name(),
        engine,
        device.sharesCores(),
        device::isWorthGiving,
        device.sharesCores() ? java.rate(Metrics.MAD) / CPU_RUNTIME_SPEEDUP : GPU_RATE);
  }

  /**
   * A CPU runtime's buffers lie outside the heap, where running out gets the process killed. The
   * heap's limit is our only word on how much memory this process may take.
   */
  boolean canHold(Task task) {
    return takes.test(task.metric) && !isRefused(task) && (!sharesCores || fitsInMemory(task));
  }

  private static boolean fitsInMemory(Task task) {
    Footprint footprint = new Footprint(Selection.requiring(List.of(task.metric)));
    return CPU_RUNTIME_COPIES * footprint.bytes(task.width, task.height)
        <= Runtime.getRuntime().maxMemory();
  }

  /** Takes no more tasks as large as this one. Returns false if that was known already. */
  synchronized boolean refuseFrom(Task task) {
    boolean known = isRefused(task);
    refusedPixels.merge(task.metric, task.pixels(), Math::min);
    return !known;
  }

  private synchronized boolean isRefused(Task task) {
    return task.pixels() >= refusedPixels.getOrDefault(task.metric, Long.MAX_VALUE);
  }

  /** How long a task would take with nothing ahead of it. */
  double secondsFor(Task task) {
    return rate(task.metric) * withOverhead(task);
  }

  /** How long until a task that joined now would be done. */
  synchronized double secondsUntilDone(Task task) {
    return queuedSeconds + secondsFor(task);
  }

  /** Counts a task as queued. The caller must {@link #run} it, with the seconds returned here. */
  synchronized double join(Task task) {
    double seconds = secondsFor(task);
    queuedSeconds += seconds;
    return seconds;
  }

  Measurement run(Task task, double joinedSeconds, Supplier<Measurement> work) {
    try {
      Measurement result = work.get();
      learn(task, result);
      return result;
    } finally {
      synchronized (this) {
        queuedSeconds -= joinedSeconds;
      }
    }
  }

  private double withOverhead(Task task) {
    return task.work() + (sharesCores ? CPU_OVERHEAD : GPU_OVERHEAD);
  }

  private synchronized double rate(Metric metric) {
    return rates.getOrDefault(metric, firstRate);
  }

  private synchronized void learn(Task task, Measurement result) {
    double rate = result.time().toNanos() / 1e9 / withOverhead(task);
    rates.put(task.metric, Math.min(rate, MOST_SLOWDOWN * rate(task.metric)));
  }
}
