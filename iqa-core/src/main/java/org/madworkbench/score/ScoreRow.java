package org.madworkbench.score;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.madworkbench.io.FileErrors;
import org.madworkbench.mad.MadResult;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.table.Row;

/** The row that a pair has in every table and score file. Callers may put further cells in it. */
public final class ScoreRow {
  public static final String REFERENCE = "reference";
  public static final String DISTORTED = "distorted";
  public static final String WIDTH = "width";
  public static final String HEIGHT = "height";
  public static final String BYTES = "bytes";
  public static final String BPP = "bpp";
  public static final String ENGINE = "engine";
  public static final String VERSION = "version";
  public static final String NOTES = "notes";
  public static final String ERROR = "error";

  private ScoreRow() {}

  /** The columns for these metrics and their parts. */
  public static List<String> columns(Collection<Metric> metrics) {
    List<String> columns =
        new ArrayList<>(List.of(REFERENCE, DISTORTED, WIDTH, HEIGHT, BYTES, BPP));
    for (Metric metric : Metrics.withParts(metrics)) {
      columns.add(metric.name());
    }
    columns.addAll(List.of(ENGINE, VERSION, NOTES, ERROR));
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
    for (Metric metric : score.values().keySet()) {
      row.put(metric.name(), score.value(metric));
    }
    return row.put(ENGINE, score.madResult().map(MadResult::engine).orElse("java"))
        .put(VERSION, Version.NUMBER)
        .put(NOTES, String.join("; ", score.notes()))
        .put(ERROR, "");
  }

  /** A pair that could not be scored. */
  public static Row failed(String reference, String distorted, String error) {
    return named(reference, distorted)
        .put(VERSION, Version.NUMBER)
        .put(NOTES, "")
        .put(ERROR, error);
  }

  private static Row named(String reference, String distorted) {
    return new Row().put(REFERENCE, reference).put(DISTORTED, distorted);
  }
}
