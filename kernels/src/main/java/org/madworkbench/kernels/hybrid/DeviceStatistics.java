package org.madworkbench.kernels.hybrid;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.variant.Knob;
import org.madworkbench.kernels.variant.Settings;
import org.madworkbench.kernels.variant.Tunings;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.kernels.variant.VariantRunner;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.CellStatistics;
import org.madworkbench.mad.Stage;
import org.madworkbench.mad.StageClock;
import org.madworkbench.mad.StatisticsStage;
import org.madworkbench.mad.Subband;
import org.madworkbench.mad.Subbands;

/** Block statistics on a device. Double buffered: Java fills one batch while the other runs. */
final class DeviceStatistics implements StatisticsStage {
  /** Beyond the two most recent, idle batches go once they hold this many pixels between them. */
  private static final long KEPT_PIXELS = 8_000_000;

  private static final int KEPT_BATCHES = 32;

  private final Context context;
  private final Variant variant;
  private final Function<CellGrid, Tunings.Choice> tuning;
  private final Function<Settings, VariantRunner> compiler;
  private final DeviceThread device = new DeviceThread();
  private final Deque<StagedBatch> idle = new ArrayDeque<>();

  private final Set<String> kernelNames = ConcurrentHashMap.newKeySet();

  /** Touched only on the device's thread. */
  private final Map<Settings, VariantRunner> runners = new HashMap<>();

  DeviceStatistics(
      Context context,
      Variant variant,
      Function<CellGrid, Tunings.Choice> tuning,
      Function<Settings, VariantRunner> compiler) {
    this.context = context;
    this.variant = variant;
    this.tuning = tuning;
    this.compiler = compiler;
  }

  /** The names of the kernels that have run. */
  Set<String> kernelNames() {
    return Set.copyOf(kernelNames);
  }

  List<String> notes(CellGrid grid) {
    List<String> notes = new ArrayList<>();
    variant
        .transport(context.device())
        .ifPresent(transport -> notes.add(variant + " ran over " + transport.label()));
    tuning.apply(grid).problem().ifPresent(notes::add);
    return notes;
  }

  @Override
  public void measure(List<Subbands> images, StageClock clock, Receiver receiver) {
    CellGrid grid = images.get(0).grid();
    Settings settings = tuning.apply(grid).settings();
    int perLaunch = settings.subbandsPerLaunch();
    int launches = Subband.ALL.size() * images.size() / perLaunch;
    List<StagedBatch> buffers = new ArrayList<>();
    try (DeviceThread.Tasks jobs = device.tasks()) {
      while (buffers.size() < 2) {
        buffers.add(borrow(grid, perLaunch));
      }
      List<CellStatistics> measured =
          images.stream().map(image -> CellStatistics.allocate(grid.cells())).toList();
      clock.lap(Stage.PLANNING);
      // Planes count through the images of the first subband, then those of the second.
      for (int launch = 0; launch <= launches; launch++) {
        if (launch < launches) {
          StagedBatch staged = buffers.get(launch % 2);
          for (int slot = 0, plane = launch * perLaunch; slot < perLaunch; slot++, plane++) {
            staged.fill(
                slot, images.get(plane % images.size()), Subband.ALL.get(plane / images.size()));
          }
          clock.lap(Stage.FILTERING);
          jobs.send(() -> runner(settings).run(staged.batch()));
        }
        if (launch > 0) {
          jobs.awaitOldest();
          StagedBatch staged = buffers.get((launch - 1) % 2);
          for (int slot = 0, plane = (launch - 1) * perLaunch; slot < perLaunch; slot++, plane++) {
            staged.collect(slot, measured.get(plane % images.size()));
            if ((plane + 1) % images.size() == 0) {
              receiver.accept(Subband.ALL.get(plane / images.size()), measured);
            }
          }
          clock.lap(Stage.STATISTICS);
        }
      }
    } finally {
      buffers.forEach(this::giveBack);
    }
  }

  private VariantRunner runner(Settings settings) {
    VariantRunner runner =
        runners.computeIfAbsent(
            settings.with(Knob.SUBBANDS_PER_LAUNCH, 0), key -> compiler.apply(settings));
    kernelNames.addAll(runner.kernelNames());
    return runner;
  }

  private synchronized StagedBatch borrow(CellGrid grid, int subbands) {
    for (StagedBatch staged : idle) {
      if (staged.batch().grid().equals(grid) && staged.batch().subbands() == subbands) {
        idle.remove(staged);
        return staged;
      }
    }
    evict(0);
    return new StagedBatch(context, grid, subbands);
  }

  private synchronized void giveBack(StagedBatch staged) {
    idle.addFirst(staged);
    evict(2);
  }

  private void evict(int spared) {
    while (idle.size() > spared
        && (idle.size() > KEPT_BATCHES
            || idle.stream().mapToLong(StagedBatch::pixels).sum() > KEPT_PIXELS)) {
      idle.removeLast().close();
    }
  }

  @Override
  public void close() {
    device.close();
    synchronized (this) {
      idle.forEach(StagedBatch::close);
      idle.clear();
    }
  }
}
