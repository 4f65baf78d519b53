package org.madworkbench.gate;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Selection;
import org.madworkbench.metric.Verdict;
import org.madworkbench.score.Score;
import org.madworkbench.table.Numbers;
import org.madworkbench.table.Row;

/** The conditions on which an image fails. */
public record Gate(List<Condition> conditions) {
  /** Every image passes it. */
  public static final Gate OPEN = new Gate(List.of());

  public Gate {
    conditions = List.copyOf(conditions);
  }

  /**
   * From conditions such as {@code damage > slight}.
   *
   * @throws IllegalArgumentException if one is not understood
   */
  public static Gate failingIf(String... conditions) {
    return new Gate(
        Stream.of(conditions)
            .map(
                text ->
                    Condition.parse(text)
                        .orElseThrow(
                            () ->
                                new IllegalArgumentException(
                                    "'" + text + "' is not a condition such as damage > slight")))
            .toList());
  }

  public boolean isOpen() {
    return conditions.isEmpty();
  }

  /** The selection, with the metrics that the conditions need. */
  public Selection addedTo(Selection chosen) {
    Selection needed = chosen;
    for (Condition condition : conditions) {
      needed = needed.and(condition.metric());
    }
    return needed;
  }

  /** A phrase for each condition that holds, such as "fails on mad>40: MAD is 52.1". */
  public List<String> failures(Score score) {
    return failures(
        score::find, score.finding().map(found -> " (" + found.grounds() + ")").orElse(""));
  }

  /** The same for a row of a score file. A row with an error has no scores to fail on. */
  public List<String> failures(Row row) {
    return failures(metric -> Numbers.parse(row.get(metric.name()).plain()), "");
  }

  private List<String> failures(Function<Metric, OptionalDouble> scores, String grounds) {
    List<String> failures = new ArrayList<>();
    for (Condition condition : conditions) {
      Metric metric = condition.metric();
      OptionalDouble score = scores.apply(metric);
      if (score.isPresent() && condition.holdsFor(score.getAsDouble())) {
        String found = sentence(metric, score.getAsDouble());
        if (metric.equals(Metrics.DAMAGE)) {
          OptionalDouble mad = scores.apply(Metrics.MAD);
          found =
              Verdict.of(score.getAsDouble())
                  + grounds
                  + "; "
                  + found
                  + (mad.isPresent() ? " and " + sentence(Metrics.MAD, mad.getAsDouble()) : "");
        }
        failures.add("fails on " + condition + ": " + found);
      }
    }
    return failures;
  }

  private static String sentence(Metric metric, double score) {
    return metric.label() + " is " + metric.format(score);
  }
}
