package org.madworkbench.metric;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The metrics that a user wants.
 *
 * @param metrics with their parts, in the order in which they are shown
 * @param required those that were named. An image that is too small for one of these is refused;
 *     any other is left out, with a note.
 */
public record Selection(List<Metric> metrics, Set<Metric> required) {
  public static final Selection DEFAULT = whereTheyFit(Metrics.DEFAULT);

  /** Adds the parts, and MAD wherever there is a verdict to show it beside. */
  public Selection {
    List<Metric> wanted = new ArrayList<>(metrics);
    if (wanted.contains(Metrics.DAMAGE)) {
      wanted.add(Metrics.MAD);
    }
    metrics = Metrics.withParts(wanted);
    required = Set.copyOf(required);
    if (metrics.isEmpty()) {
      throw new IllegalArgumentException("choose at least one metric");
    }
  }

  public static Selection requiring(Collection<Metric> metrics) {
    return new Selection(List.copyOf(metrics), Set.copyOf(metrics));
  }

  public static Selection whereTheyFit(Collection<Metric> metrics) {
    return new Selection(List.copyOf(metrics), Set.of());
  }

  /**
   * Reads names separated by commas, among which {@code all} stands for every metric that fits.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static Selection parse(String list) {
    List<Metric> metrics = new ArrayList<>();
    Set<Metric> named = new HashSet<>();
    for (String name : list.split(",", -1)) {
      if (name.strip().equalsIgnoreCase("all")) {
        metrics.addAll(Metrics.ALL);
      } else {
        named.add(Metrics.require(name));
      }
    }
    metrics.addAll(named);
    return new Selection(metrics, named);
  }

  /** The metrics of both. Each is required if either requires it. */
  public Selection and(Selection other) {
    return new Selection(
        Stream.concat(metrics.stream(), other.metrics.stream()).toList(),
        Stream.concat(required.stream(), other.required.stream()).collect(Collectors.toSet()));
  }

  /** The same, with {@code metric} required too. */
  public Selection and(Metric metric) {
    return and(requiring(List.of(metric)));
  }

  /** A metric for which an image of this size must be refused, if there is one. */
  public Optional<Metric> unmet(int width, int height) {
    boolean noneFits = metrics.stream().noneMatch(metric -> metric.fits(width, height));
    return metrics.stream()
        .filter(metric -> (noneFits || required.contains(metric)) && !metric.fits(width, height))
        .findFirst();
  }

  /**
   * What is measured for an image of this size: the metrics that fit and their sources. The
   * cheapest come first, and each derived metric as soon as its sources are in.
   */
  public List<Metric> plan(int width, int height) {
    Map<Metric, Double> readyAfter = new LinkedHashMap<>();
    metrics.forEach(metric -> addWithSources(metric, width, height, readyAfter));
    List<Metric> plan = new ArrayList<>(readyAfter.keySet());
    plan.sort(Comparator.comparingDouble(metric -> readyAfter.getOrDefault(metric, 0.0)));
    return plan;
  }

  /** Lists a metric after its sources, under the highest cost among them all, which it returns. */
  private static double addWithSources(
      Metric metric, int width, int height, Map<Metric, Double> listed) {
    if (!metric.fits(width, height)) {
      return 0;
    }
    double seconds = metric.cost(width, height).seconds();
    for (Metric source : metric.sources()) {
      seconds = Math.max(seconds, addWithSources(source, width, height, listed));
    }
    listed.put(metric, seconds);
    return seconds;
  }
}
