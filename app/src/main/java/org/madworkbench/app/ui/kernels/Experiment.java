package org.madworkbench.app.ui.kernels;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.madworkbench.app.lab.VariantRun;
import org.madworkbench.app.ui.kit.Job;
import org.madworkbench.kernels.lab.Contender;
import org.madworkbench.kernels.lab.Probe;
import org.madworkbench.kernels.lab.Programs;
import org.madworkbench.kernels.lab.SizeSweep;
import org.madworkbench.kernels.lab.Split;
import org.madworkbench.kernels.lab.Tuner;
import org.madworkbench.kernels.lab.TuningResult;
import org.madworkbench.kernels.lab.VariantReport;
import org.madworkbench.kernels.lab.Workload;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.variant.Tunings;

/** The tab's experiments. They run off the event thread, and need no screen. */
enum Experiment {
  VARIANTS(
      "Variants",
      "Run",
      "Checks each ticked variant against Java, then times one subband: upload, kernel, download"
          + " and the rest. A roofline and a timeline show why each is as fast as it is.",
      Findings.OfVariants.class) {
    @Override
    void run(Choices choices, Job.Progress progress, Consumer<Findings> found) {
      new VariantRun(
              choices.devices(),
              choices.ticked(),
              choices.input(),
              choices.threads(),
              choices.budget(),
              Optional.empty())
          .run(
              new VariantRun.Listener() {
                @Override
                public void starting(String step, int done, int steps) {
                  progress.report(step, done, steps);
                }

                @Override
                public void soFar(VariantReport report) {
                  found.accept(new Findings.OfVariants(report));
                }
              });
    }
  },

  SIZES(
      "Image Size",
      "Probe",
      "Times launches, transfers and whole pairs from 64x64 to 2048x2048, to show from which size"
          + " each engine wins. The hybrid engine uses the selected variant.",
      Findings.OfSizes.class) {
    @Override
    void run(Choices choices, Job.Progress progress, Consumer<Findings> found) {
      List<Probe.Cost> costs =
          choices.devices().stream()
              .flatMap(device -> Probe.run(device, choices.budget()).stream())
              .toList();
      List<Contender> engines =
          Contender.lineUp(choices.devices(), List.of(choices.selected()), choices.threads());
      List<Workload> workloads = SizeSweep.SIZES.stream().map(Workload::synthetic).toList();
      Consumer<SizeSweep> show = sweep -> found.accept(new Findings.OfSizes(sweep, costs));
      Consumer<String> steps = counting(progress, engines.size() * workloads.size());
      show.accept(SizeSweep.run(engines, workloads, choices.budget(), steps, show));
    }
  },

  TUNING(
      "Tuning",
      "Tune",
      "Searches the selected variant's settings on the first ticked device. If the fastest beats the"
          + " defaults again in alternating runs, it is kept for images of about this size.",
      Findings.OfTuning.class) {
    @Override
    void run(Choices choices, Job.Progress progress, Consumer<Findings> found) {
      Tuner tuner =
          new Tuner(
              Tunings.standard(),
              Programs.COMPILED,
              choices.wholeGrid(),
              choices.budget().dividedBy(3));
      Workload workload = choices.input().load();
      Consumer<TuningResult> show = result -> found.accept(new Findings.OfTuning(result));
      try (Context context = choices.firstDevice().open()) {
        show.accept(
            tuner.tune(
                context, choices.selected(), workload, next -> progress.report(next, 0, 0), show));
      }
    }
  },

  SPLIT(
      "CPU/Device Split",
      "Sweep",
      "Shares one pair's block statistics between Java and the selected variant on the first ticked"
          + " device, and compares each share with its model.",
      Findings.OfSplit.class) {
    @Override
    void run(Choices choices, Job.Progress progress, Consumer<Findings> found) {
      Workload workload = choices.input().load();
      try (Context context = choices.firstDevice().open()) {
        found.accept(
            new Findings.OfSplit(
                Split.run(
                    context,
                    choices.selected(),
                    choices.tuned(workload.grid()),
                    workload,
                    choices.threads(),
                    choices.budget(),
                    counting(progress, Split.POINTS))));
      }
    }
  };

  final String title;
  final String verb;
  final String purpose;
  final Class<? extends Findings> findings;

  Experiment(String title, String verb, String purpose, Class<? extends Findings> findings) {
    this.title = title;
    this.verb = verb;
    this.purpose = purpose;
    this.findings = findings;
  }

  /** Hands over all that it has found, each time that there is more. */
  abstract void run(Choices choices, Job.Progress progress, Consumer<Findings> found);

  /** As in {@code kernel-tuning.csv}. */
  String fileName(String extension) {
    return "kernel-" + name().toLowerCase(Locale.ROOT) + "." + extension;
  }

  private static Consumer<String> counting(Job.Progress progress, int steps) {
    int[] done = {0};
    return text -> progress.report(text, done[0]++, steps);
  }
}
