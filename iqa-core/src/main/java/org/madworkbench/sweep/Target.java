package org.madworkbench.sweep;

import java.util.Collection;
import java.util.Optional;
import org.madworkbench.metric.Direction;
import org.madworkbench.metric.Level;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Verdict;
import org.madworkbench.score.Score;
import org.madworkbench.table.Numbers;

/** The worst score that is good enough. A {@link Goal} joins several, and adds the verdict. */
public record Target(Metric metric, double limit) {
  /** This verdict or a better one. */
  public static Target of(Verdict worst) {
    return new Target(Metrics.DAMAGE, worst.most());
  }

  /**
   * Reads text such as {@code damage=slight}, {@code mad=20} or {@code ssim=0.95}.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static Target parse(String text) {
    int equals = text.indexOf('=');
    Optional<Level> level =
        equals < 0
            ? Optional.empty()
            : Level.parse(text.substring(0, equals), text.substring(equals + 1));
    return level
        .map(Target::of)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "'" + text + "' is not a target such as damage=slight or mad=20"));
  }

  /** This level or a better one. */
  public static Target of(Level level) {
    return new Target(level.metric(), level.most());
  }

  /** Whether its own metric is good enough, whatever the verdict. */
  public boolean isMetBy(Score score) {
    return isMetBy(score.value(metric));
  }

  /** As {@link Goal#smallestOf}, for this target alone. */
  public Optional<Trial> smallestOf(Collection<Trial> trials) {
    return Goal.of(this).smallestOf(trials);
  }

  /** As {@link Goal#bestOf}, for this target alone. */
  public Optional<Trial> bestOf(Collection<Trial> trials) {
    return Goal.of(this).bestOf(trials);
  }

  /** The logarithm of how many times as far from perfect the score is as it may be. */
  double shortfall(double score) {
    if (Double.isInfinite(metric.perfect())) {
      // Decibels are a logarithm of the error already.
      return (limit - score) * Math.log(10) / 20;
    }
    return Math.log(Math.abs(score - metric.perfect()) / Math.abs(limit - metric.perfect()));
  }

  boolean isMetBy(double score) {
    return !metric.direction().isWorse(score, limit);
  }

  /** Lower is better, for any metric. */
  double badness(Score score) {
    double value = score.value(metric);
    return metric.direction() == Direction.LOWER_IS_BETTER ? value : -value;
  }

  /** Such as "MAD 20 or lower" or "slight damage at worst". */
  @Override
  public String toString() {
    if (equals(of(Verdict.of(limit)))) {
      return Verdict.of(limit)
          + " damage"
          + (Verdict.of(limit) == Verdict.IMPERCEPTIBLE ? "" : " at worst");
    }
    String side = metric.direction() == Direction.LOWER_IS_BETTER ? " or lower" : " or higher";
    return metric.label() + " " + Numbers.precise(limit) + side;
  }
}
