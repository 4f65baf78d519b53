package org.madworkbench.kernels.lab;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import org.madworkbench.kernels.runtime.BuildException;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.kernels.variant.Batch;
import org.madworkbench.kernels.variant.Settings;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.kernels.variant.VariantRunner;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.parallel.Workers;

/** Builds a variant, checks it against Java and, only if it agrees, times it. */
final class TestBench {
  private static final CellGrid AWKWARD = new CellGrid(101, 59);

  private final Context context;
  private final Programs programs;
  private final Samples awkward = new Samples(Workload.synthetic(AWKWARD));
  private final Samples samples;
  private final Duration budget;

  TestBench(Context context, Programs programs, Samples samples, Duration budget) {
    this.context = context;
    this.programs = programs;
    this.samples = samples;
    this.budget = budget;
  }

  Trial run(Variant variant, Settings settings) {
    return run(variant, settings, (trial, runner) -> trial);
  }

  /** Lets {@code further} go on with a variant that has passed, while its runner is open. */
  Trial run(Variant variant, Settings settings, BiFunction<Trial, VariantRunner, Trial> further) {
    Workers.checkCancelled();
    Trial trial = Trial.of(settings);
    try (VariantRunner runner =
        new VariantRunner(
            context,
            variant,
            settings,
            programs.open(context, variant.source(context.device(), settings)),
            true)) {
      trial =
          trial.built(new Trial.Build(runner.buildTime(), runner.wasCached(), runner.buildLog()));
      try (Batch small = awkward.batch(context, Math.max(2, settings.subbandsPerLaunch()));
          Batch batch = samples.batch(context, settings.subbandsPerLaunch())) {
        Optional<Samples.Difference> difference =
            awkward.firstDifference(runner, small).or(() -> samples.firstDifference(runner, batch));
        if (difference.isPresent()) {
          return trial.differed(difference.get());
        }
        trial = trial.timed(SubbandTime.measure(runner, batch, budget));
      }
      return further.apply(trial, runner);
    } catch (BuildException e) {
      return trial
          .built(new Trial.Build(Duration.ZERO, false, e.log()))
          .failed(String.valueOf(e.getMessage()));
    } catch (DeviceException e) {
      return trial.failed(String.valueOf(e.getMessage()));
    }
  }

  /** A challenger's trial and, if both it and the incumbent are right, their duel. */
  record Challenge(Trial trial, Optional<Duel> duel) {}

  Challenge challenge(
      Variant incumbent, Settings held, Variant challenger, Settings proposed, Duration length) {
    AtomicReference<Duel> duel = new AtomicReference<>();
    Trial trial =
        run(
            challenger,
            proposed,
            (passed, challenging) -> {
              run(
                  incumbent,
                  held,
                  (alsoPassed, defending) -> {
                    duel.set(alternate(defending, challenging, length));
                    return alsoPassed;
                  });
              return passed;
            });
    return new Challenge(trial, Optional.ofNullable(duel.get()));
  }

  private Duel alternate(VariantRunner incumbent, VariantRunner challenger, Duration length) {
    int held = incumbent.settings().subbandsPerLaunch();
    int proposed = challenger.settings().subbandsPerLaunch();
    // Where a buffer lies can be worth a few percent, so they share one if they can.
    try (Batch first = samples.batch(context, held);
        Batch second = proposed == held ? first : samples.batch(context, proposed)) {
      // The first run on a new batch also pays for its memory.
      SubbandTime.once(incumbent, first);
      SubbandTime.once(challenger, second);
      return Duel.of(
          () -> SubbandTime.once(incumbent, first),
          () -> SubbandTime.once(challenger, second),
          length);
    }
  }
}
