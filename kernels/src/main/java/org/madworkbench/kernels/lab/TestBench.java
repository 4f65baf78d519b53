package org.madworkbench.kernels.lab;

import java.time.Duration;
import java.util.Optional;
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
    Trial trial = new Trial(settings, Optional.empty(), Optional.empty(), Optional.empty());
    try (VariantRunner runner =
        new VariantRunner(
            context,
            variant,
            settings,
            programs.open(context, variant.source(context.device(), settings)),
            true)) {
      trial = built(settings, runner.buildTime(), runner.wasCached(), runner.buildLog());
      try (Batch small = awkward.batch(context, Math.max(2, settings.subbandsPerLaunch()));
          Batch batch = samples.batch(context, settings.subbandsPerLaunch())) {
        Optional<String> difference =
            awkward.firstDifference(runner, small).or(() -> samples.firstDifference(runner, batch));
        if (difference.isPresent()) {
          return trial.failed(difference.get());
        }
        SubbandTime time = SubbandTime.measure(runner, batch, budget);
        trial = new Trial(settings, Optional.of(time), Optional.empty(), trial.build());
      }
      return further.apply(trial, runner);
    } catch (BuildException e) {
      return built(settings, Duration.ZERO, false, e.log()).failed(String.valueOf(e.getMessage()));
    } catch (DeviceException e) {
      return trial.failed(String.valueOf(e.getMessage()));
    }
  }

  private static Trial built(Settings settings, Duration time, boolean cached, String log) {
    Trial.Build build = new Trial.Build(time, cached, log);
    return new Trial(settings, Optional.empty(), Optional.empty(), Optional.of(build));
  }
}
