package org.madworkbench.app.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.madworkbench.app.lab.LabInput;
import org.madworkbench.app.lab.VariantRun;
import org.madworkbench.io.InputException;
import org.madworkbench.kernels.engine.EngineKind;
import org.madworkbench.kernels.lab.Contender;
import org.madworkbench.kernels.lab.Energy;
import org.madworkbench.kernels.lab.PairBenchmark;
import org.madworkbench.kernels.lab.PowerSensor;
import org.madworkbench.kernels.lab.Probe;
import org.madworkbench.kernels.lab.Programs;
import org.madworkbench.kernels.lab.SizeSweep;
import org.madworkbench.kernels.lab.Split;
import org.madworkbench.kernels.lab.Trial;
import org.madworkbench.kernels.lab.VariantBenchmark;
import org.madworkbench.kernels.lab.VariantReport;
import org.madworkbench.kernels.lab.VariantResult;
import org.madworkbench.kernels.lab.Workload;
import org.madworkbench.kernels.lab.WrongCells;
import org.madworkbench.kernels.runtime.CompilerMessage;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.Devices;
import org.madworkbench.kernels.variant.Settings;
import org.madworkbench.kernels.variant.Tunings;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.table.Cell;
import org.madworkbench.table.Row;

/** Runs the experiments of {@code iqa bench} and reports them. */
record BenchRuns(
    LabOptions options,
    List<EngineKind> engines,
    int threads,
    LabReport report,
    Terminal terminal) {
  private static final int SKETCH_SIDE = 36;

  void pairs(Metric metric, Workload workload) {
    CellGrid grid = workload.grid();
    if (!metric.fits(grid.width(), grid.height())) {
      throw new InputException(grid + " is too small for " + metric.label());
    }
    if (contenders().stream().noneMatch(contender -> contender.kind().hasOwn(metric))) {
      throw terminal.usageError(
          "none of those engines has code of its own for " + metric + "; add java");
    }
    boolean mad = metric.equals(Metrics.MAD);
    report.add(
        metric.label()
            + " of one pair of "
            + grid
            + ", warm"
            + (mad ? "; the yardstick is 44 2-D FFTs on one Java thread" : ""),
        withProgress(
            progress -> PairBenchmark.run(metric, contenders(), workload, budget(), progress)),
        "engine variant device precision verified median_ms spread_ms first_ms further_ms"
            + (mad ? " yardstick_ms speedup" : ""));
  }

  void variants(List<Variant> variants, LabInput input, Optional<Programs> precompiled) {
    Device device = options.device();
    VariantReport found;
    List<String> notes = new ArrayList<>();
    try (StatusLine status = new StatusLine(terminal)) {
      found =
          new VariantRun(List.of(device), variants, input, threads, budget(), precompiled)
              .run(
                  new VariantRun.Listener() {
                    @Override
                    public void starting(String step, int done, int steps) {
                      status.show(step);
                    }

                    @Override
                    public void note(String line) {
                      notes.add(line);
                    }
                  });
    }
    notes.forEach(terminal::note);
    report.add(
        "One subband of " + found.grid() + " on " + device.name(),
        found.rows(),
        VariantResult.BRIEF_COLUMNS);
    report.conclude(List.of(found.summary()));
    List<Row> counted =
        found.rows().stream().filter(row -> !row.get("gb_per_s").equals(Cell.EMPTY)).toList();
    if (!counted.isEmpty()) {
      report.restate(
          "Work for each block, and the rates achieved", counted, VariantReport.WHY_COLUMNS);
      report.conclude(List.of(found.limits()));
    }
    found.results().stream().filter(result -> result.variant().isOwn()).forEach(this::explain);
  }

  /**
   * What an author needs beyond the row: all that the compiler said, and where the result is wrong.
   */
  private void explain(VariantResult result) {
    List<CompilerMessage> log =
        CompilerMessage.in(
            result.trial().build().map(Trial.Build::log).orElse(""), result.variant().file());
    // Some compilers have a remark on every kernel.
    if (log.stream().anyMatch(message -> message.isError() || message.line().isPresent())) {
      log.forEach(message -> terminal.note(message.text()));
    }
    result
        .trial()
        .wrongCells()
        .ifPresent(cells -> report.conclude(sketch(result.variant(), cells)));
  }

  private static List<String> sketch(Variant variant, WrongCells cells) {
    List<String> lines = new ArrayList<>();
    lines.add(
        variant
            + ": "
            + cells.stage()
            + " differs in "
            + cells.count()
            + " of "
            + cells.grid()
            + " (X wrong, ? no value)");
    for (WrongCells.State[] row : cells.picture(SKETCH_SIDE)) {
      lines.add(
          Stream.of(row)
              .map(
                  state ->
                      switch (state) {
                        case RIGHT -> ".";
                        case MISSING -> "?";
                        case WRONG -> "X";
                      })
              .collect(Collectors.joining(" ")));
    }
    return lines;
  }

  void probe() {
    Device device = options.device();
    report.add(
        "Fixed costs of " + device.name(),
        Probe.run(device, budget()).stream().map(Probe.Cost::row).toList(),
        "measure bytes median_ms spread_ms gb_per_s");
    List<Workload> workloads =
        (options.sizes().isEmpty() ? SizeSweep.SIZES : options.sizes())
            .stream()
                .distinct()
                .sorted(Comparator.comparingLong(CellGrid::pixels))
                .map(Workload::synthetic)
                .toList();
    SizeSweep sweep =
        withProgress(
            progress -> SizeSweep.run(contenders(), workloads, budget(), progress, partial -> {}));
    report.add(
        "One pair, warm", sweep.rows(), "engine variant width height verified median_ms spread_ms");
    report.conclude(sweep.verdicts());
  }

  void split(Workload workload) {
    try (Context context = options.device().open()) {
      for (Variant variant : options.variantsOrStandard()) {
        Settings settings = tuned(variant, workload.grid());
        Split split =
            withProgress(
                progress ->
                    Split.run(context, variant, settings, workload, threads, budget(), progress));
        report.add(
            "Block statistics of one pair of "
                + workload.grid()
                + ", shared between Java and "
                + variant
                + " on "
                + context.device().name(),
            split.rows(),
            Split.BRIEF_COLUMNS);
        report.conclude(List.of(split.verdict()));
      }
    }
  }

  void energy(Workload workload) {
    List<PowerSensor> sensors = PowerSensor.available();
    if (sensors.isEmpty()) {
      terminal.note("Energy was not measured: " + Energy.NO_SENSOR + ".");
      return;
    }
    Duration loop = options.budget(Energy.LOOP);
    List<Row> rows =
        withProgress(progress -> Energy.measure(sensors, contenders(), workload, loop, progress));
    report.add(
        "Energy for one pair of " + workload.grid(),
        rows,
        "engine variant sensor median_ms watts idle_watts joules net_joules");
  }

  /** With no device and none asked for, that is {@code java} and {@code vector}. */
  private List<Contender> contenders() {
    boolean every = engines.isEmpty() || engines.contains(EngineKind.AUTO);
    boolean javaAlone =
        every
            ? options.deviceIndex().isEmpty() && Devices.all().isEmpty()
            : List.of(EngineKind.JAVA, EngineKind.VECTOR).containsAll(engines);
    List<Device> devices = javaAlone ? List.of() : List.of(options.device());
    return Contender.lineUp(devices, options.variantsOrStandard(), threads).stream()
        .filter(contender -> every || engines.contains(contender.kind()))
        .toList();
  }

  private Settings tuned(Variant variant, CellGrid grid) {
    Tunings.Choice choice = Tunings.standard().choose(options.device(), variant, grid);
    choice.problem().ifPresent(terminal::note);
    return choice.settings();
  }

  private Duration budget() {
    return options.budget(VariantBenchmark.BUDGET);
  }

  private <T> T withProgress(Function<Consumer<String>, T> experiment) {
    try (StatusLine status = new StatusLine(terminal)) {
      return experiment.apply(status::show);
    }
  }
}
