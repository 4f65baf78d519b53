package org.madworkbench.kernels.lab;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.madworkbench.parallel.Workers;

/**
 * Two kernels timed in alternating runs. A clock that ramps up or a neighbour that wakes then slows
 * both alike, which it does not when one is timed after the other.
 */
public record Duel(Side incumbent, Side challenger) {
  /** With fewer runs, an interquartile range says too little. */
  static final int FEWEST_ROUNDS = 9;

  /** The wall clock and the kernel's own time, for one subband. */
  public record Side(Timing wall, Timing kernel) {
    private static Side of(List<SubbandTime> runs) {
      return new Side(
          Timing.summarise(runs.stream().map(run -> run.wall().median()).toList()),
          Timing.summarise(runs.stream().map(SubbandTime::kernel).toList()));
    }
  }

  /** Each supplier makes one run, and is warm already. */
  static Duel of(
      Supplier<SubbandTime> incumbent, Supplier<SubbandTime> challenger, Duration length) {
    List<Supplier<SubbandTime>> sides = List.of(incumbent, challenger);
    List<List<SubbandTime>> runs = List.of(new ArrayList<>(), new ArrayList<>());

    long start = System.nanoTime();
    for (int round = 0;
        round < FEWEST_ROUNDS || System.nanoTime() - start < length.toNanos();
        round++) {
      Workers.checkCancelled();
      // They take turns at going first.
      for (int side : List.of(round % 2, 1 - round % 2)) {
        runs.get(side).add(sides.get(side).get());
      }
    }
    return new Duel(Side.of(runs.get(0)), Side.of(runs.get(1)));
  }
}
