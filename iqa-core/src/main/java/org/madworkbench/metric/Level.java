package org.madworkbench.metric;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.madworkbench.table.Numbers;

/**
 * What a user compares a metric with: a number, or a verdict, which stands for a range of damage.
 *
 * @param least the lowest score at this level
 * @param most the highest, which for a number is the same
 * @param text the number or the verdict's word
 */
public record Level(Metric metric, double least, double most, String text) {
  /**
   * Reads a metric's name, for which {@code verdict} means {@code damage}, and its level. Empty if
   * the level is neither a number nor a verdict.
   *
   * @throws IllegalArgumentException with a message for the user, if the metric is the trouble
   */
  public static Optional<Level> parse(String name, String level) {
    OptionalDouble number = Numbers.parse(level.strip());
    Optional<Verdict> verdict = Verdict.named(level);
    Metric metric =
        name.strip().equalsIgnoreCase(Verdict.COLUMN) ? Metrics.DAMAGE : Metrics.require(name);
    if (number.isPresent()) {
      double value = number.getAsDouble();
      return Optional.of(new Level(metric, value, value, Numbers.precise(value)));
    }
    if (metric.equals(Metrics.DAMAGE) && verdict.isEmpty()) {
      throw new IllegalArgumentException(
          "'"
              + level.strip()
              + "' is neither a number nor a verdict: choose from "
              + List.of(Verdict.values()));
    }
    if (verdict.isPresent() && !metric.equals(Metrics.DAMAGE)) {
      throw new IllegalArgumentException(metric + " takes a number; only damage takes a verdict");
    }
    return verdict.map(word -> new Level(metric, word.least(), word.most(), word.word()));
  }

  /** Negative, 0 or positive as {@code score} is below, at or above this level. */
  public int place(double score) {
    return score < least ? -1 : score > most ? 1 : 0;
  }
}
