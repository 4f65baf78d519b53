package org.madworkbench.metric;

import java.util.Optional;

/**
 * A verdict and its grounds.
 *
 * @param decidedBy the metric that weighed most; empty if none saw any difference
 * @param place where the damage is, if it is a local fault
 */
public record Finding(double damage, Optional<Metric> decidedBy, Optional<Hotspot> place) {
  /** From a measurement of {@link Metrics#DAMAGE}. */
  public static Finding of(Measurement damage) {
    return new Finding(
        damage.value(Metrics.DAMAGE), Grades.decider(damage.values()), damage.hotspot());
  }

  public Verdict verdict() {
    return Verdict.of(damage);
  }

  /** Such as "decided by Butteraugli, in 24x16 pixels at 312, 88". */
  public String grounds() {
    return decidedBy.map(metric -> "decided by " + metric.label()).orElse("no difference found")
        + place.map(hotspot -> ", " + hotspot.describe()).orElse("");
  }
}
