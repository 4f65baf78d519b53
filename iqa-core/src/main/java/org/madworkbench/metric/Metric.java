package org.madworkbench.metric;

import java.util.List;
import org.madworkbench.table.Numbers;

/**
 * One number that says how far a distorted image is from its reference. To add one, extend this
 * class and list an instance in {@link Metrics}.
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

  /** The score, never NaN, of two images with no side under {@link #minimumSide}. */
  public abstract double measure(ImagePair pair);

  /** Intermediate scores that are reported with this one. */
  public List<Metric> parts() {
    return List.of();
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
  public final String format(double score) {
    return Numbers.fixed(score, facts.decimals());
  }

  @Override
  public final String toString() {
    return name();
  }
}
