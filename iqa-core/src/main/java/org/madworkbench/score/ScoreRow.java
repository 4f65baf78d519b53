package org.madworkbench.score;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.madworkbench.io.FileErrors;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Verdict;
import org.madworkbench.table.Row;

/** The row that a pair has in every table and score file. Callers may put further cells in it. */
public final class ScoreRow {
  public static final String REFERENCE = "reference";
  public static final String DISTORTED = "distorted";
  public static final String WIDTH = "width";
  public static final String HEIGHT = "height";
  public static final String BYTES = "bytes";
  public static final String BPP = "bpp";
  public static final String VERDICT = Verdict.COLUMN;
  public static final String ENGINE = "engine";
  public static final String VERSION = "version";
  public static final String NOTES = "notes";
  public static final String ERROR = "error";

  private ScoreRow() {}

  /** The columns for these metrics and their parts. */
  public static List<String> columns(Collection<Metric> metrics) {
    return columns(metrics, List.of());
  }

  /**
   * The same with a caller's own columns, which follow {@code error}. Metrics that came after the
   * first release go last of all, so that a script which counts columns keeps working.
   */
  public static List<String> columns(Collection<Metric> metrics, List<String> own) {
    List<Metric> later = new ArrayList<>(Metrics.withParts(Metrics.ALL));
    later.removeAll(Metrics.withParts(Metrics.FIRST_RELEASED));
    List<String> columns =
        new ArrayList<>(List.of(REFERENCE, DISTORTED, WIDTH, HEIGHT, BYTES, BPP));
    List<String> last = new ArrayList<>();
    for (Metric metric : Metrics.withParts(metrics)) {
      (later.contains(metric) ? last : columns).add(metric.name());
      if (metric.equals(Metrics.DAMAGE)) {
        last.add(VERDICT);
      }
    }
    columns.addAll(List.of(ENGINE, VERSION, NOTES, ERROR));
    columns.addAll(own);
    columns.addAll(last);
    return List.copyOf(columns);
  }

  /** A scored pair of files. */
  public static Row of(Path reference, Path distorted, Score score) {
    try {
      return of(reference.toString(), distorted.toString(), Files.size(distorted), score);
    } catch (IOException e) {
      throw FileErrors.cannotRead(distorted, e);
    }
  }

  /**
   * A scored pair.
   *
   * @param bytes the size of the distorted file, or 0 if there is none
   */
  public static Row of(String reference, String distorted, long bytes, Score score) {
    Row row = named(reference, distorted).put(WIDTH, score.width()).put(HEIGHT, score.height());
    if (bytes > 0) {
      row.put(BYTES, bytes).put(BPP, score.bitsPerPixel(bytes));
    }
    score.values().forEach((metric, value) -> row.put(metric.name(), value));
    score.finding().ifPresent(found -> row.put(VERDICT, found.verdict().word()));
    row.put(ENGINE, score.engine())
        .put(VERSION, Version.NUMBER)
        .put(NOTES, String.join("; ", score.notes()))
        .put(ERROR, "");
    // A table made of rows takes its columns from them, so each must be there, and in its place.
    Row ordered = new Row();
    for (String column : columns(score.metrics())) {
      if (bytes > 0 || !(column.equals(BYTES) || column.equals(BPP))) {
        ordered.put(column, row.get(column));
      }
    }
    return ordered;
  }

  /** A pair that could not be scored. */
  public static Row failed(String reference, String distorted, String error) {
    return named(reference, distorted)
        .put(VERSION, Version.NUMBER)
        .put(NOTES, "")
        .put(ERROR, error);
  }

  /** What to call a row: its distorted image or, if it has none, its reference. */
  public static String image(Row row) {
    String distorted = row.get(DISTORTED).plain();
    return distorted.isEmpty() ? row.get(REFERENCE).plain() : distorted;
  }

  private static Row named(String reference, String distorted) {
    return new Row().put(REFERENCE, reference).put(DISTORTED, distorted);
  }
}
