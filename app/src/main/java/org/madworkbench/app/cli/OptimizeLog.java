package org.madworkbench.app.cli;

import java.util.List;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.metric.Verdict;
import org.madworkbench.optimize.Optimized;
import org.madworkbench.optimize.Optimizer;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.sweep.Encoded;
import org.madworkbench.table.Numbers;
import org.madworkbench.table.Row;
import org.madworkbench.table.Table;
import org.madworkbench.table.TableFormat;

/** What {@code iqa optimize} says during and after a run. */
final class OptimizeLog implements Optimizer.Listener, AutoCloseable {
  private final Terminal terminal;
  private final StatusLine status;
  private long saved;

  OptimizeLog(Terminal terminal) {
    this.terminal = terminal;
    status = new StatusLine(terminal);
    status.show("optimizing");
  }

  @Override
  public void finished(Optimized result, int done, int total) {
    saved += result.originalBytes() - result.bytes();
    if (result.status() == Optimized.Status.FAILED) {
      status.close();
      terminal.note("iqa: " + result.error());
    }
    status.showOrLog(
        done + " of " + total + ", " + Numbers.fileSize(Math.max(0, saved)) + " saved");
  }

  @Override
  public void close() {
    status.close();
  }

  void printText(List<Optimized> results) {
    for (Optimized result : results) {
      String notes = result.row().get(ScoreRow.NOTES).plain();
      // The table itself says that an original was kept.
      if (!notes.isEmpty() && !result.row().get(Encoded.SETTINGS).plain().isEmpty()) {
        terminal.note("note: " + result.source() + ": " + notes);
      }
    }
    List<Row> rows = results.stream().map(OptimizeLog::row).toList();
    terminal.out().print(Table.of(rows).render(TableFormat.TEXT) + "\n" + summary(results) + "\n");
    terminal.out().flush();
  }

  private static Row row(Optimized result) {
    Row row = new Row().put("source", result.source().toString());
    if (result.file().isEmpty()) {
      return row.put("file", "failed").put("before", "").put("after", "").put("saved", "");
    }
    UnaryOperator<String> cell = column -> result.row().get(column).plain();
    String quality = cell.apply(Encoded.QUALITY);
    String setting = cell.apply(Encoded.SETTINGS).split(",", -1)[0];
    return row.put("file", result.file().get().toString())
        .put("before", Numbers.fileSize(result.originalBytes()))
        .put("after", Numbers.fileSize(result.bytes()))
        .put("saved", Numbers.shareSaved(result.originalBytes(), result.bytes()))
        .put(
            "setting",
            setting.isEmpty()
                ? "original kept"
                : quality.isEmpty() ? setting : "quality " + quality + ", " + setting)
        .put(Verdict.COLUMN, cell.apply(Verdict.COLUMN));
  }

  /** Such as "Saved 1.20 MB of 2.00 MB (60%) in 12 images; 3 were up to date". */
  static String summary(List<Optimized> results) {
    long before = results.stream().mapToLong(Optimized::originalBytes).sum();
    long after = results.stream().mapToLong(Optimized::bytes).sum();
    ToIntFunction<Optimized.Status> count =
        status -> (int) results.stream().filter(result -> result.status() == status).count();
    int failed = count.applyAsInt(Optimized.Status.FAILED);
    int unchanged = count.applyAsInt(Optimized.Status.UNCHANGED);
    String change =
        after <= before
            ? "Saved "
                + Numbers.fileSize(before - after)
                + " of "
                + Numbers.fileSize(before)
                + " ("
                + Numbers.shareSaved(before, after)
                + ")"
            : "Saved nothing: " + Numbers.fileSize(before) + " became " + Numbers.fileSize(after);
    return change
        + " in "
        + Names.counted(results.size() - failed, "image")
        + (unchanged == 0 ? "" : "; " + unchanged + " already up to date")
        + (failed == 0 ? "" : "; " + failed + " failed");
  }
}
