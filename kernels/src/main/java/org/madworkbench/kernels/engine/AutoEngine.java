package org.madworkbench.kernels.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.madworkbench.image.Luma;
import org.madworkbench.kernels.runtime.CallGate;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadResult;
import org.madworkbench.mad.PreparedReference;

/**
 * Gives each pair to whichever engine would finish it first. It begins with Java alone, adds
 * devices when the job is long enough to pay for their start, and drops one that fails without
 * losing a pair.
 */
final class AutoEngine implements MadEngine {
  private final Lane java;
  private final DeviceStarter starter;
  private final List<Lane> opened = new ArrayList<>();
  private final List<Lane> working = new ArrayList<>();
  private final List<String> pendingNotes = new ArrayList<>();
  private int expectedPairs;
  private double secondsSoFar;

  AutoEngine(MadEngine java, int threads, Supplier<List<Candidate>> devices, StartupCosts costs) {
    this.java = Lane.java(java, threads);
    starter = new DeviceStarter(devices, costs, this::add, this::report);
  }

  @Override
  public synchronized void expectPairs(int pairs) {
    expectedPairs = pairs;
  }

  @Override
  public MadResult score(Luma reference, Luma distorted, Detail detail) {
    return dispatch(
        CellGrid.of(reference), distorted, lane -> lane.engine.score(reference, distorted, detail));
  }

  /** Each engine prepares the reference when it is first given one of its pairs. */
  @Override
  public PreparedReference prepare(Luma reference) {
    CellGrid grid = CellGrid.of(reference);
    Map<Lane, PreparedReference> prepared = new ConcurrentHashMap<>();
    CallGate gate = new CallGate("the reference");
    return new PreparedReference() {
      @Override
      public MadResult score(Luma distorted, Detail detail) {
        return gate.call(
            () -> dispatch(grid, distorted, lane -> on(lane).score(distorted, detail)));
      }

      private PreparedReference on(Lane lane) {
        return prepared.computeIfAbsent(lane, first -> lane.engine.prepare(reference));
      }

      @Override
      public void close() {
        gate.close(
            () -> {
              prepared.values().forEach(PreparedReference::close);
              prepared.clear();
            });
      }
    };
  }

  @Override
  public void close() {
    starter.close();
    synchronized (this) {
      opened.forEach(lane -> lane.engine.close());
      opened.clear();
      working.clear();
    }
    java.engine.close();
  }

  private MadResult dispatch(CellGrid grid, Luma distorted, Function<Lane, MadResult> pair) {
    grid.requireSameSize(distorted);
    long pixels = Lane.effectivePixels(grid);
    double pairSeconds = java.secondsFor(pixels);
    starter.consider(count(pairSeconds), pairSeconds);
    while (true) {
      Lane lane = joinQuickest(grid, pixels);
      try {
        return withPendingNotes(lane.run(pixels, () -> pair.apply(lane)));
      } catch (DeviceException e) {
        if (lane.equals(java)) {
          throw e;
        }
        retire(lane, e);
      }
    }
  }

  /** Returns Java's time for the whole job. Past work counts too, as a sign of more to come. */
  private synchronized double count(double pairSeconds) {
    expectedPairs = Math.max(0, expectedPairs - 1);
    secondsSoFar += pairSeconds;
    return secondsSoFar + expectedPairs * pairSeconds;
  }

  private synchronized Lane joinQuickest(CellGrid grid, long pixels) {
    Lane best = java;
    for (Lane lane : working) {
      // Two engines on the same cores only slow each other down, so there the queue does not count.
      boolean quicker =
          lane.sharesCores
              ? lane.secondsFor(pixels) < best.secondsFor(pixels)
              : lane.secondsUntilDone(pixels) < best.secondsUntilDone(pixels);
      if (quicker && lane.canHold(grid.pixels())) {
        best = lane;
      }
    }
    best.join(pixels);
    return best;
  }

  private synchronized void add(Candidate device, MadEngine engine) {
    Lane lane = Lane.device(device, engine, java);
    opened.add(lane);
    working.add(lane);
  }

  /** Other calls may still be inside the engine, so it is closed only at the end. */
  private synchronized void retire(Lane lane, DeviceException cause) {
    if (working.remove(lane)) {
      report(lane.name, cause);
    }
  }

  private synchronized void report(String device, DeviceException cause) {
    pendingNotes.add("java took over from " + device + ": " + cause.getMessage());
  }

  private synchronized MadResult withPendingNotes(MadResult result) {
    if (pendingNotes.isEmpty()) {
      return result;
    }
    List<String> notes = new ArrayList<>(result.notes());
    notes.addAll(pendingNotes);
    pendingNotes.clear();
    return new MadResult(
        result.scores(), result.maps(), result.timings(), result.engine(), List.copyOf(notes));
  }
}
