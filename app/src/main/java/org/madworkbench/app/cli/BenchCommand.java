package org.madworkbench.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.madworkbench.app.lab.LabInput;
import org.madworkbench.kernels.engine.EngineKind;
import org.madworkbench.kernels.lab.Programs;
import org.madworkbench.kernels.lab.Workload;
import org.madworkbench.kernels.variant.OwnVariants;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Selection;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code iqa bench}: which experiments the options ask for. */
@Command(
    name = "bench",
    header = "Time the engines, or the block-statistics kernels.",
    description = {
      "Times whole pairs on each engine or, with --variant or --kernel, one subband on each kernel."
          + " Every result is first checked against the java engine, and a wrong one gets no time."
    },
    footer = {"", "Try: iqa bench --variant all --size 512x512"},
    sortOptions = false)
final class BenchCommand implements Callable<Integer> {
  private static final CellGrid STANDARD_SIZE = new CellGrid(512, 512);

  @Parameters(
      paramLabel = "[REF DIST]",
      hideParamSyntax = true,
      arity = "0..2",
      description = "A pair of images (default: a made-up pair of 512x512).")
  List<Path> images = List.of();

  @Option(
      names = "--metrics",
      paramLabel = "LIST",
      order = 10,
      description =
          "Time whole pairs of these metrics, or all, separated by commas (default: mad).")
  @Nullable String metrics;

  @Option(
      names = "--kernel",
      paramLabel = "FILE.cl",
      order = 12,
      description =
          "Check and time a kernel of your own: a file, or the name of one that the Kernels tab saved. May be repeated.")
  List<Path> kernels = List.of();

  @Option(
      names = "--probe",
      order = 20,
      description = "Time launches and transfers, and find the size from which each engine wins.")
  boolean probe;

  @Option(
      names = "--split",
      order = 21,
      description = "Share a pair's block statistics between Java and the device, in tenths.")
  boolean split;

  @Option(
      names = "--energy",
      order = 22,
      description = "Measure joules per pair, where the machine has a sensor.")
  boolean energy;

  @Option(
      names = "--emit",
      paramLabel = "DIR",
      order = 30,
      description = "Write each variant's source and binary for this device, and time nothing.")
  @Nullable Path emit;

  @Option(
      names = "--binary",
      paramLabel = "FILE",
      order = 31,
      description = "Load the one variant from a precompiled program, as an FPGA board needs.")
  @Nullable Path binary;

  @Option(
      names = "--engine",
      paramLabel = "ENGINE",
      split = ",",
      order = 200,
      description = "Time only these of java, vector, hybrid and opencl.")
  List<EngineKind> engines = List.of();

  @Mixin ThreadsOption threads;
  @Mixin LabOptions options;
  @Mixin FormatOption format;
  @Mixin Terminal terminal;

  @Override
  public Integer call() {
    checkUsage();
    int javaThreads = threads.count();
    if (emit != null) {
      Path folder = emit;
      options
          .variantsOrStandard()
          .forEach(variant -> Programs.emit(options.device(), variant, folder, terminal::note));
      return ExitCode.DONE;
    }
    LabReport report = new LabReport(format, terminal);
    BenchRuns runs = new BenchRuns(options, engines, javaThreads, report, terminal);
    if (probe) {
      runs.probe();
    }
    if (split) {
      forEachWorkload(runs::split);
    }
    if (energy) {
      forEachWorkload(runs::energy);
    }
    if (!probe && !split && !energy) {
      List<Variant> variants =
          Stream.concat(options.variants().stream(), kernels.stream().map(BenchCommand::readKernel))
              .toList();
      if (variants.isEmpty()) {
        List<Metric> timed = timedMetrics();
        forEachWorkload(workload -> timed.forEach(metric -> runs.pairs(metric, workload)));
      } else {
        Optional<Programs> precompiled = Optional.ofNullable(binary).map(Programs::precompiled);
        inputs().forEach(input -> runs.variants(variants, input, precompiled));
      }
    }
    return report.finish() ? ExitCode.DONE : ExitCode.DEVICE_OR_OUTPUT;
  }

  private List<Metric> timedMetrics() {
    try {
      return metrics == null
          ? List.of(Metrics.MAD)
          : Metrics.withoutParts(Selection.parse(metrics).metrics());
    } catch (IllegalArgumentException e) {
      throw terminal.usageError("--metrics: " + e.getMessage());
    }
  }

  private static Variant readKernel(Path file) {
    Path folder = OwnVariants.standard().folder();
    return OwnVariants.read(
        Stream.of(file, folder.resolve(file), folder.resolve(file + ".cl"))
            .filter(Files::exists)
            .findFirst()
            .orElse(file));
  }

  private List<LabInput> inputs() {
    if (!images.isEmpty()) {
      return List.of(LabInput.of(images.get(0), images.get(1)));
    }
    List<CellGrid> sizes = options.sizes().isEmpty() ? List.of(STANDARD_SIZE) : options.sizes();
    return sizes.stream().map(LabInput::madeUp).toList();
  }

  private void forEachWorkload(Consumer<Workload> experiment) {
    inputs().forEach(input -> experiment.accept(input.load()));
  }

  private void checkUsage() {
    int variants = options.variants().size() + kernels.size();
    require(
        kernels.isEmpty() || !(probe || split || energy || emit != null || binary != null),
        "--kernel goes with none of --probe, --split, --energy, --emit and --binary");
    require(
        metrics == null || !(probe || split || energy || variants > 0 || emit != null),
        "--metrics goes only with timing whole pairs");
    require(images.size() != 1, "give both a reference and a distorted image, or --size");
    require(options.sizes().isEmpty() || images.isEmpty(), "give either two images or --size");
    require(!probe || images.isEmpty(), "--probe makes its own images; --size chooses their sizes");

    require(binary == null || variants == 1, "--binary needs --variant with the one that it holds");
    require(
        Stream.of(probe || split || energy, emit != null, binary != null).filter(x -> x).count()
            <= 1,
        "--binary and --emit go with neither each other nor --probe, --split or --energy");
    require(
        variants == 0
            || engines.isEmpty()
            || engines.contains(EngineKind.HYBRID)
            || engines.contains(EngineKind.AUTO),
        "variants belong to the hybrid engine");
  }

  private void require(boolean condition, String otherwise) {
    if (!condition) {
      throw terminal.usageError(otherwise);
    }
  }
}
