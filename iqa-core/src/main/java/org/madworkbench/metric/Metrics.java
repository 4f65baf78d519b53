package org.madworkbench.metric;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The built-in metrics. */
public final class Metrics {
  public static final Metric MAD = new Mad();
  public static final Metric MAD_DETECTION = Mad.DETECTION;
  public static final Metric MAD_APPEARANCE = Mad.APPEARANCE;
  public static final Metric PSNR = new Psnr();
  public static final Metric SSIM = new Ssim();
  public static final Metric MS_SSIM = new MsSsim();
  public static final Metric GMSD = new Gmsd();
  public static final Metric DELTA_E = new DeltaE();

  /** In the order of a score file's columns, without their parts. A new metric goes here. */
  public static final List<Metric> ALL = List.of(MAD, PSNR, SSIM, MS_SSIM, GMSD, DELTA_E);

  public static final List<Metric> DEFAULT = List.of(MAD, PSNR, SSIM);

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

  /**
   * Reads {@code all} or names separated by commas.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static List<Metric> parse(String list) {
    List<Metric> metrics = new ArrayList<>();
    for (String name : list.split(",", -1)) {
      metrics.addAll(name.strip().equalsIgnoreCase("all") ? ALL : List.of(require(name)));
    }
    return List.copyOf(metrics);
  }

  /** These metrics and their parts, once each, the built-in ones first and in column order. */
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
