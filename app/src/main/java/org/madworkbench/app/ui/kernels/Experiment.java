package org.madworkbench.app.ui.kernels;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.madworkbench.app.ui.kit.Job;
import org.madworkbench.kernels.lab.Contender;
import org.madworkbench.kernels.lab.Probe;
import org.madworkbench.kernels.lab.Programs;
import org.madworkbench.kernels.lab.SizeSweep;
import org.madworkbench.kernels.lab.Split;
import org.madworkbench.kernels.lab.Trial;
import org.madworkbench.kernels.lab.Tuner;
import org.madworkbench.kernels.lab.VariantBenchmark;
import org.madworkbench.kernels.lab.VariantResult;
import org.madworkbench.kernels.lab.Workload;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.variant.Settings;
import org.madworkbench.kernels.variant.Tunings;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.table.Row;

/** The tab's experiments. They run off the event thread, and need no screen. */
enum Experiment {
  VARIANTS(
      "Variants",
      "Run",
      "Checks each ticked variant against Java, then times one subband: upload, kernel, download"
          + " and the rest.") {
    @Override
    void run(Choices choices, Job.Progress progress, Consumer<Findings> found) {
      Workload workload = choices.input().load();
      int steps = 1 + choices.devices().size() * choices.ticked().size();
      progress.report("Timing Java", 0, steps);
      VariantBenchmark benchmark = new VariantBenchmark(workload, THREADS, choices.budget());
      List<VariantResult> results = new ArrayList<>();
      for (Device device : choices.devices()) {
        try (Context context = device.open()) {
          for (Variant variant : choices.ticked()) {
            progress.report("Timing " + variant, 1L + results.size(), steps);
            Settings settings = tuned(device, variant, workload);
            results.add(benchmark.run(context, variant, settings, Programs.COMPILED));
            found.accept(findings(List.copyOf(results), choices.devices().size() > 1));
          }
        }
      }
    }

    private Findings findings(List<VariantResult> results, boolean severalDevices) {
      return new Findings(
          () -> VariantChart.of(results, severalDevices),
          results.size(),
          results.stream().map(VariantResult::row).toList(),
          (severalDevices ? "device " : "") + VariantResult.BRIEF_COLUMNS,
          results.stream()
              .collect(
                  toMap(
                      VariantResult::variant,
                      r -> log(r.device(), r.trial()),
                      (a, b) -> a + "\n\n" + b)));
    }
  },

  SIZES(
      "Image Size",
      "Probe",
      "Times launches, transfers and whole pairs from 64x64 to 2048x2048, to show from which size"
          + " each engine wins. The hybrid engine uses the selected variant.") {
    @Override
    void run(Choices choices, Job.Progress progress, Consumer<Findings> found) {
      List<Row> costs =
          choices.devices().stream()
              .flatMap(device -> Probe.run(device, choices.budget()).stream())
              .map(Probe.Cost::row)
              .toList();
      List<Contender> engines =
          Contender.lineUp(choices.devices(), List.of(choices.selected()), THREADS);
      List<Workload> workloads = SizeSweep.SIZES.stream().map(Workload::synthetic).toList();
      Consumer<SizeSweep> show =
          sweep ->
              found.accept(
                  new Findings(
                      () -> CurveCharts.of(sweep),
                      0,
                      Stream.concat(sweep.rows().stream(), costs.stream()).toList(),
                      "measure engine device width height bytes median_ms spread_ms gb_per_s",
                      Map.of()));
      Consumer<String> steps = counting(progress, engines.size() * workloads.size());
      show.accept(SizeSweep.run(engines, workloads, choices.budget(), steps, show));
    }
  },

  TUNING(
      "Tuning",
      "Tune",
      "Searches the selected variant's settings on the first ticked device, and keeps the fastest"
          + " for images of about this size.") {
    @Override
    void run(Choices choices, Job.Progress progress, Consumer<Findings> found) {
      Tuner tuner =
          new Tuner(
              Tunings.standard(),
              Programs.COMPILED,
              choices.wholeGrid(),
              choices.budget().dividedBy(3));
      Workload workload = choices.input().load();
      try (Context context = choices.firstDevice().open()) {
        Tuner.Result result =
            tuner.tune(
                context,
                choices.selected(),
                workload,
                next -> progress.report("Trying " + next, 0, 0));
        found.accept(
            new Findings(
                () -> TuningChart.of(result),
                TuningChart.rows(result),
                result.rows(),
                Tuner.Result.BRIEF_COLUMNS + " best",
                Map.of(
                    result.variant(),
                    log(result.device(), result.best().orElse(result.trials().get(0))))));
      }
    }
  },

  SPLIT(
      "CPU/Device Split",
      "Sweep",
      "Shares one pair's block statistics between Java and the selected variant on the first ticked"
          + " device, and compares each share with its model.") {
    @Override
    void run(Choices choices, Job.Progress progress, Consumer<Findings> found) {
      Workload workload = choices.input().load();
      Variant variant = choices.selected();
      try (Context context = choices.firstDevice().open()) {
        Settings settings = tuned(context.device(), variant, workload);
        Split split =
            Split.run(
                context,
                variant,
                settings,
                workload,
                THREADS,
                choices.budget(),
                counting(progress, Split.POINTS));
        found.accept(
            new Findings(
                () -> CurveCharts.of(split), 0, split.rows(), Split.BRIEF_COLUMNS, Map.of()));
      }
    }
  };

  private static final int THREADS = Runtime.getRuntime().availableProcessors();

  final String title;
  final String verb;
  final String purpose;

  Experiment(String title, String verb, String purpose) {
    this.title = title;
    this.verb = verb;
    this.purpose = purpose;
  }

  /** Hands over all that it has found, each time that there is more. */
  abstract void run(Choices choices, Job.Progress progress, Consumer<Findings> found);

  private static Settings tuned(Device device, Variant variant, Workload workload) {
    return Tunings.standard().choose(device, variant, workload.grid()).settings();
  }

  private static Consumer<String> counting(Job.Progress progress, int steps) {
    int[] done = {0};
    return text -> progress.report(text, done[0]++, steps);
  }

  private static String log(Device device, Trial trial) {
    return Stream.concat(
            Stream.of(device.name() + ", " + trial.settings()),
            Stream.concat(
                trial.build().map(Trial.Build::describe).stream(), trial.failure().stream()))
        .collect(joining("\n"));
  }
}
