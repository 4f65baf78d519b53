package org.madworkbench.dataset.scorefile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.madworkbench.dataset.pairs.Pair;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Selection;
import org.madworkbench.table.Row;

/**
 * What a score file is meant to hold.
 *
 * @param pairs a digest of the names of all pairs, the same in every shard
 * @param total how many pairs all shards have together
 * @param shard which of them are this file's
 * @param metrics their names, separated by commas
 * @param required those of them for which a pair fails if its images are too small
 * @param background the colour that was asked for, or empty
 * @param folder what the names in the rows are relative to
 */
public record Job(
    String pairs,
    int total,
    Shard shard,
    String metrics,
    String required,
    String background,
    String folder) {

  /** The value of {@link #pairs} for these pairs in this order. */
  public static String digest(List<Pair> pairs) {
    StringBuilder names = new StringBuilder();
    pairs.forEach(p -> names.append(p.reference()).append('\0').append(p.distorted()).append('\0'));
    return UUID.nameUUIDFromBytes(names.toString().getBytes(UTF_8)).toString();
  }

  /** Metrics as a job lists them. */
  public static String names(Collection<Metric> metrics) {
    return Metrics.withParts(metrics).stream().map(Metric::name).collect(Collectors.joining(","));
  }

  /** Its metrics, unless one of them is not built into this release. */
  public Optional<Selection> selection() {
    try {
      Selection all = Selection.whereTheyFit(Selection.parse(metrics).metrics());
      return Optional.of(required.isEmpty() ? all : all.and(Selection.parse(required)));
    } catch (IllegalArgumentException unknown) {
      return Optional.empty();
    }
  }

  /** How many pairs come before this file's. */
  public int skipped() {
    return shard.start(total);
  }

  /** How many pairs are this file's. */
  public int count() {
    return shard.end(total) - skipped();
  }

  /** The job of a file that holds every shard of this one. */
  Job whole() {
    return new Job(pairs, total, Shard.WHOLE, metrics, required, background, folder);
  }

  /** This job with the metrics of {@code later}, if those only add to its own. */
  Job grownTo(Job later) {
    return List.of(later.metrics.split(",", -1)).containsAll(List.of(metrics.split(",", -1)))
        ? new Job(pairs, total, shard, later.metrics, required, background, folder)
        : this;
  }

  /** The first setting that makes scores of the two jobs unlike, as this job has it. */
  Optional<String> settingUnlike(Job other) {
    if (!metrics.equals(other.metrics)) {
      return Optional.of("the metrics " + metrics + ", not " + other.metrics);
    }
    if (!background.equals(other.background)) {
      return Optional.of(
          "the background " + shown(background) + ", not " + shown(other.background));
    }
    return Optional.empty();
  }

  private static String shown(String background) {
    return background.isEmpty() ? "at its default" : background;
  }

  Row toRow() {
    return new Row()
        .put("pairs", pairs)
        .put("total", total)
        .put("shard", shard.toString())
        .put("metrics", metrics)
        .put("required", required)
        .put("background", background)
        .put("folder", folder);
  }

  /** The job that a line of a job file describes, if it describes one. */
  static Optional<Job> of(Map<String, String> line) {
    if (!line.containsKey("pairs")) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          new Job(
              line.getOrDefault("pairs", ""),
              Integer.parseInt(line.getOrDefault("total", "")),
              Shard.parse(line.getOrDefault("shard", "")),
              line.getOrDefault("metrics", ""),
              // Release 0.1.0 required them all.
              line.getOrDefault("required", line.getOrDefault("metrics", "")),
              line.getOrDefault("background", ""),
              line.getOrDefault("folder", "")));
    } catch (IllegalArgumentException damaged) {
      return Optional.empty();
    }
  }
}
