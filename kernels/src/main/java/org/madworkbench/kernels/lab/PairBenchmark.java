package org.madworkbench.kernels.lab;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jtransforms.fft.DoubleFFT_2D;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.PreparedReference;
import org.madworkbench.table.Row;

/**
 * Whole pairs on each engine, beside a yardstick that makes figures from unlike machines
 * comparable.
 */
public final class PairBenchmark {
  /** The 2-D transforms that one pair needs. */
  private static final int TRANSFORMS = 44;

  private final Workload workload;
  private final Duration budget;
  private final Pairs pairs;
  private final double yardstick;

  private PairBenchmark(Workload workload, Duration budget) {
    this.workload = workload;
    this.budget = budget;
    pairs = new Pairs(workload);
    yardstick = timeYardstick();
  }

  /** A row for each engine. One that fails, or whose scores differ from Java's, gets no times. */
  public static List<Row> run(
      List<Contender> engines, Workload workload, Duration budget, Consumer<String> progress) {
    progress.accept("the yardstick at " + workload.grid());
    PairBenchmark benchmark = new PairBenchmark(workload, budget);
    List<Row> rows = new ArrayList<>();
    for (Contender contender : engines) {
      progress.accept(contender.label() + " at " + workload.grid());
      rows.add(contender.row("pair", workload.grid()).putAll(benchmark.measure(contender)));
    }
    return rows;
  }

  private Row measure(Contender contender) {
    try (MadEngine engine = contender.open()) {
      long start = System.nanoTime();
      Optional<String> difference = pairs.firstDifference(engine);
      double first = (System.nanoTime() - start) / 1e6;
      if (difference.isPresent()) {
        return failed(difference.get());
      }
      Timing pair = pairs.time(engine, budget);
      try (PreparedReference prepared = engine.prepare(workload.reference())) {
        Timing further =
            Timing.of(budget, () -> prepared.score(workload.distorted(), Detail.SCORES));
        return row(Optional.of(pair), first, further.median(), "");
      }
    } catch (DeviceException e) {
      return failed(String.valueOf(e.getMessage()));
    }
  }

  private Row failed(String why) {
    return row(Optional.empty(), Double.NaN, Double.NaN, why);
  }

  private Row row(Optional<Timing> pair, double first, double further, String error) {
    return Rows.timing(pair)
        .put("first_ms", first)
        .put("further_ms", further)
        .put("yardstick_ms", yardstick)
        .put("speedup", pair.map(time -> yardstick / time.median()).orElse(Double.NaN))
        .put("error", error);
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
