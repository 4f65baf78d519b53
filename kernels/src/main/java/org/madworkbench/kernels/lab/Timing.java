package org.madworkbench.kernels.lab;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleSupplier;
import org.madworkbench.parallel.Workers;

/**
 * Repeated measurements of one thing, in milliseconds.
 *
 * @param spread the interquartile range
 */
public record Timing(double median, double spread, int runs) {
  private static final int FEWEST_RUNS = 3;

  /** Past this many budgets, slow work gets fewer runs than that. */
  private static final int MOST_BUDGETS = 8;

  /** Warms up for a third of the budget, then times {@code work} for the budget, at least once. */
  static Timing of(Duration budget, Runnable work) {
    return ofReadings(budget, () -> millis(work));
  }

  /** As {@link #of}, for work that times itself. Its last {@link #runs} calls are what counts. */
  static Timing ofReadings(Duration budget, DoubleSupplier reading) {
    long start = System.nanoTime();
    List<Double> readings = repeat(budget.dividedBy(3), reading);
    // Work that outlasts the whole budget in one go gains nothing from a warm-up.
    if (readings.size() > 1 || System.nanoTime() - start < budget.toNanos()) {
      readings = repeat(budget, reading);
    }
    while (readings.size() < FEWEST_RUNS
        && System.nanoTime() - start < MOST_BUDGETS * budget.toNanos()) {
      readings.addAll(repeat(Duration.ZERO, reading));
    }
    return summarise(readings);
  }

  static Timing summarise(List<Double> readings) {
    double[] sorted = readings.stream().mapToDouble(Double::doubleValue).sorted().toArray();
    int last = sorted.length - 1;
    return new Timing(sorted[last / 2], sorted[last - last / 4] - sorted[last / 4], sorted.length);
  }

  /** Whether it is the faster by more than the spread of either. */
  public boolean beats(Timing other) {
    return other.median - median > Math.max(spread, other.spread);
  }

  /** As in {@code 1.20 ms (spread 70.0 µs)}. */
  public String describe() {
    return text(median) + " (spread " + text(spread) + ")";
  }

  /** Milliseconds for people, in the unit that suits them. Empty for what is not a number. */
  public static String text(double millis) {
    if (!Double.isFinite(millis)) {
      return "";
    }
    // Each limit is where rounding would reach the next unit, so that none reads "1000 ms".
    if (millis == 0) {
      return "0 ms";
    } else if (millis < 0.9995) {
      return digits(millis * 1000) + " µs";
    } else if (millis < 999.5) {
      return digits(millis) + " ms";
    } else if (millis < 59_950) {
      return digits(millis / 1000) + " s";
    }
    long seconds = Math.round(millis / 1000);
    long minutes = Math.round(millis / 60_000);
    return seconds < 3600
        ? String.format(Locale.ROOT, "%d min %02d s", seconds / 60, seconds % 60)
        : String.format(Locale.ROOT, "%d h %02d min", minutes / 60, minutes % 60);
  }

  /** Three significant digits, which is all that a timing can bear. */
  public static String digits(double value) {
    BigDecimal rounded = new BigDecimal(value).round(new MathContext(3));
    return rounded
        .setScale(rounded.scale() + 3 - rounded.precision(), RoundingMode.UNNECESSARY)
        .toPlainString();
  }

  static double millis(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e6;
  }

  static List<Double> repeat(Duration budget, DoubleSupplier reading) {
    List<Double> readings = new ArrayList<>();
    long start = System.nanoTime();
    do {
      Workers.checkCancelled();
      readings.add(reading.getAsDouble());
    } while (System.nanoTime() - start < budget.toNanos());
    return readings;
  }
}
