package org.madworkbench.metric;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;

/**
 * Puts three metrics on the scale of {@link Metrics#DAMAGE}, and joins them. docs/metrics.md has
 * the evidence for the rule.
 */
public final class Grades {
  // How far from perfect each metric is at the grades 1 to 4.
  private static final double[] MAD =
      Stream.of(MadBand.values()).mapToDouble(MadBand::limit).filter(Double::isFinite).toArray();
  private static final double[] SSIMULACRA2 = {20, 40, 70, 100};
  private static final double[] BUTTERAUGLI_MAX = {4, 8, 16, 32};

  /** Score files round to twelve digits. */
  private static final double ROUNDING = 1e-9;

  private Grades() {}

  /** The grade of one score, if its metric has grades. */
  public static OptionalDouble of(Metric metric, double score) {
    if (metric.equals(Metrics.MAD)) {
      return OptionalDouble.of(along(MAD, score));
    }
    if (metric.equals(Metrics.SSIMULACRA2)) {
      return OptionalDouble.of(along(SSIMULACRA2, 100 - score));
    }
    return metric.equals(Metrics.BUTTERAUGLI_MAX)
        ? OptionalDouble.of(along(BUTTERAUGLI_MAX, score))
        : OptionalDouble.empty();
  }

  /**
   * MAD and SSIMULACRA2 share the say over the whole image, but a blind MAD can take at most half a
   * grade off, and never makes visible damage imperceptible. Butteraugli's worst spot stands alone.
   *
   * @param mad empty if the image is too small for it
   */
  public static double damage(OptionalDouble mad, double ssimulacra2, double butteraugliMax) {
    double s = along(SSIMULACRA2, 100 - ssimulacra2);
    double m = mad.isPresent() ? along(MAD, mad.getAsDouble()) : s;
    double discount = Math.max(0, Math.min(0.5, (s - 1) / 2));
    return Math.max(Math.max((m + s) / 2, s - discount), along(BUTTERAUGLI_MAX, butteraugliMax));
  }

  /** The damage if those of its three metrics that are not yet measured should be perfect. */
  public static double leastDamage(Map<Metric, Measurement> soFar, boolean withMad) {
    ToDoubleBiFunction<Metric, Metric> known =
        (metric, part) ->
            Optional.ofNullable(soFar.get(metric))
                .map(found -> found.value(part))
                .orElse(metric.perfect());
    return damage(
        withMad
            ? OptionalDouble.of(known.applyAsDouble(Metrics.MAD, Metrics.MAD))
            : OptionalDouble.empty(),
        known.applyAsDouble(Metrics.SSIMULACRA2, Metrics.SSIMULACRA2_FOR_VERDICT),
        known.applyAsDouble(Metrics.BUTTERAUGLI, Metrics.BUTTERAUGLI_MAX));
  }

  /**
   * The metric that weighed most in a pair's damage.
   *
   * @param scores the damage, Butteraugli's maximum and, unless the image is too small, MAD. If one
   *     of the first two is missing, or the damage is 0, there is no answer.
   */
  public static Optional<Metric> decider(Map<Metric, Double> scores) {
    double damage = scores.getOrDefault(Metrics.DAMAGE, 0.0);
    Double worstSpot = scores.get(Metrics.BUTTERAUGLI_MAX);
    if (damage == 0 || worstSpot == null) {
      return Optional.empty();
    }
    if (along(BUTTERAUGLI_MAX, worstSpot) >= damage - ROUNDING) {
      return Optional.of(Metrics.BUTTERAUGLI);
    }
    // Only a MAD that is harsher than SSIMULACRA2 lies above the damage.
    boolean madIsHarsher = along(MAD, scores.getOrDefault(Metrics.MAD, 0.0)) > damage;
    return Optional.of(madIsHarsher ? Metrics.MAD : Metrics.SSIMULACRA2);
  }

  /** Straight lines from 0 through the points, then one more grade for each doubling. */
  private static double along(double[] points, double distance) {
    double below = 0;
    for (int grade = 0; grade < points.length; grade++) {
      if (distance < points[grade]) {
        return grade + Math.max(0, distance - below) / (points[grade] - below);
      }
      below = points[grade];
    }
    return points.length + Math.log(distance / below) / Math.log(2);
  }
}
