package org.madworkbench.app.cli;

import java.util.ArrayList;
import java.util.List;
import org.madworkbench.metric.Direction;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.Score;
import org.madworkbench.table.Numbers;
import org.madworkbench.table.Row;
import org.madworkbench.table.Table;
import org.madworkbench.table.TableFormat;

/** Scores laid out for a person at a terminal. */
final class ScoreText {
  private static final int LABEL_WIDTH = 14;
  private static final int WHOLE_DIGITS = 7;
  private static final int VALUE_WIDTH = 16;
  private static final int REMARK_WIDTH = 19;

  private ScoreText() {}

  /**
   * A line of a {@link #table}.
   *
   * @param heading the cells that say which file this is
   */
  record Entry(Row heading, long bytes, Score score) {}

  /** One score, a metric to a line. */
  static String details(Score score) {
    StringBuilder text = new StringBuilder();
    boolean hasMad = score.values().containsKey(Metrics.MAD);
    if (hasMad) {
      text.append(line(Metrics.MAD, score.mad(), score.verdict()))
          .append(stageLine(Metrics.MAD_DETECTION, score, alpha(score)))
          .append(stageLine(Metrics.MAD_APPEARANCE, score, 1 - alpha(score)));
    }
    if (score.colourDamage().isPresent()) {
      double difference = score.colourDamage().getAsDouble();
      text.append(line(Metrics.DELTA_E, difference, "the colours differ, which MAD does not see"));
    }
    for (Metric metric : score.values().keySet()) {
      boolean shown =
          metric.equals(Metrics.DELTA_E)
              ? score.colourDamage().isPresent()
              : hasMad && (metric.equals(Metrics.MAD) || isStage(metric));
      if (!shown) {
        text.append(line(metric, score.value(metric), ""));
      }
    }
    return text.toString();
  }

  /** Several scores of one reference, a file to a line, and then which way is better. */
  static String table(List<Entry> entries, boolean withStages) {
    boolean colourDamage = false;
    for (Entry entry : entries) {
      colourDamage |= entry.score().colourDamage().isPresent();
    }
    List<Metric> metrics = new ArrayList<>(entries.get(0).score().values().keySet());
    if (metrics.contains(Metrics.MAD)) {
      metrics.removeAll(Metrics.MAD.parts());
    }
    if (colourDamage) {
      metrics.remove(Metrics.DELTA_E);
      metrics.add(1, Metrics.DELTA_E);
    }
    List<Row> rows = new ArrayList<>();
    for (Entry entry : entries) {
      rows.add(row(entry, metrics, withStages));
    }
    return Table.of(rows).render(TableFormat.TEXT) + "\n" + directions(metrics) + "\n";
  }

  private static Row row(Entry entry, List<Metric> metrics, boolean withStages) {
    Score score = entry.score();
    // A pipe has no size.
    boolean sized = entry.bytes() > 0;
    Row row =
        new Row()
            .putAll(entry.heading())
            .put("size", sized ? Numbers.fileSize(entry.bytes()) : "")
            .put("bpp", sized ? Numbers.fixed(score.bitsPerPixel(entry.bytes()), 3) : "");
    for (Metric metric : metrics) {
      // Only the colour difference can be missing: it is computed for the files that need it.
      double value = score.values().getOrDefault(metric, score.colourDamage().orElse(Double.NaN));
      row.put(metric.label(), metric.format(value));
    }
    if (metrics.contains(Metrics.MAD)) {
      if (withStages) {
        for (Metric stage : Metrics.MAD.parts()) {
          row.put(stageName(stage), stage.format(score.value(stage)));
        }
        row.put("weight", Numbers.fixed(alpha(score), 2));
      }
      row.put("damage", score.verdict());
    }
    return row;
  }

  private static String directions(List<Metric> metrics) {
    List<String> clauses = new ArrayList<>();
    for (Direction direction : Direction.values()) {
      List<String> labels = new ArrayList<>();
      for (Metric metric : metrics) {
        if (metric.direction() == direction) {
          labels.add(metric.label());
        }
      }
      if (!labels.isEmpty()) {
        clauses.add(String.join(", ", labels) + ": " + direction.words() + ".");
      }
    }
    return String.join(" ", clauses);
  }

  private static String line(Metric metric, double value, String verdict) {
    return line(metric.label(), metric, value, metric.direction().words(), verdict);
  }

  private static String stageLine(Metric stage, Score score, double weight) {
    String remark = "weight " + Numbers.fixed(weight, 2);
    return line("  " + stageName(stage), stage, score.value(stage), remark, "");
  }

  /** The decimal points of successive lines fall in one column. */
  private static String line(
      String label, Metric metric, double value, String remark, String verdict) {
    String number = metric.format(value);
    int whole = number.contains(".") ? number.indexOf('.') : number.length();
    String amount = " ".repeat(Math.max(0, WHOLE_DIGITS - whole)) + number + " " + metric.unit();
    String line =
        pad(label, LABEL_WIDTH) + pad(amount, VALUE_WIDTH) + pad(remark, REMARK_WIDTH) + verdict;
    return line.stripTrailing() + "\n";
  }

  private static String pad(String text, int width) {
    return text + " ".repeat(Math.max(0, width - text.length()));
  }

  private static boolean isStage(Metric metric) {
    return Metrics.MAD.parts().contains(metric);
  }

  private static String stageName(Metric stage) {
    return stage.label().substring(Metrics.MAD.label().length()).strip();
  }

  private static double alpha(Score score) {
    return score.madResult().orElseThrow().scores().alpha();
  }
}
