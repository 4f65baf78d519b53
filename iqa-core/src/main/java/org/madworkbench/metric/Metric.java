package org.madworkbench.metric;

import java.util.List;
import java.util.Map;
import org.madworkbench.table.Numbers;

/**
 * One number that says how far a distorted image is from its reference. To add one, extend this
 * class and list an instance in {@link Metrics}. Only {@link #measure} is required.
 *
 * <p>A metric is a description: it has no state, and many threads call it at once. Whatever is kept
 * from pair to pair lives in its {@link Meter}.
 */
public abstract class Metric {
  /**
   * What users are told about a metric.
   *
   * @param name its column, and its name on the command line
   * @param label its name in prose
   * @param unit empty if it has none
   * @param decimals how many are worth showing to a person
   * @param minimumSide the shortest side for which it is defined
   */
  public record Facts(
      String name, String label, String unit, Direction direction, int decimals, int minimumSide) {}

  private final Facts facts;

  protected Metric(Facts facts) {
    this.facts = facts;
  }

  /**
   * The score, never NaN, of two images with no side under {@link #minimumSide}. A metric with a
   * meter of its own returns {@code pair.measurement(this).value(this)}.
   */
  public abstract double measure(ImagePair pair);

  /** Intermediate scores that are reported with this one. */
  public List<Metric> parts() {
    return List.of();
  }

  /**
   * The metrics that this one is derived from. It asks the pair for their {@linkplain
   * ImagePair#measurement measurements}, which are made only once.
   */
  public List<Metric> sources() {
    return List.of();
  }

  /** The maps that its measurements have when a pair asks for them. */
  public List<MapType> maps() {
    return List.of();
  }

  /** The score of identical images. */
  public double perfect() {
    return direction() == Direction.LOWER_IS_BETTER ? 0 : 1;
  }

  /** How far any engine's score may lie from this one of the {@code java} engine. */
  public double tolerance(double score) {
    return 1e-4 * Math.max(1, Math.abs(score));
  }

  /** What one pair of this size takes, without its {@link #sources}. */
  public Cost cost(int width, int height) {
    return Cost.perPixel(width, height, 10, 0, 0);
  }

  /** Its meter in plain Java, for the caller to close. By default that calls {@link #measure}. */
  public Meter openMeter() {
    return pair -> {
      long start = System.nanoTime();
      return Measurement.inJava(Map.of(this, measure(pair)), start);
    };
  }

  /** Whether it is defined for an image of this size. */
  public final boolean fits(int width, int height) {
    return Math.min(width, height) >= minimumSide();
  }

  /** Its column, such as {@code ms_ssim}. */
  public final String name() {
    return facts.name();
  }

  /** Its name in prose, such as {@code MS-SSIM}. */
  public final String label() {
    return facts.label();
  }

  /** Such as {@code dB}, or empty. */
  public final String unit() {
    return facts.unit();
  }

  public final Direction direction() {
    return facts.direction();
  }

  public final int minimumSide() {
    return facts.minimumSide();
  }

  /** A score rounded for people, without its unit. */
  public String format(double score) {
    return Numbers.fixed(score, facts.decimals());
  }

  /** Its label and a score, such as "PSNR 31.20 dB". */
  public final String describe(double score) {
    return (label() + " " + format(score) + " " + unit()).strip();
  }

  @Override
  public final String toString() {
    return name();
  }
}
