package org.madworkbench.sweep;

import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalDouble;
import org.madworkbench.metric.Direction;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.Score;
import org.madworkbench.table.Numbers;

/** The worst score that is good enough. */
public record Target(Metric metric, double limit) {
  /**
   * Reads text such as {@code mad=20} or {@code ssim=0.95}.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static Target parse(String text) {
    int equals = text.indexOf('=');
    OptionalDouble limit = Numbers.parse(text.substring(equals + 1).strip());
    if (equals < 0 || limit.isEmpty()) {
      throw new IllegalArgumentException("'" + text + "' is not a target such as mad=20");
    }
    return new Target(Metrics.require(text.substring(0, equals)), limit.getAsDouble());
  }

  public boolean isMetBy(Score score) {
    return !metric.direction().isWorse(score.value(metric), limit);
  }

  /** The smallest of the trials that meet the target; among equals, the best. */
  public Optional<Trial> smallestOf(Collection<Trial> trials) {
    return trials.stream()
        .filter(trial -> isMetBy(trial.score()))
        .min(Comparator.comparingLong(Trial::bytes).thenComparingDouble(this::badness));
  }

  /** The trial with the best score, which is the closest when none meets the target. */
  public Optional<Trial> bestOf(Collection<Trial> trials) {
    return trials.stream()
        .min(Comparator.comparingDouble(this::badness).thenComparingLong(Trial::bytes));
  }

  private double badness(Trial trial) {
    double value = trial.score().value(metric);
    return metric.direction() == Direction.LOWER_IS_BETTER ? value : -value;
  }

  /** Such as "MAD 20 or lower". */
  @Override
  public String toString() {
    String side = metric.direction() == Direction.LOWER_IS_BETTER ? " or lower" : " or higher";
    return metric.label() + " " + Numbers.precise(limit) + side;
  }
}
