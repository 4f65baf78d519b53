package org.madworkbench.metric;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.madworkbench.mad.MadMaps;

/** The built-in metrics. */
public final class Metrics {
  private static final Mad MAD_WITH_STAGES = new Mad();
  private static final Ssimulacra2 SSIMULACRA2_WITH_WEIGHTINGS = new Ssimulacra2();
  private static final Butteraugli BUTTERAUGLI_WITH_MAX = new Butteraugli();

  public static final Metric DAMAGE = new Damage();
  public static final Metric MAD = MAD_WITH_STAGES;
  public static final Metric MAD_DETECTION = MAD_WITH_STAGES.detection;
  public static final Metric MAD_APPEARANCE = MAD_WITH_STAGES.appearance;
  public static final Metric SSIMULACRA2 = SSIMULACRA2_WITH_WEIGHTINGS;
  static final Metric SSIMULACRA2_FOR_VERDICT = SSIMULACRA2_WITH_WEIGHTINGS.forVerdict;
  public static final Metric BUTTERAUGLI = BUTTERAUGLI_WITH_MAX;
  public static final Metric BUTTERAUGLI_MAX = BUTTERAUGLI_WITH_MAX.max;
  public static final Metric PSNR = new Psnr();
  public static final Metric SSIM = new Ssim();
  public static final Metric MS_SSIM = new MsSsim();
  public static final Metric GMSD = new Gmsd();
  public static final Metric DELTA_E = new DeltaE();

  /** In the order in which they are shown, without their parts. A new metric goes here. */
  public static final List<Metric> ALL =
      List.of(DAMAGE, MAD, SSIMULACRA2, BUTTERAUGLI, PSNR, SSIM, MS_SSIM, GMSD, DELTA_E);

  public static final List<Metric> DEFAULT =
      List.of(DAMAGE, MAD, SSIMULACRA2, BUTTERAUGLI, PSNR, SSIM);

  /** All that release 0.1.0 had. Their columns keep their places, and later ones follow. */
  public static final List<Metric> FIRST_RELEASED =
      List.of(MAD, PSNR, SSIM, MS_SSIM, GMSD, DELTA_E);

  public static final MapType DETECTION_MAP =
      new MapType(
          "detection",
          "Detection",
          "Where MAD finds the damage above the threshold of visibility",
          0);
  public static final MapType APPEARANCE_MAP =
      new MapType(
          "appearance",
          "Appearance",
          "Where MAD finds that texture has changed",
          MadMaps.APPEARANCE_OFFSET);
  public static final MapType BUTTERAUGLI_MAP =
      new MapType(
          "butteraugli",
          "Butteraugli",
          "How visible the difference is, in colour and in the dark too",
          0);

  private Metrics() {}

  /** The metric or part with this column name. Letter case is ignored, and a dash counts as _. */
  public static Optional<Metric> named(String name) {
    String wanted = name.strip().toLowerCase(Locale.ROOT).replace('-', '_');
    for (Metric metric : withParts(ALL)) {
      if (metric.name().equals(wanted)) {
        return Optional.of(metric);
      }
    }
    return Optional.empty();
  }

  /**
   * Like {@link #named}, for a name that a user typed.
   *
   * @throws IllegalArgumentException with a message that lists the names
   */
  public static Metric require(String name) {
    Optional<Metric> metric = named(name);
    if (metric.isEmpty()) {
      throw new IllegalArgumentException(
          "'" + name + "' is not a metric: choose from " + withParts(ALL));
    }
    return metric.get();
  }

  /** These metrics without those that are parts of others among them. */
  public static List<Metric> withoutParts(Collection<Metric> metrics) {
    List<Metric> wholes = new ArrayList<>(metrics);
    metrics.forEach(metric -> wholes.removeAll(metric.parts()));
    return wholes;
  }

  /** These metrics and their parts, once each, the built-in ones first and in their order. */
  public static List<Metric> withParts(Collection<Metric> metrics) {
    Set<Metric> wanted = expand(metrics);
    Set<Metric> ordered = expand(ALL);
    ordered.retainAll(wanted);
    ordered.addAll(wanted);
    return List.copyOf(ordered);
  }

  private static Set<Metric> expand(Collection<Metric> metrics) {
    Set<Metric> expanded = new LinkedHashSet<>();
    for (Metric metric : metrics) {
      expanded.add(metric);
      expanded.addAll(metric.parts());
    }
    return expanded;
  }
}
