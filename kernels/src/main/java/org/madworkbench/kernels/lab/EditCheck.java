package org.madworkbench.kernels.lab;

import java.time.Duration;
import java.util.Optional;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.variant.Settings;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.mad.CellGrid;

/**
 * An edited variant built, checked against Java and timed beside its original.
 *
 * @param duel absent unless the variant is a user's, and both are right
 */
public record EditCheck(Variant variant, CellGrid grid, Trial trial, Optional<Duel> duel) {
  /** Both run with the same settings, so that only the source differs. */
  public static EditCheck run(
      Context context, Variant variant, Settings settings, Workload workload, Duration budget) {
    TestBench bench =
        new TestBench(context, Programs.COMPILED, new Samples(workload), budget.dividedBy(3));
    TestBench.Challenge outcome =
        variant.isOwn()
            ? bench.challenge(
                variant.original(), settings, variant, settings, budget.multipliedBy(2))
            : new TestBench.Challenge(bench.run(variant, settings), Optional.empty());
    return new EditCheck(variant, workload.grid(), outcome.trial(), outcome.duel());
  }

  /** A sentence on how it went. It judges the kernel's time, which is all that an edit changes. */
  public String verdict() {
    return trial
        .failure()
        .orElseGet(() -> "It agrees with Java." + duel.map(this::speed).orElse(""));
  }

  private String speed(Duel times) {
    Timing edit = times.challenger().kernel();
    Timing original = times.incumbent().kernel();
    String theirs = variant.original() + "'s";
    if (edit.beats(original)) {
      return " Its kernel is "
          + Timing.digits(original.median() / edit.median())
          + " times as fast as "
          + theirs
          + ".";
    } else if (original.beats(edit)) {
      return " Its kernel takes "
          + Timing.digits(edit.median() / original.median())
          + " times as long as "
          + theirs
          + ".";
    }
    return " Its kernel's time is within the spread of " + theirs + ".";
  }
}
