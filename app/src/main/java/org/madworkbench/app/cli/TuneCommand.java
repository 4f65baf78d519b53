package org.madworkbench.app.cli;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.madworkbench.kernels.lab.Programs;
import org.madworkbench.kernels.lab.Timing;
import org.madworkbench.kernels.lab.Trial;
import org.madworkbench.kernels.lab.Tuner;
import org.madworkbench.kernels.lab.TuningResult;
import org.madworkbench.kernels.lab.Workload;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.variant.SizeClass;
import org.madworkbench.kernels.variant.Tunings;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.mad.CellGrid;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code iqa tune}. */
@Command(
    name = "tune",
    header = "Find and keep a kernel's fastest settings on this device.",
    description = {
      "Tries work-group sizes, vector widths, unroll factors and subbands per launch, and checks"
          + " each result against Java. By default it tunes tiled for small, medium and large"
          + " images. A winner is stored only if it beats the defaults again, in alternating runs and"
          + " by more than the spread. The hybrid engine and 'iqa bench' use what it stores."
    },
    sortOptions = false)
final class TuneCommand implements Callable<Integer> {
  @Option(
      names = "--grid",
      order = 20,
      description = "Try every combination, instead of one setting after another.")
  boolean wholeGrid;

  @Mixin LabOptions options;
  @Mixin FormatOption format;
  @Mixin Terminal terminal;

  @Override
  public Integer call() {
    List<Variant> variants = options.variantsOrStandard();
    List<CellGrid> sizes =
        options.sizes().isEmpty()
            ? Arrays.stream(SizeClass.values()).map(SizeClass::typical).toList()
            : options.sizes();
    Duration budget = options.budget(Tuner.BUDGET);
    Tuner tuner = new Tuner(Tunings.standard(), Programs.COMPILED, wholeGrid, budget);
    LabReport report = new LabReport(format, terminal);
    boolean allTuned = true;
    boolean anyStored = false;
    try (Context context = options.device().open()) {
      for (CellGrid size : sizes) {
        Workload workload = Workload.synthetic(size);
        for (Variant variant : variants) {
          TuningResult result = tune(tuner, context, variant, workload);
          report.add(
              variant + " at " + size + " on " + context.device().name() + ", ms per subband",
              result.rows(),
              TuningResult.BRIEF_COLUMNS);
          report.conclude(List.of(result.verdict()));
          allTuned &= result.best().isPresent();
          anyStored |= result.stored().isPresent();
        }
      }
    }
    report.finish();
    if (anyStored) {
      terminal.note("Stored in " + tuner.tunings().file());
    }
    return allTuned ? ExitCode.DONE : ExitCode.DEVICE_OR_OUTPUT;
  }

  private TuningResult tune(Tuner tuner, Context context, Variant variant, Workload workload) {
    try (StatusLine status = new StatusLine(terminal)) {
      // A trial's time stays on the line while the next one runs.
      return tuner.tune(
          context, variant, workload, next -> {}, soFar -> status.show(latest(soFar)));
    }
  }

  private static String latest(TuningResult soFar) {
    Trial trial = soFar.trials().get(soFar.trials().size() - 1);
    return soFar.variant()
        + " "
        + soFar.grid()
        + " "
        + trial.settings()
        + ": "
        + trial.time().map(time -> Timing.text(time.wall().median())).orElse("failed");
  }
}
