package org.madworkbench.optimize;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.madworkbench.metric.Metric;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.sweep.Encoded;
import org.madworkbench.table.Cell;
import org.madworkbench.table.Row;

/**
 * What became of one source.
 *
 * @param file what was written; empty if it failed
 * @param row a score row of that file against the source, with the {@link #columns}
 */
public record Optimized(Path source, Optional<Path> file, Status status, Row row) {
  public static final String ORIGINAL_BYTES = "original_bytes";

  public enum Status {
    WRITTEN,
    /** An earlier run's file still holds. */
    UNCHANGED,
    FAILED
  }

  public static List<String> columns(List<Metric> metrics) {
    return ScoreRow.columns(
        metrics, List.of(Encoded.CODEC, Encoded.QUALITY, ORIGINAL_BYTES, Encoded.SETTINGS));
  }

  /** The size of the source, or 0 if it failed. */
  public long originalBytes() {
    return whole(ORIGINAL_BYTES);
  }

  /** The size of the file, or 0 if it failed. */
  public long bytes() {
    return whole(ScoreRow.BYTES);
  }

  /** Empty unless it failed. */
  public String error() {
    return row.get(ScoreRow.ERROR).plain();
  }

  private long whole(String column) {
    return row.get(column) instanceof Cell.Whole count ? count.value() : 0;
  }
}
