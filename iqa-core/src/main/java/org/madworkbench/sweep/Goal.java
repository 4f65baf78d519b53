package org.madworkbench.sweep;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.madworkbench.metric.Grades;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Selection;
import org.madworkbench.metric.Verdict;
import org.madworkbench.score.Score;

/**
 * Targets that a file must all meet.
 *
 * <p>One metric alone can call a ruined file good. So a target on a metric that has {@link Grades}
 * also rules out a verdict more than one step worse than its own grade, wherever damage was
 * measured. A target on damage itself takes the place of that guard.
 */
public record Goal(List<Target> targets) {
  /** A perfect score is infinitely far from any other, which gives an interpolation nothing. */
  private static final double LARGEST_SHORTFALL = 2;

  public Goal {
    targets = List.copyOf(targets);
    if (targets.isEmpty()) {
      throw new IllegalArgumentException("give at least one target");
    }
  }

  public static Goal of(Target... targets) {
    return new Goal(List.of(targets));
  }

  /** The metrics that the targets name. */
  public List<Metric> aimedAt() {
    return targets.stream().map(Target::metric).toList();
  }

  /** What a scorer must measure to judge this goal. */
  public Selection metrics() {
    return Selection.requiring(aimedAt()).and(Selection.whereTheyFit(List.of(Metrics.DAMAGE)));
  }

  /** The worst verdict that the targets allow without saying so, if they rule any out. */
  public Optional<Target> guard() {
    if (aimedAt().contains(Metrics.DAMAGE)) {
      return Optional.empty();
    }
    return targets.stream()
        .flatMap(target -> Grades.of(target.metric(), target.limit()).stream().boxed())
        .min(Comparator.naturalOrder())
        .map(grade -> Verdict.of(Verdict.of(grade).least() + 1))
        .filter(worst -> worst != Verdict.SEVERE)
        .map(Target::of);
  }

  /** The same targets with any verdict allowed, if the {@link #guard} rules some out. */
  public Optional<Goal> unguarded() {
    List<Target> lifted =
        Stream.concat(targets.stream(), Stream.of(Target.of(Verdict.SEVERE))).toList();
    return guard().map(any -> new Goal(lifted));
  }

  public boolean isMetBy(Score score) {
    return missedBy(score).isEmpty();
  }

  /** Whether a perfect copy would meet it. */
  public boolean isReachable() {
    return targets.stream().allMatch(target -> target.isMetBy(target.metric().perfect()));
  }

  /**
   * How far a score, which may be unfinished, is from the goal at least: above 0 if it surely
   * misses, and otherwise below. It goes roughly with the logarithm of the damage.
   */
  double shortfall(Score soFar) {
    double worst = -LARGEST_SHORTFALL;
    for (Target target : Stream.concat(targets.stream(), guard().stream()).toList()) {
      OptionalDouble known = soFar.find(target.metric());
      if (known.isEmpty()
          && target.metric().equals(Metrics.DAMAGE)
          && soFar.metrics().contains(Metrics.DAMAGE)) {
        known =
            OptionalDouble.of(
                Grades.leastDamage(
                    soFar.measurements(), Metrics.MAD.fits(soFar.width(), soFar.height())));
      }
      if (known.isPresent()) {
        double size = Math.abs(target.shortfall(known.getAsDouble()));
        size = size > 0 ? Math.min(LARGEST_SHORTFALL, size) : Double.MIN_NORMAL;
        worst = Math.max(worst, target.isMetBy(known.getAsDouble()) ? -size : size);
      }
    }
    return worst;
  }

  /** The targets that a score misses, the {@link #guard} last. */
  private List<Target> missedBy(Score score) {
    return Stream.concat(
            targets.stream(), guard().filter(any -> score.finding().isPresent()).stream())
        .filter(target -> !target.isMetBy(score))
        .toList();
  }

  /** The smallest of the trials that meet the goal; among equals, the best. */
  public Optional<Trial> smallestOf(Collection<Trial> trials) {
    return trials.stream()
        .filter(trial -> isMetBy(trial.score()))
        .min(Comparator.comparingLong(Trial::bytes).thenComparing(bestFirst()));
  }

  /** The trial that comes closest when none meets the goal. */
  public Optional<Trial> bestOf(Collection<Trial> trials) {
    return trials.stream().min(bestFirst().thenComparingLong(Trial::bytes));
  }

  /** By how many targets are missed, then by the score of the first that is. */
  private Comparator<Trial> bestFirst() {
    Comparator<Score> order = Comparator.comparingInt(score -> missedBy(score).size());
    for (Target target : Stream.concat(targets.stream(), guard().stream()).toList()) {
      order =
          order.thenComparingDouble(
              score ->
                  missedBy(score).contains(target)
                      ? target.badness(score)
                      : Double.NEGATIVE_INFINITY);
    }
    return Comparator.comparing(Trial::score, order.thenComparingDouble(targets.get(0)::badness));
  }

  /** Such as "MAD 20 or lower with noticeable damage at worst". */
  @Override
  public String toString() {
    return targets.stream().map(Target::toString).collect(Collectors.joining(" and "))
        + guard().map(worst -> " with " + worst).orElse("");
  }
}
