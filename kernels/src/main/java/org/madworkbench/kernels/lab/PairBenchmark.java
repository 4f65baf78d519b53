package org.madworkbench.kernels.lab;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jtransforms.fft.DoubleFFT_2D;
import org.madworkbench.image.Rgb;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.metric.Engine;
import org.madworkbench.metric.ImagePair;
import org.madworkbench.metric.Measurement;
import org.madworkbench.metric.Meter;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.OpaqueImage;
import org.madworkbench.parallel.Workers;
import org.madworkbench.table.Row;

/**
 * One metric of whole pairs on each engine. MAD stands beside a yardstick that makes figures from
 * unlike machines comparable.
 */
public final class PairBenchmark {
  /** The 2-D transforms that one pair needs. */
  private static final int TRANSFORMS = 44;

  private final Workload workload;
  private final Duration budget;
  private final Metric metric;

  /**
   * Each makes its image afresh, so that nothing derived from it is reused. The reference is first.
   */
  private final List<Supplier<OpaqueImage>> images = new ArrayList<>();

  private final Measurement expected;
  private final double yardstick;

  private PairBenchmark(Metric metric, Workload workload, Duration budget) {
    this.metric = metric;
    this.workload = workload;
    this.budget = budget;
    if (metric.equals(Metrics.MAD)) {
      Stream.of(workload.reference(), workload.distorted())
          .forEach(luma -> images.add(() -> OpaqueImage.of(luma)));
    } else {
      workload
          .inColour()
          .get()
          .forEach(picture -> images.add(() -> OpaqueImage.of(picture, Rgb.WHITE)));
    }
    try (MadEngine java = new JavaEngine()) {
      expected = wholePair(Engine.of(java), new Workers());
    }
    yardstick = metric.equals(Metrics.MAD) ? timeYardstick() : Double.NaN;
  }

  /**
   * A row for each of the engines that has code of its own for the metric. One that fails, or whose
   * scores differ from Java's, gets no times.
   */
  public static List<Row> run(
      Metric metric,
      List<Contender> engines,
      Workload workload,
      Duration budget,
      Consumer<String> progress) {
    progress.accept("the reference at " + workload.grid());
    PairBenchmark benchmark = new PairBenchmark(metric, workload, budget);
    List<Row> rows = new ArrayList<>();
    for (Contender contender : engines) {
      if (contender.kind().hasOwn(metric)) {
        progress.accept(contender.label() + " at " + workload.grid());
        rows.add(contender.row("pair", workload.grid()).putAll(benchmark.measure(contender)));
      }
    }
    return rows;
  }

  private ImagePair pair(Engine engine, OpaqueImage reference, Workers workers) {
    return ImagePair.on(engine, reference, images.get(1).get(), workers, Detail.SCORES);
  }

  private Measurement wholePair(Engine engine, Workers workers) {
    return pair(engine, images.get(0).get(), workers).measurement(metric);
  }

  private Row measure(Contender contender) {
    Workers workers = new Workers(contender.threads());
    try (Engine engine = Engine.of(contender.open())) {
      long start = System.nanoTime();
      Measurement measured = wholePair(engine, workers);
      double first = (System.nanoTime() - start) / 1e6;
      Optional<String> difference = measured.differenceFrom(expected, metric);
      if (difference.isPresent()) {
        return failed(difference.get());
      }
      Timing pair = Timing.of(budget, () -> wholePair(engine, workers));
      OpaqueImage reference = images.get(0).get();
      try (Meter prepared = engine.openPrepared(metric, reference)) {
        Timing further =
            Timing.of(budget, () -> prepared.measure(pair(engine, reference, workers)));
        return row(Optional.of(pair), first, further.median(), "", Arithmetic.of(metric, measured));
      }
    } catch (DeviceException e) {
      return failed(String.valueOf(e.getMessage()));
    }
  }

  private Row failed(String why) {
    return row(Optional.empty(), Double.NaN, Double.NaN, why, Optional.empty());
  }

  private Row row(
      Optional<Timing> pair,
      double first,
      double further,
      String error,
      Optional<Arithmetic> precision) {
    return Rows.timing(pair)
        .put("first_ms", first)
        .put("further_ms", further)
        .put("yardstick_ms", yardstick)
        .put("speedup", pair.map(time -> yardstick / time.median()).orElse(Double.NaN))
        .put("error", error)
        .put("metric", metric.name())
        .put("precision", precision.map(Arithmetic::toString).orElse(""));
  }

  /** JTransforms' 2-D call, on the one thread to which the java engine has set it. */
  private double timeYardstick() {
    CellGrid grid = workload.grid();
    DoubleFFT_2D transform = new DoubleFFT_2D(grid.height(), grid.width());
    double[] plane = new double[Math.toIntExact(2 * grid.pixels())];
    SplittableRandom random = new SplittableRandom(1);
    Timing one =
        Timing.ofReadings(
            budget,
            () -> {
              // Transformed over and over, the values would sink into slow denormal numbers.
              for (int i = 0; i < plane.length; i++) {
                plane[i] = random.nextDouble();
              }
              return Timing.millis(() -> transform.complexInverse(plane, true));
            });
    return TRANSFORMS * one.median();
  }
}
