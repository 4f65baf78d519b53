package org.madworkbench.kernels.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.madworkbench.image.Luma;
import org.madworkbench.kernels.runtime.CallGate;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.kernels.runtime.TooLargeException;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadResult;
import org.madworkbench.mad.PreparedReference;
import org.madworkbench.metric.Engine;
import org.madworkbench.metric.ImagePair;
import org.madworkbench.metric.MadMeter;
import org.madworkbench.metric.Measurement;
import org.madworkbench.metric.Meter;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Note;
import org.madworkbench.metric.OpaqueImage;
import org.madworkbench.parallel.Workers;

/**
 * Gives each metric of each pair to whichever engine would finish it first. It begins with Java
 * alone, adds devices when the job is long enough to pay for their start, and drops one that fails
 * without losing a pair.
 */
final class AutoEngine implements Engine {
  private final Set<Metric> deviceMetrics;
  private final EngineQueue java;
  private final DeviceStarter starter;
  private final List<EngineQueue> opened = new ArrayList<>();
  private final List<EngineQueue> working = new ArrayList<>();
  private final List<Note> pendingNotes = new ArrayList<>();
  private final Outlook outlook = new Outlook();

  /** Only {@code deviceMetrics} are ever given to a device, or count towards starting one. */
  AutoEngine(
      MadEngine java,
      int threads,
      Supplier<List<DeviceOffer>> devices,
      Set<Metric> deviceMetrics,
      StartupCosts costs) {
    this.deviceMetrics = deviceMetrics;
    this.java = EngineQueue.java(java, threads);
    starter = new DeviceStarter(devices, deviceMetrics, costs, this::add, this::report);
  }

  @Override
  public void expectPairs(int pairs) {
    outlook.expect(pairs);
  }

  @Override
  public void foresee(List<Metric> metrics, int width, int height) {
    for (Metric metric : metrics) {
      if (deviceMetrics.contains(metric)) {
        double seconds = java.secondsFor(new EngineQueue.Task(metric, width, height));
        starter.considerAhead(outlook.foresee(metric, seconds));
      }
    }
  }

  boolean missedADevice() {
    return starter.isWaitingForCompiler();
  }

  @Override
  public Meter open(Metric metric) {
    return deviceMetrics.contains(metric) ? new Dispatcher(metric) : java.engine.open(metric);
  }

  @Override
  public MadResult score(Luma reference, Luma distorted, Detail detail) {
    return MadMeter.toResult(pair(reference, distorted, detail).measurement(Metrics.MAD));
  }

  @Override
  public PreparedReference prepare(Luma reference) {
    CellGrid.of(reference);
    Meter meter = open(Metrics.MAD);
    meter.prepare(OpaqueImage.of(reference));
    return new PreparedReference() {
      @Override
      public MadResult score(Luma distorted, Detail detail) {
        return MadMeter.toResult(meter.measure(pair(reference, distorted, detail)));
      }

      @Override
      public void close() {
        meter.close();
      }
    };
  }

  private ImagePair pair(Luma reference, Luma distorted, Detail detail) {
    CellGrid.of(reference).requireSameSize(distorted);
    return ImagePair.on(
        this, OpaqueImage.of(reference), OpaqueImage.of(distorted), new Workers(1), detail);
  }

  @Override
  public void close() {
    starter.close();
    synchronized (this) {
      opened.forEach(queue -> queue.engine.close());
      opened.clear();
      working.clear();
    }
    java.engine.close();
  }

  private Measurement dispatch(EngineQueue.Task task, Function<EngineQueue, Measurement> work) {
    double seconds = java.secondsFor(task);
    starter.consider(outlook.add(task.metric(), seconds), seconds);
    while (true) {
      EngineQueue queue;
      double joined;
      synchronized (this) {
        queue = quickest(task);
        joined = queue.join(task);
      }
      try {
        return queue.run(task, joined, () -> work.apply(queue)).withNotes(takeNotes());
      } catch (DeviceException e) {
        if (queue.equals(java)) {
          throw e;
        }
        if (!(e instanceof TooLargeException)) {
          retire(queue, e);
        } else if (queue.refuseFrom(task)) {
          report(queue.name, e);
        }
      }
    }
  }

  private EngineQueue quickest(EngineQueue.Task task) {
    EngineQueue best = java;
    for (EngineQueue queue : working) {
      // Two engines on the same cores only slow each other down, so there the queue does not count.
      boolean quicker =
          queue.sharesCores
              ? queue.secondsFor(task) < best.secondsFor(task)
              : queue.secondsUntilDone(task) < best.secondsUntilDone(task);
      if (quicker && queue.canHold(task)) {
        best = queue;
      }
    }
    return best;
  }

  private synchronized void add(DeviceOffer device, MadEngine engine) {
    EngineQueue queue = EngineQueue.device(device, engine, java);
    opened.add(queue);
    working.add(queue);
  }

  /** Other calls may still be inside the engine, so it is closed only at the end. */
  private synchronized void retire(EngineQueue queue, DeviceException cause) {
    if (working.remove(queue)) {
      report(queue.name, cause);
    }
  }

  private synchronized void report(String device, DeviceException cause) {
    pendingNotes.add(
        new Note(Note.Kind.ENGINE, "java took over from " + device + ": " + cause.getMessage()));
  }

  private synchronized List<Note> takeNotes() {
    List<Note> notes = List.copyOf(pendingNotes);
    pendingNotes.clear();
    return notes;
  }

  /** Each engine opens its meter, and prepares the reference, when it is first given a pair. */
  private final class Dispatcher implements Meter {
    private final Metric metric;
    private final Map<EngineQueue, Meter> meters = new ConcurrentHashMap<>();
    private final CallGate gate = new CallGate("the reference");
    private volatile @Nullable OpaqueImage reference;

    Dispatcher(Metric metric) {
      this.metric = metric;
    }

    @Override
    public void prepare(OpaqueImage image) {
      reference = image;
    }

    @Override
    public Measurement measure(ImagePair pair) {
      EngineQueue.Task task = new EngineQueue.Task(metric, pair.width(), pair.height());
      return gate.call(
          () -> dispatch(task, queue -> meters.computeIfAbsent(queue, this::openOn).measure(pair)));
    }

    private Meter openOn(EngineQueue queue) {
      OpaqueImage image = reference;
      return image == null ? queue.engine.open(metric) : queue.engine.openPrepared(metric, image);
    }

    @Override
    public void close() {
      gate.close(
          () -> {
            meters.values().forEach(Meter::close);
            meters.clear();
          });
    }
  }
}
