package org.madworkbench.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.madworkbench.metric.Direction;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.table.Numbers;

/** The columns of a report's table, and its cells as people read them. */
final class ReportTable {
  /**
   * No row is added once the table has this many characters. 10,000 rows usually have a third of
   * it.
   */
  private static final int MOST_CHARACTERS = 5_000_000;

  private static final int LONGEST_CELL = 1000;
  private static final Set<String> PLACED =
      Set.of(
          ScoreRow.REFERENCE,
          ScoreRow.DISTORTED,
          ScoreRow.WIDTH,
          ScoreRow.HEIGHT,
          ScoreRow.ENGINE,
          ScoreRow.VERSION,
          ScoreRow.NOTES,
          ScoreRow.ERROR);

  /** How the page draws and sorts a column. */
  enum Kind {
    NAME,
    RESULT,
    VERDICT,
    TEXT,
    NUMBER,
    /** A number whose highest values are the worst. */
    HARM
  }

  record Column(String title, Kind kind, Function<Report.Line, String> text) {}

  /** The first {@code count} rows, as an array of arrays of strings. */
  record Json(String text, int count) {}

  private final List<Report.Line> lines;
  private final List<Column> columns = new ArrayList<>();
  private final ShortNames references;
  private final ShortNames copies;
  private final Set<String> folders;

  /**
   * A table of {@code lines}.
   *
   * @param names the columns that the rows have
   * @param folders what the rows' paths are relative to, which messages are not to show
   */
  ReportTable(
      List<Report.Line> lines, List<String> names, List<Metric> metrics, Set<String> folders) {
    this.lines = lines;
    this.folders = folders;
    references = new ShortNames(cells(ScoreRow.REFERENCE));
    copies = new ShortNames(cells(ScoreRow.DISTORTED));
    Set<String> measured = Set.copyOf(ScoreRow.columns(metrics));
    add("Image", Kind.NAME, this::image);
    add(
        "Result",
        Kind.RESULT,
        line -> !line.error().isEmpty() ? "error" : line.failures().isEmpty() ? "" : "failed");
    if (metrics.contains(Metrics.DAMAGE)) {
      add("Verdict", Kind.VERDICT, line -> line.cell(ScoreRow.VERDICT));
    }
    for (Metric metric : Metrics.withoutParts(metrics)) {
      add(
          metric.label(),
          metric.direction() == Direction.LOWER_IS_BETTER ? Kind.HARM : Kind.NUMBER,
          line -> score(line, metric));
    }
    add("Bytes", Kind.NUMBER, line -> line.cell(ScoreRow.BYTES));
    add(
        "bpp",
        Kind.NUMBER,
        line -> Numbers.fixed(Numbers.parse(line.cell(ScoreRow.BPP)).orElse(Double.NaN), 3));
    for (String name : names) {
      if (!measured.contains(name) && !PLACED.contains(name)) {
        boolean numbers =
            cells(name).stream()
                .allMatch(cell -> cell.isEmpty() || Numbers.parse(cell).isPresent());
        add(name, numbers ? Kind.NUMBER : Kind.TEXT, line -> line.cell(name));
      }
    }
    add("Reference", Kind.TEXT, this::reference);
    add("Notes", Kind.TEXT, this::remarks);
  }

  List<Column> columns() {
    return columns;
  }

  String image(Report.Line line) {
    String distorted = copies.of(line.cell(ScoreRow.DISTORTED));
    return distorted.isEmpty() ? reference(line) : distorted;
  }

  String reference(Report.Line line) {
    return references.of(line.cell(ScoreRow.REFERENCE));
  }

  /** A message, with the pair's files named as the table names them. */
  String shortened(String message, Report.Line line) {
    String distorted = line.cell(ScoreRow.DISTORTED);
    String reference = line.cell(ScoreRow.REFERENCE);
    String text = message;
    for (String folder : folders) {
      distorted = distorted.replace(folder, "");
      reference = reference.replace(folder, "");
      text = text.replace(folder, "");
    }
    text = distorted.isEmpty() ? text : text.replace(distorted, image(line));
    return reference.isEmpty() ? text : text.replace(reference, reference(line));
  }

  static String score(Report.Line line, Metric metric) {
    OptionalDouble score = Numbers.parse(line.cell(metric.name()));
    return score.isPresent() ? metric.format(score.getAsDouble()) : "";
  }

  Json json() {
    StringWriter text = new StringWriter();
    int count = 0;
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      json.writeStartArray();
      for (; count < lines.size() && text.getBuffer().length() < MOST_CHARACTERS; count++) {
        json.writeStartArray();
        for (Column column : columns) {
          String cell = column.text().apply(lines.get(count));
          json.writeString(
              cell.length() > LONGEST_CELL ? cell.substring(0, LONGEST_CELL) + "…" : cell);
        }
        json.writeEndArray();
      }
      json.writeEndArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Json(text.toString(), count);
  }

  private String remarks(Report.Line line) {
    return Stream.concat(
            Stream.of(shortened(line.error(), line), line.cell(ScoreRow.NOTES)),
            line.failures().stream())
        .filter(remark -> !remark.isEmpty())
        .collect(Collectors.joining("; "));
  }

  private List<String> cells(String column) {
    return lines.stream().map(line -> line.cell(column)).toList();
  }

  /** A column with nothing in it is left out. */
  private void add(String title, Kind kind, Function<Report.Line, String> text) {
    if (kind == Kind.NAME || lines.stream().anyMatch(line -> !text.apply(line).isEmpty())) {
      columns.add(new Column(title, kind, text));
    }
  }
}
