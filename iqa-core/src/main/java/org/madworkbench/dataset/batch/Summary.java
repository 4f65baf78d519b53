package org.madworkbench.dataset.batch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeSet;
import org.madworkbench.dataset.agreement.Distribution;
import org.madworkbench.metric.Direction;
import org.madworkbench.metric.Grades;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Verdict;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.table.Numbers;
import org.madworkbench.table.Row;
import org.madworkbench.table.Table;

/** What a run found, gathered row by row. It keeps one number per pair and metric. */
public final class Summary {
  private static final int WORST_SHOWN = 5;
  private static final int[] PERCENTILES = {0, 5, 25, 50, 75, 95, 100};
  private static final Map<Integer, String> NAMED = Map.of(0, "min", 50, "median", 100, "max");

  private record Ranked(int index, List<String> cells) {}

  private final List<String> columns;
  private final List<Metric> metrics;
  private final double[][] scores;
  private final TreeSet<Ranked> worst;
  private final Map<Verdict, Integer> verdicts = new EnumMap<>(Verdict.class);
  private int rows;
  private int failed;

  /** For {@code count} rows under {@code columns}. The first metric decides which are worst. */
  public Summary(List<String> columns, List<Metric> metrics, int count) {
    this.columns = columns;
    this.metrics = Metrics.withoutParts(metrics);
    scores = new double[this.metrics.size()][count];
    Arrays.stream(scores).forEach(column -> Arrays.fill(column, Double.NaN));
    int worstFirst = this.metrics.get(0).direction() == Direction.LOWER_IS_BETTER ? -1 : 1;
    worst =
        new TreeSet<>(
            Comparator.comparingDouble((Ranked pair) -> worstFirst * scores[0][pair.index()])
                .thenComparingInt(Ranked::index));
  }

  /** Takes in a row, and returns its error, which is empty if it was scored. */
  public String add(int index, List<String> cells) {
    rows++;
    String error = cell(cells, ScoreRow.ERROR);
    if (!error.isEmpty()) {
      failed++;
      return error;
    }
    for (int i = 0; i < scores.length; i++) {
      scores[i][index] = number(cells, metrics.get(i)).orElse(Double.NaN);
    }
    if (!Double.isNaN(scores[0][index])) {
      worst.add(new Ranked(index, cells));
    }
    verdict(cells).ifPresent(verdict -> verdicts.merge(verdict, 1, Integer::sum));
    if (worst.size() > WORST_SHOWN) {
      worst.pollLast();
    }
    return "";
  }

  private String cell(List<String> cells, String column) {
    int place = columns.indexOf(column);
    return place < 0 ? "" : cells.get(place);
  }

  private OptionalDouble number(List<String> cells, Metric metric) {
    return Numbers.parse(cell(cells, metric.name()));
  }

  /** Without damage among the metrics, a column of that name is the source's own. */
  private Optional<Verdict> verdict(List<String> cells) {
    return metrics.contains(Metrics.DAMAGE)
        ? Verdict.named(cell(cells, ScoreRow.VERDICT))
        : Optional.empty();
  }

  /** How many pairs got each verdict, the mildest first; empty if damage was not measured. */
  public Map<Verdict, Integer> verdicts() {
    return Collections.unmodifiableMap(verdicts);
  }

  public int rows() {
    return rows;
  }

  public int failed() {
    return failed;
  }

  /** Each metric's mean and percentiles, over its finite scores. */
  public Table statistics() {
    List<Row> table = new ArrayList<>();
    for (int i = 0; i < scores.length; i++) {
      Metric metric = metrics.get(i);
      Distribution spread = new Distribution(scores[i]);
      Row row = new Row().put("metric", metric.name()).put("mean", metric.format(spread.mean()));
      for (int share : PERCENTILES) {
        row.put(NAMED.getOrDefault(share, share + "%"), metric.format(spread.percentile(share)));
      }
      String infinite = spread.infinite() > 0 ? "; without " + spread.infinite() + " infinite" : "";
      table.add(row.put("", metric.direction().words() + infinite));
    }
    return Table.of(table);
  }

  /** The few worst pairs, the worst first. */
  public Table worst() {
    List<Row> table = new ArrayList<>();
    for (Ranked pair : worst) {
      Row row =
          new Row()
              .put("worst by " + metrics.get(0).name(), cell(pair.cells(), ScoreRow.DISTORTED));
      verdict(pair.cells()).ifPresent(verdict -> row.put(ScoreRow.VERDICT, verdict.word()));
      decider(pair.cells()).ifPresent(metric -> row.put("decided by", metric.name()));
      for (int i = 0; i < scores.length; i++) {
        row.put(metrics.get(i).name(), metrics.get(i).format(scores[i][pair.index()]));
      }
      table.add(row);
    }
    return Table.of(table);
  }

  private Optional<Metric> decider(List<String> cells) {
    Map<Metric, Double> values = new HashMap<>();
    for (Metric metric : Metrics.withParts(metrics)) {
      number(cells, metric).ifPresent(value -> values.put(metric, value));
    }
    return Grades.decider(values);
  }
}
