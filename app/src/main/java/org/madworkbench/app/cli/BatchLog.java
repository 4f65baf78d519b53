package org.madworkbench.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.madworkbench.dataset.batch.Batch;
import org.madworkbench.dataset.batch.NoteSummary;
import org.madworkbench.dataset.batch.Pace;
import org.madworkbench.dataset.batch.Summary;
import org.madworkbench.dataset.pairs.Pair;
import org.madworkbench.dataset.pairs.PairList;
import org.madworkbench.dataset.scorefile.Job;
import org.madworkbench.dataset.scorefile.Shard;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.gate.Gate;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Note;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.table.Row;
import org.madworkbench.table.TableFormat;

/** What {@code iqa batch} says before, during and after a run. */
final class BatchLog implements Batch.Listener, AutoCloseable {
  /** Longer lists are cut short unless the user asks for {@code --verbose}. */
  private static final int LISTED = 50;

  private static final int BAR_WIDTH = 24;
  private static final long BAR_NANOS = 100_000_000L;
  private static final long LOG_NANOS = 10_000_000_000L;

  private final Terminal terminal;
  private final Job job;
  private final List<String> columns;
  private final Gate gate;
  private final boolean keepsRows;
  private final SortedMap<Integer, Row> rows = new TreeMap<>();
  private final SortedMap<Integer, String> failures = new TreeMap<>();
  private final Summary summary;
  private final NoteSummary rowNotes = new NoteSummary();
  private final StatusLine status;
  private final boolean watched = Terminal.isInteractive();
  private @Nullable Pace pace;
  private int kept;
  private long started;
  private long shown;

  /** With {@code keepsRows}, it also gathers the {@link #rows}. */
  BatchLog(Terminal terminal, Batch batch, List<Metric> metrics, Gate gate, boolean keepsRows) {
    this.gate = gate;
    this.keepsRows = keepsRows;
    columns = batch.columns();
    this.terminal = terminal;
    job = batch.job();
    summary = new Summary(batch.columns(), metrics, job.count());
    status = new StatusLine(terminal);
  }

  void introduce(PairList source) {
    String ofShard =
        job.shard().equals(Shard.WHOLE) ? "" : ", " + job.count() + " in shard " + job.shard();
    terminal.note(source.title() + ": " + Names.counted(job.total(), "pair") + ofShard);
    source.notes().forEach(this::note);
    list("left out: ", source.leftOut());
  }

  private void list(String prefix, List<String> lines) {
    int listed = terminal.verbose() ? lines.size() : Math.min(LISTED, lines.size());
    lines.subList(0, listed).forEach(line -> terminal.note(prefix + line));
    if (listed < lines.size()) {
      terminal.note(prefix + (lines.size() - listed) + " more, which --verbose lists");
    }
  }

  /** In the input's order. */
  List<Row> rows() {
    return List.copyOf(rows.values());
  }

  @Override
  public void note(String note) {
    status.close();
    terminal.note("note: " + note);
  }

  @Override
  public void notes(Pair pair, List<Note> notes) {
    notes.forEach(note -> rowNotes.add(pair.distorted(), note));
  }

  @Override
  public void scoring(int kept, int total) {
    this.kept = kept;
    if (kept > 0) {
      terminal.note("resuming with " + kept + " of " + total + " already scored");
    }
    pace = new Pace(kept, total);
    started = System.nanoTime();
    shown = started;
  }

  @Override
  public void row(int index, List<String> cells) {
    Row row = Row.of(columns, cells);
    if (keepsRows) {
      rows.put(index, row);
    }
    List<String> held = gate.failures(row);
    if (!held.isEmpty()) {
      failures.put(index, ScoreRow.image(row) + " " + String.join(", and ", held));
    }
    String error = summary.add(index, cells);
    if (!error.isEmpty() && (summary.failed() <= LISTED || terminal.verbose())) {
      status.close();
      terminal.note("iqa: row " + (index + 1) + ": " + error);
    }
    if (pace != null) {
      pace.step();
      show(pace);
    }
  }

  /** A bar for a person, and a line now and then for a log. */
  private void show(Pace pace) {
    long now = System.nanoTime();
    if (now - shown < (watched ? BAR_NANOS : LOG_NANOS)) {
      return;
    }
    shown = now;
    if (watched) {
      int filled = (int) ((long) BAR_WIDTH * pace.done() / pace.total());
      status.show(
          "[" + "#".repeat(filled) + ".".repeat(BAR_WIDTH - filled) + "] " + pace.describe());
    } else {
      terminal.note(pace.describe());
    }
  }

  @Override
  public void close() {
    status.close();
  }

  void stopped(Path file) {
    terminal.note(
        "iqa: stopped; " + file + " keeps what was scored, and --resume will score the rest");
  }

  /** Prints the summary, and returns the exit code. */
  int conclude(Path file) {
    double seconds = (System.nanoTime() - started) / 1e9;
    int scored = summary.rows() - summary.failed();
    String speed =
        scored > kept
            ? " in " + Pace.duration(seconds) + " (" + Pace.speed((scored - kept) / seconds) + ")"
            : "";
    rowNotes.lines().forEach(this::note);
    terminal.note("wrote " + Names.counted(summary.rows(), "row") + " to " + file + speed);
    if (scored > 0) {
      terminal.out().print(summary.statistics().render(TableFormat.TEXT));
      terminal.out().println();
      if (!summary.verdicts().isEmpty()) {
        StringJoiner counts = new StringJoiner(", ", "Verdicts: ", "\n\n");
        summary.verdicts().forEach((verdict, pairs) -> counts.add(pairs + " " + verdict));
        terminal.out().print(counts);
      }
      terminal.out().print(summary.worst().render(TableFormat.TEXT));
      terminal.out().flush();
    }
    list("iqa: ", List.copyOf(failures.values()));
    if (!gate.isOpen()) {
      terminal.note(
          (failures.isEmpty() ? "" : "iqa: ")
              + failures.size()
              + " of "
              + Names.counted(scored, "scored pair")
              + " failed");
    }
    if (summary.failed() > 0) {
      terminal.note(
          "iqa: "
              + Names.counted(summary.failed(), "pair")
              + " could not be scored; the error column says why, and --resume tries again");
      return ExitCode.BAD_INPUT;
    }
    return failures.isEmpty() ? ExitCode.DONE : ExitCode.CONDITION_HELD;
  }
}
