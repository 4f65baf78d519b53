package org.madworkbench.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheException;
import java.awt.Rectangle;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.madworkbench.dataset.batch.Summary;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.gate.Condition;
import org.madworkbench.gate.Gate;
import org.madworkbench.io.WholeFile;
import org.madworkbench.maps.ColorMap;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.score.Version;
import org.madworkbench.table.Numbers;
import org.madworkbench.table.Row;
import org.madworkbench.table.Table;

/** Fills the template {@code report.html}, which escapes every value that it is given. */
record ReportPage(
    String title, List<Metric> metrics, Gate gate, List<String> remarks, Set<String> folders) {
  private static final String TEMPLATE = "org/madworkbench/report/report.html";
  private static final int LEGEND_COLOURS = 9;

  /** {@code lines} come worst first. */
  void write(Path file, List<Report.Line> lines, List<Report.Shown> shown) {
    List<String> names = Table.of(lines.stream().map(Report.Line::row).toList()).columns();
    ReportTable table = new ReportTable(lines, names, metrics, folders);
    ReportTable.Json rows = table.json();
    Map<String, Object> page = new HashMap<>(summary(lines));
    page.put("title", title);
    page.put("version", Version.NUMBER);
    page.put("ranking", metrics.get(0).label());
    page.put("legend", legend());
    page.put(
        "columns",
        table.columns().stream()
            .map(c -> Map.of("title", c.title(), "kind", c.kind().name().toLowerCase(Locale.ROOT)))
            .toList());
    page.put("rows", rows.text());
    page.put(
        "cut",
        rows.count() < lines.size()
            ? "The table holds the worst " + rows.count() + " of " + lines.size() + " rows."
            : "");
    page.put("hasPairs", !shown.isEmpty());
    page.put(
        "pairs",
        shown.stream().map(pair -> pair(pair, lines.indexOf(pair.line()), table)).toList());
    WholeFile.write(
        file,
        out -> {
          try {
            new DefaultMustacheFactory()
                .compile(TEMPLATE)
                .execute(new BufferedWriter(new OutputStreamWriter(out, UTF_8)), page)
                .flush();
          } catch (MustacheException e) {
            // The engine wraps a failure to write, such as a full disk.
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
              if (cause instanceof IOException failure) {
                throw failure;
              }
            }
            throw e;
          }
        });
  }

  private Map<String, Object> summary(List<Report.Line> lines) {
    List<String> columns = ScoreRow.columns(metrics);
    Summary summary = new Summary(columns, metrics, lines.size());
    for (int i = 0; i < lines.size(); i++) {
      summary.add(i, columns.stream().map(lines.get(i)::cell).toList());
    }
    long failed = lines.stream().filter(line -> !line.failures().isEmpty()).count();
    List<String> problems = new ArrayList<>();
    if (failed > 0) {
      problems.add(
          failed
              + " of "
              + Names.counted(
                  lines.size() - summary.failed(), summary.failed() > 0 ? "scored pair" : "pair")
              + " failed on "
              + conditions()
              + ".");
    }
    if (summary.failed() > 0) {
      problems.add(Names.counted(summary.failed(), "pair") + " could not be scored.");
    }
    Table statistics = summary.statistics();
    List<Metric> wholes = Metrics.withoutParts(metrics);
    List<String> figures = statistics.columns().subList(1, statistics.columns().size() - 1);
    return Map.of(
        "count",
        Names.counted(lines.size(), "pair"),
        "problem",
        String.join(" ", problems),
        "passed",
        problems.isEmpty() && !gate.isOpen() ? "No pair failed on " + conditions() + "." : "",
        "remarks",
        remarks,
        "hasStatistics",
        summary.rows() - summary.failed() > 1,
        "verdicts",
        summary.verdicts().entrySet().stream()
            .map(v -> Map.of("word", v.getKey().word(), "count", v.getValue()))
            .toList(),
        "figureTitles",
        figures,
        "statistics",
        IntStream.range(0, wholes.size())
            .mapToObj(
                i -> {
                  Row row = statistics.rows().get(i);
                  return Map.of(
                      "label", wholes.get(i).label(),
                      "figures", figures.stream().map(figure -> row.get(figure).plain()).toList(),
                      "direction", row.get("").plain());
                })
            .toList());
  }

  private String conditions() {
    return gate.conditions().stream().map(Condition::toString).collect(Collectors.joining(" or "));
  }

  private Map<String, Object> pair(Report.Shown shown, int row, ReportTable table) {
    Report.Line line = shown.line();
    return Map.of(
        "row", row,
        "name", table.image(line),
        "reference", table.reference(line),
        "verdict", metrics.contains(Metrics.DAMAGE) ? line.cell(ScoreRow.VERDICT) : "",
        "failures", line.failures(),
        "scores",
            Metrics.withoutParts(metrics).stream()
                .map(
                    metric ->
                        Map.of("label", metric.label(), "value", ReportTable.score(line, metric)))
                .toList(),
        "obstacle", table.shortened(shown.obstacle(), line),
        "exhibit", shown.exhibit().stream().map(ReportPage::exhibit).toList());
  }

  private static Map<String, Object> exhibit(Exhibit exhibit) {
    return Map.of(
        "width", exhibit.width(),
        "height", exhibit.height(),
        "remark", exhibit.remark(),
        "overview", base64(exhibit.overview()),
        "mapTop", Numbers.fixed(exhibit.mapTop(), 1),
        "wipe", crop(exhibit.wipe(), exhibit),
        "worst", crop(exhibit.worst(), exhibit));
  }

  private static Map<String, Object> crop(Exhibit.Crop crop, Exhibit exhibit) {
    Rectangle area = crop.area();
    return Map.of(
        "x", area.x,
        "y", area.y,
        "w", area.width,
        "h", area.height,
        "partial", area.width < exhibit.width() || area.height < exhibit.height(),
        "before", base64(crop.reference()),
        "after", base64(crop.distorted()));
  }

  private static String base64(byte[] file) {
    return Base64.getEncoder().encodeToString(file);
  }

  private static String legend() {
    return IntStream.range(0, LEGEND_COLOURS)
        .mapToObj(
            i ->
                "#"
                    + HexFormat.of()
                        .toHexDigits(
                            ColorMap.argb(i * (ColorMap.LEVELS - 1) / (LEGEND_COLOURS - 1)))
                        .substring(2))
        .collect(Collectors.joining(","));
  }
}
