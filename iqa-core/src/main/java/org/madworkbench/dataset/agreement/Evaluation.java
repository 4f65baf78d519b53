package org.madworkbench.dataset.agreement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.madworkbench.dataset.agreement.Groups.Group;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.metric.Direction;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.parallel.Workers;
import org.madworkbench.table.Row;

/**
 * Every metric's agreement with the ratings, overall and by group. A metric keeps one sign in all
 * its groups, so a group in which it contradicts people is negative.
 *
 * @param results metric by metric, each with {@link Groups#ALL} first
 * @param groups in that order
 */
public record Evaluation(List<Result> results, List<Group> groups, List<String> notes) {
  private static final int GROUPS_NAMED_IN_A_NOTE = 5;

  /**
   * One line of the table.
   *
   * @param reversed whether scores are meant to fall as ratings rise, so that the signs were turned
   */
  public record Result(String metric, String group, Agreement agreement, boolean reversed) {
    Row row() {
      return new Row()
          .put("metric", metric)
          .put("group", group)
          .put("count", agreement.count())
          .put("srocc", agreement.srocc())
          .put("krocc", agreement.krocc())
          .put("plcc", agreement.plcc())
          .put("rmse", agreement.rmse());
    }
  }

  /**
   * Evaluates on every core.
   *
   * @param ratingDirection which way ratings run; if absent, their name or the scores tell
   */
  public static Evaluation of(
      RatedScores data, List<Group> groups, Optional<Direction> ratingDirection) {
    List<Group> parts = new ArrayList<>(groups);
    parts.add(0, new Group(Groups.ALL, IntStream.range(0, data.ratings().length).toArray()));
    List<Map.Entry<String, double[]>> metrics = List.copyOf(data.scores().entrySet());
    Result[] raw = new Result[metrics.size() * parts.size()];
    new Workers()
        .forEach(
            raw.length,
            i -> {
              Map.Entry<String, double[]> metric = metrics.get(i / parts.size());
              Group group = parts.get(i % parts.size());
              Agreement agreement =
                  Agreement.of(pick(metric.getValue(), group), pick(data.ratings(), group));
              raw[i] = new Result(metric.getKey(), group.name(), agreement, false);
            });

    List<String> notes = new ArrayList<>(data.notes());
    Direction direction = ratingDirection.orElseGet(() -> direction(data, List.of(raw), notes));
    List<Result> results = new ArrayList<>();
    for (int start = 0; start < raw.length; start += parts.size()) {
      List<Result> ofMetric = Arrays.asList(raw).subList(start, start + parts.size());
      results.addAll(signed(ofMetric, direction, notes));
      notes.addAll(notes(ofMetric));
    }
    return new Evaluation(results, parts, notes);
  }

  /** One metric's agreement over all rows. */
  public Agreement overall(String metric) {
    return results.stream()
        .filter(result -> result.metric().equals(metric))
        .findFirst()
        .orElseThrow()
        .agreement();
  }

  /** Every metric's result in one of {@link #groups}. */
  List<Result> in(Group group) {
    int place = groups.indexOf(group);
    return IntStream.range(0, results.size() / groups.size())
        .mapToObj(metric -> results.get(metric * groups.size() + place))
        .toList();
  }

  private static double[] pick(double[] values, Group group) {
    return Arrays.stream(group.rows()).mapToDouble(row -> values[row]).toArray();
  }

  /**
   * A higher {@code mos} is always better. A higher {@code dmos} is worse in most datasets but
   * better in KADID-10k, so there, as with any other name, the built-in metrics vote.
   */
  private static Direction direction(RatedScores data, List<Result> raw, List<String> notes) {
    String name = Names.ofColumn(data.ratingColumn());
    if (name.equals("mos")) {
      return Direction.HIGHER_IS_BETTER;
    }
    double vote = 0;
    for (Result result : raw) {
      Optional<Metric> metric = Metrics.named(result.metric());
      double srocc = result.agreement().srocc();
      if (metric.isPresent() && result.group().equals(Groups.ALL) && !Double.isNaN(srocc)) {
        vote += metric.get().direction() == Direction.HIGHER_IS_BETTER ? srocc : -srocc;
      }
    }
    boolean difference = name.equals("dmos");
    Direction direction =
        vote > 0 || (vote == 0 && !difference)
            ? Direction.HIGHER_IS_BETTER
            : Direction.LOWER_IS_BETTER;
    if (vote != 0 && !(difference && vote < 0)) {
      notes.add(
          "judging by the scores, a higher "
              + data.ratingColumn()
              + (vote > 0 ? " is better" : " is worse"));
    }
    return direction;
  }

  /** A user's own metric is taken to run whichever way agrees with the ratings overall. */
  private static List<Result> signed(List<Result> ofMetric, Direction ratings, List<String> notes) {
    Result overall = ofMetric.get(0);
    double srocc = overall.agreement().srocc();
    boolean reverse =
        Metrics.named(overall.metric())
            .map(known -> known.direction() != ratings)
            .orElse(srocc < 0);
    if (reverse ? srocc > 0 : srocc < 0) {
      notes.add(overall.metric() + ": runs against the ratings, for which " + ratings.words());
    }
    return ofMetric.stream()
        .map(r -> reverse ? new Result(r.metric(), r.group(), r.agreement().reversed(), true) : r)
        .toList();
  }

  /** One line for each thing to report, however many groups it is true of. */
  private static List<String> notes(List<Result> ofMetric) {
    Map<String, List<String>> groups = new LinkedHashMap<>();
    for (Result result : ofMetric) {
      for (String note : result.agreement().notes()) {
        groups.computeIfAbsent(note, unused -> new ArrayList<>()).add(result.group());
      }
    }
    List<String> notes = new ArrayList<>();
    groups.forEach(
        (note, names) -> {
          int named = Math.min(names.size(), GROUPS_NAMED_IN_A_NOTE);
          String more = named < names.size() ? " and " + (names.size() - named) + " more" : "";
          String where =
              ofMetric.size() == 1
                  ? ""
                  : " (" + String.join(", ", names.subList(0, named)) + more + ")";
          notes.add(ofMetric.get(0).metric() + where + ": " + note);
        });
    return notes;
  }
}
