package org.madworkbench.app.cli;

import java.util.ArrayList;
import java.util.List;
import org.madworkbench.metric.Direction;
import org.madworkbench.metric.Finding;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Verdict;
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

  private ScoreText() {}

  /**
   * A line of a {@link #table}.
   *
   * @param heading the cells that say which file this is
   */
  record Entry(Row heading, long bytes, Score score) {}

  /** One score: its verdict, then a metric to a line. */
  static String details(Score score) {
    StringBuilder text = new StringBuilder();
    score
        .finding()
        .ifPresent(found -> text.append(pad("Verdict", LABEL_WIDTH) + verdict(found) + "\n\n"));
    List<Metric> measured = List.copyOf(score.values().keySet());
    for (Metric metric : Metrics.withoutParts(measured)) {
      text.append(line(metric.label(), metric, score.value(metric), metric.direction().words()));
      for (Metric part : metric.parts()) {
        text.append(
            line("  " + partName(metric, part), part, score.value(part), weight(part, score)));
      }
    }
    return text.toString();
  }

  private static String verdict(Finding finding) {
    return finding.verdict() + " (" + finding.grounds() + ")";
  }

  /** Several scores of one reference, a file to a line, and then which way is better. */
  static String table(List<Entry> entries, boolean withGrounds) {
    List<Metric> metrics = Metrics.withoutParts(entries.get(0).score().values().keySet());
    List<Row> rows = new ArrayList<>();
    for (Entry entry : entries) {
      rows.add(row(entry, metrics, withGrounds));
    }
    return Table.of(rows).render(TableFormat.TEXT) + "\n" + directions(metrics) + "\n";
  }

  private static Row row(Entry entry, List<Metric> metrics, boolean withGrounds) {
    Score score = entry.score();
    // A pipe has no size.
    boolean sized = entry.bytes() > 0;
    Row row =
        new Row()
            .putAll(entry.heading())
            .put("size", sized ? Numbers.fileSize(entry.bytes()) : "")
            .put("bpp", sized ? Numbers.fixed(score.bitsPerPixel(entry.bytes()), 3) : "");
    score.finding().ifPresent(found -> row.put(Verdict.COLUMN, found.verdict().word()));
    for (Metric metric : metrics) {
      row.put(
          metric.label(), score.find(metric).isPresent() ? metric.format(score.value(metric)) : "");
    }
    if (withGrounds && score.finding().isPresent()) {
      Finding found = score.finding().get();
      String place = found.place().map(spot -> ", " + spot.describe()).orElse("");
      row.put("decided by", found.decidedBy().map(Metric::label).orElse("") + place);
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

  private static String weight(Metric part, Score score) {
    if (!Metrics.MAD.parts().contains(part)) {
      return "";
    }
    double alpha = score.madResult().orElseThrow().scores().alpha();
    return "weight " + Numbers.fixed(part.equals(Metrics.MAD_DETECTION) ? alpha : 1 - alpha, 2);
  }

  /** The decimal points of successive lines fall in one column. */
  private static String line(String label, Metric metric, double value, String remark) {
    String number = metric.format(value);
    int whole = number.contains(".") ? number.indexOf('.') : number.length();
    String amount = " ".repeat(Math.max(0, WHOLE_DIGITS - whole)) + number + " " + metric.unit();
    String line = pad(label, LABEL_WIDTH) + pad(amount, VALUE_WIDTH) + remark;
    return line.stripTrailing() + "\n";
  }

  private static String pad(String text, int width) {
    return text + " ".repeat(Math.max(0, width - text.length()));
  }

  private static String partName(Metric whole, Metric part) {
    return part.label().substring(whole.label().length()).strip();
  }
}
