package org.madworkbench.kernels.hybrid;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

/** Block statistics on a device. Two trays take turns: Java fills one while the other is away. */
final class DeviceStatistics implements StatisticsStage {
  /** Beyond the two most recent, idle trays go once they hold this many pixels between them. */
  private static final long KEPT_PIXELS = 8_000_000;

  private static final int KEPT_TRAYS = 32;

  private final Context context;
  private final Variant variant;
  private final Function<CellGrid, Tunings.Choice> tuning;
  private final Function<Settings, VariantRunner> compiler;
  private final DeviceThread device = new DeviceThread();
  private final Deque<Tray> idle = new ArrayDeque<>();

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
    List<Tray> trays = new ArrayList<>();
    try (DeviceThread.Errands errands = device.errands()) {
      while (trays.size() < 2) {
        trays.add(borrow(grid, perLaunch));
      }
      List<CellStatistics> measured =
          images.stream().map(image -> CellStatistics.allocate(grid.cells())).toList();
      clock.lap(Stage.PLANNING);
      // Planes count through the images of the first subband, then those of the second.
      for (int launch = 0; launch <= launches; launch++) {
        if (launch < launches) {
          Tray tray = trays.get(launch % 2);
          for (int slot = 0, plane = launch * perLaunch; slot < perLaunch; slot++, plane++) {
            tray.fill(
                slot, images.get(plane % images.size()), Subband.ALL.get(plane / images.size()));
          }
          clock.lap(Stage.FILTERING);
          errands.send(() -> runner(settings).run(tray.batch()));
        }
        if (launch > 0) {
          errands.awaitOldest();
          Tray tray = trays.get((launch - 1) % 2);
          for (int slot = 0, plane = (launch - 1) * perLaunch; slot < perLaunch; slot++, plane++) {
            tray.collect(slot, measured.get(plane % images.size()));
            if ((plane + 1) % images.size() == 0) {
              receiver.accept(Subband.ALL.get(plane / images.size()), measured);
            }
          }
          clock.lap(Stage.STATISTICS);
        }
      }
    } finally {
      trays.forEach(this::giveBack);
    }
  }

  private VariantRunner runner(Settings settings) {
    return runners.computeIfAbsent(
        settings.with(Knob.SUBBANDS_PER_LAUNCH, 0), key -> compiler.apply(settings));
  }

  private synchronized Tray borrow(CellGrid grid, int subbands) {
    for (Tray tray : idle) {
      if (tray.batch().grid().equals(grid) && tray.batch().subbands() == subbands) {
        idle.remove(tray);
        return tray;
      }
    }
    evict(0);
    return new Tray(context, grid, subbands);
  }

  private synchronized void giveBack(Tray tray) {
    idle.addFirst(tray);
    evict(2);
  }

  private void evict(int spared) {
    while (idle.size() > spared
        && (idle.size() > KEPT_TRAYS
            || idle.stream().mapToLong(Tray::pixels).sum() > KEPT_PIXELS)) {
      idle.removeLast().close();
    }
  }

  @Override
  public void close() {
    device.close();
    synchronized (this) {
      idle.forEach(Tray::close);
      idle.clear();
    }
  }
}
