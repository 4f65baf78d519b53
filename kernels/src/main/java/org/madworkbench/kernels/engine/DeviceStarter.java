package org.madworkbench.kernels.engine;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.metric.Metric;

/** Starts {@code auto}'s devices in the background, once there is enough work to pay for that. */
final class DeviceStarter implements AutoCloseable {
  /**
   * Another process may be compiling, so devices that were not ready are looked at again this
   * often.
   */
  private static final long LOOK_AGAIN_NANOS = 3_000_000_000L;

  private final Supplier<List<DeviceOffer>> finder;
  private final Set<Metric> metrics;
  private final StartupCosts costs;
  private final BiConsumer<DeviceOffer, MadEngine> started;
  private final BiConsumer<String, DeviceException> failed;
  private @Nullable List<DeviceOffer> candidates;
  private @Nullable Thread thread;
  private long foundAt;
  private long startedAt;
  private volatile boolean closed;
  private final AtomicBoolean lookedAhead = new AtomicBoolean();

  DeviceStarter(
      Supplier<List<DeviceOffer>> finder,
      Set<Metric> metrics,
      StartupCosts costs,
      BiConsumer<DeviceOffer, MadEngine> started,
      BiConsumer<String, DeviceException> failed) {
    this.finder = finder;
    this.metrics = metrics;
    this.costs = costs;
    this.started = started;
    this.failed = failed;
  }

  /**
   * Waits for the devices only if that is quicker than scoring the pair at hand in Java.
   *
   * @param jobSeconds Java's time for all the pairs so far and all that are expected
   * @param pairSeconds Java's time for the pair at hand
   */
  void consider(double jobSeconds, double pairSeconds) {
    Thread starting;
    synchronized (this) {
      // Short jobs do not even load OpenCL.
      if (closed || jobSeconds < costs.cached()) {
        return;
      }
      if (candidates == null
          || (isWaitingForCompiler() && System.nanoTime() - foundAt > LOOK_AGAIN_NANOS)) {
        candidates = find();
        foundAt = System.nanoTime();
      }
      List<DeviceOffer> found = candidates;
      double cost = found.stream().mapToDouble(costs::of).max().orElse(0);
      if (thread == null && !found.isEmpty() && jobSeconds >= cost) {
        thread = new Thread(() -> found.forEach(this::start), "iqa-device-start");
        thread.setDaemon(true);
        thread.start();
        startedAt = System.nanoTime();
      }
      // A compile may take any time, but a start from the cache gets nearer its end.
      boolean compiled = found.stream().allMatch(DeviceOffer::compiled);
      double spent = compiled ? (System.nanoTime() - startedAt) / 1e9 : 0;
      // A start that is overdue is still taken to have a quarter of its time to go.
      double remaining = Math.max(cost - spent, cost / 4);
      starting = pairSeconds >= remaining ? thread : null;
    }
    if (starting != null) {
      try {
        starting.join();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException();
      }
    }
  }

  /**
   * The same for work that is yet to come. It returns at once, since finding devices is slow too.
   */
  void considerAhead(double jobSeconds) {
    if (jobSeconds >= costs.cached() && !lookedAhead.getAndSet(true)) {
      Thread lookout = new Thread(() -> consider(jobSeconds, 0), "iqa-device-search");
      lookout.setDaemon(true);
      lookout.start();
    }
  }

  /** Whether the work so far would have started a device, had its programs been compiled. */
  synchronized boolean isWaitingForCompiler() {
    return thread == null
        && candidates != null
        && candidates.stream().anyMatch(device -> !device.compiled());
  }

  /** Waits for a start under way: a process that exits inside a driver's compiler can crash. */
  @Override
  public void close() {
    Thread starting;
    synchronized (this) {
      closed = true;
      starting = thread;
    }
    boolean interrupted = false;
    while (starting != null && starting.isAlive()) {
      starting.interrupt();
      try {
        starting.join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private List<DeviceOffer> find() {
    try {
      return finder.get();
    } catch (DeviceException e) {
      failed.accept("OpenCL", e);
      return List.of();
    }
  }

  private void start(DeviceOffer device) {
    try {
      if (!closed) {
        started.accept(device, DeviceCheck.passedInFull(device, metrics));
      }
    } catch (DeviceException e) {
      failed.accept(device.name(), e);
    } catch (CancellationException closing) {
      // The job ended first.
    } catch (RuntimeException | OutOfMemoryError | LinkageError e) {
      // Nobody else is on this thread to catch it.
      failed.accept(device.name(), new DeviceException("it could not start: " + e, e));
    }
  }
}
