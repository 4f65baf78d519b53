package org.madworkbench.metric;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.madworkbench.ssimulacra2.Ssimulacra2Scores;

/** The number behind the {@link Verdict}. It asks three metrics, whose blind spots differ. */
final class Damage extends Metric {
  Damage() {
    super(
        new Facts(
            "damage", "Damage", "", Direction.LOWER_IS_BETTER, 2, Ssimulacra2Scores.MINIMUM_SIDE));
  }

  @Override
  public double measure(ImagePair pair) {
    return pair.measurement(this).value(this);
  }

  @Override
  public List<Metric> sources() {
    return List.of(Metrics.MAD, Metrics.SSIMULACRA2, Metrics.BUTTERAUGLI);
  }

  /** What the tolerances of its sources allow, on the steepest of their grades. */
  @Override
  public double tolerance(double score) {
    return 2e-3 * Math.max(1, score);
  }

  @Override
  public Cost cost(int width, int height) {
    return Cost.NONE;
  }

  /** Rounded down, so that 0.996 does not read as the 1.00 at which the next verdict starts. */
  @Override
  public String format(double score) {
    return super.format(Math.min(score, Math.floor(score) + 0.99));
  }

  @Override
  public Meter openMeter() {
    return this::judge;
  }

  /** The measurement also has the scores that {@link Grades#decider} needs. */
  private Measurement judge(ImagePair pair) {
    OptionalDouble mad =
        Metrics.MAD.fits(pair.width(), pair.height())
            ? OptionalDouble.of(Metrics.MAD.measure(pair))
            : OptionalDouble.empty();
    double overall = Metrics.SSIMULACRA2_FOR_VERDICT.measure(pair);
    double worstSpot = Metrics.BUTTERAUGLI_MAX.measure(pair);

    long start = System.nanoTime();
    double damage = Grades.damage(mad, overall, worstSpot);
    Map<Metric, Double> values =
        new HashMap<>(Map.of(this, damage, Metrics.BUTTERAUGLI_MAX, worstSpot));
    mad.ifPresent(score -> values.put(Metrics.MAD, score));
    // Every copy has a worst spot. It is a fault if it decides the verdict, or stands out alone.
    boolean spotDecides = Grades.decider(values).equals(Optional.of(Metrics.BUTTERAUGLI));
    Optional<Hotspot> fault =
        pair.measurement(Metrics.BUTTERAUGLI)
            .hotspot()
            .filter(
                spot ->
                    Verdict.of(damage) != Verdict.IMPERCEPTIBLE && (spotDecides || spot.alone()));
    return Measurement.inJava(Map.copyOf(values), start)
        .withHotspot(fault)
        .withNotes(
            fault.stream()
                .map(
                    spot ->
                        new Note(
                            Note.Kind.LOCAL_FAULT,
                            (spot.alone() ? "local fault " : "local faults, ") + spot.describe()))
                .toList());
  }
}
