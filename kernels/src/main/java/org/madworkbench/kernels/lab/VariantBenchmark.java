package org.madworkbench.kernels.lab;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.madworkbench.kernels.hybrid.HybridEngine;
import org.madworkbench.kernels.lab.VariantResult.PairTime;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.variant.Settings;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.kernels.variant.VariantRunner;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.Subband;

/** Checks and times variants on one workload: a subband alone, then within the whole pair. */
public final class VariantBenchmark {
  /** How long each thing is timed for, unless the user says otherwise. */
  public static final Duration BUDGET = Duration.ofMillis(300);

  static final int SUBBANDS_OF_A_PAIR = 2 * Subband.ALL.size();

  /** A pair that the kernels would stretch beyond so many budgets is estimated instead. */
  private static final int MOST_BUDGETS_PER_PAIR = 5;

  private static final int MOST_WARMING_ROUNDS = 5;
  private static final double LONG_PAIR_MILLIS = 1500;

  private final int threads;
  private final Duration budget;
  private final Samples samples;
  private final Pairs pairs;
  private final double javaMillis;
  private final double javaPairMillis;

  /** Times Java, for comparison. */
  public VariantBenchmark(Workload workload, int threads, Duration budget) {
    this.threads = threads;
    this.budget = budget;
    samples = new Samples(workload);
    pairs = new Pairs(workload);
    try (MadEngine java = new JavaEngine(threads)) {
      javaPairMillis = settledMillis(java);
    }
    javaMillis = samples.timeInJava(1, budget).median();
  }

  /** Goes on while the JIT compiler still gains, or Java would look slow beside the variants. */
  private double settledMillis(MadEngine java) {
    double best = Double.POSITIVE_INFINITY;
    for (int round = 0; round < MOST_WARMING_ROUNDS; round++) {
      double millis = pairs.time(java, budget.multipliedBy(3)).median();
      // A long pair has warmed the code up by itself.
      if (millis > 0.9 * best || millis > LONG_PAIR_MILLIS) {
        return Math.min(millis, best);
      }
      best = millis;
    }
    return best;
  }

  /** A variant that is wrong or cannot run gives a result that says why. */
  public VariantResult run(Context context, Variant variant, Settings settings, Programs programs) {
    AtomicReference<PairTime> pair = new AtomicReference<>();
    Trial trial =
        new TestBench(context, programs, samples, budget)
            .run(
                variant,
                settings,
                (passed, runner) -> inWholePair(context, variant, passed, runner, pair));
    return result(context.device(), variant, trial, Optional.ofNullable(pair.get()));
  }

  /** Sets a trial of this workload, wherever it ran, beside Java's times. */
  public VariantResult result(
      Device device, Variant variant, Trial trial, Optional<PairTime> pair) {
    return new VariantResult(
        device, variant, samples.grid(), trial, pair, javaMillis, javaPairMillis);
  }

  private Trial inWholePair(
      Context context,
      Variant variant,
      Trial trial,
      VariantRunner runner,
      AtomicReference<PairTime> pair) {
    double deviceMillis = SUBBANDS_OF_A_PAIR * trial.time().orElseThrow().wall().median();
    if (deviceMillis > Math.max(javaPairMillis, MOST_BUDGETS_PER_PAIR * budget.toNanos() / 1e6)) {
      // The filtering hides behind the kernels.
      pair.set(new PairTime(deviceMillis, false));
      return trial;
    }
    try (MadEngine hybrid = HybridEngine.borrowing(context, variant, runner, threads)) {
      Optional<String> difference = pairs.firstDifference(hybrid);
      if (difference.isPresent()) {
        return trial.failed(difference.get());
      }
      pair.set(new PairTime(pairs.time(hybrid, budget).median(), true));
      return trial;
    }
  }
}
