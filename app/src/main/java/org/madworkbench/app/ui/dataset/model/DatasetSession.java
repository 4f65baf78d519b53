package org.madworkbench.app.ui.dataset.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.madworkbench.app.ui.kit.Job;
import org.madworkbench.app.ui.kit.Model;
import org.madworkbench.dataset.batch.Batch;
import org.madworkbench.dataset.batch.Pace;
import org.madworkbench.dataset.pairs.PairList;
import org.madworkbench.dataset.scorefile.CannotResumeException;
import org.madworkbench.dataset.scorefile.IfExists;
import org.madworkbench.dataset.scorefile.ScoreFile;
import org.madworkbench.dataset.sheet.Decimals;
import org.madworkbench.dataset.sheet.Sheet;
import org.madworkbench.gate.Gate;
import org.madworkbench.image.Rgb;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Selection;
import org.madworkbench.report.Report;
import org.madworkbench.score.Scorer;
import org.madworkbench.table.Row;

/** What is open in the Dataset tab, and its run. Call it on the event thread. */
public final class DatasetSession extends Model {
  public enum State {
    EMPTY,
    /** Pairs are listed and nothing is scored. */
    READY,
    RUNNING,
    PAUSED,
    DONE,
    /** A score file is open, to be looked at. */
    REOPENED
  }

  /**
   * What is open.
   *
   * @param source absent for a score file
   * @param metrics what a run of the source measures
   */
  public record Content(String title, Rows rows, Optional<PairList> source, List<Metric> metrics) {}

  private final Job loading = new Job();
  private final Job running = new Job("the dataset run");
  private final Job keeping = new Job();

  private final WorkingFiles workingFiles;
  private final Optional<Rgb> background;
  private final Consumer<String> onError;
  private final Consumer<String> onNote;
  private List<Metric> metrics;
  private State state = State.EMPTY;
  private @Nullable Content content;

  /** The file whose job file describes the rows. */
  private @Nullable Path scoreFile;

  /** Runs keep their scores in {@code workingFolder}. */
  public DatasetSession(
      Path workingFolder,
      List<Metric> metrics,
      Optional<Rgb> background,
      Consumer<String> onError,
      Consumer<String> onNote) {
    workingFiles = new WorkingFiles(workingFolder);
    this.metrics = List.copyOf(metrics);
    this.background = background;
    this.onError = onError;
    this.onNote = onNote;
    running.onCancel(() -> enter(State.PAUSED));
  }

  public State state() {
    return state;
  }

  public Optional<Content> content() {
    return Optional.ofNullable(content);
  }

  public List<Metric> metrics() {
    return metrics;
  }

  public Job loading() {
    return loading;
  }

  public Job running() {
    return running;
  }

  /** Lists the pairs that {@code finder} gives. If it fails, what was open stays open. */
  public void open(Supplier<PairList> finder, Runnable whenOpen) {
    List<Metric> chosen = metrics;
    loading.start(
        "Finding the pairs",
        progress -> {
          PairList source = finder.get();
          return new Content(
              source.title(), Rows.waiting(source, chosen), Optional.of(source), chosen);
        },
        found -> {
          show(found, null, State.READY);
          whenOpen.run();
        },
        onError);
  }

  public void reopen(Path file, Runnable whenOpen) {
    loading.start(
        "Reading " + file.getFileName(),
        progress -> {
          ScoreFile scores = ScoreFile.read(file);
          Sheet sheet = Decimals.withPoints(scores.sheet());
          if (sheet.lines().isEmpty()) {
            throw sheet.problem("has no rows");
          }
          Rows rows = Rows.finished(sheet, scores.images());
          return new Content(String.valueOf(file.getFileName()), rows, Optional.empty(), List.of());
        },
        read -> {
          show(read, file, State.REOPENED);
          whenOpen.run();
        },
        onError);
  }

  /** The table keeps the scores that it has. A finished job at once measures what it now lacks. */
  public void setMetrics(List<Metric> chosen, Supplier<MadEngine> engines) {
    metrics = List.copyOf(chosen);
    Content open = content;
    if (open == null || open.source().isEmpty()) {
      return;
    }
    boolean finished = state == State.DONE;
    loading.start(
        "Changing the metrics",
        progress -> {
          Rows rows = Rows.waiting(open.source().get(), chosen);
          rows.carryOver(open.rows());
          return new Content(open.title(), rows, open.source(), chosen);
        },
        changed -> {
          show(changed, null, State.READY);
          if (finished) {
            run(engines);
          }
        },
        onError);
  }

  public void close() {
    loading.cancel();
    show(null, null, State.EMPTY);
  }

  /** Scores what is missing, failed or changed, on an engine that is opened for this run. */
  public void run(Supplier<MadEngine> engines) {
    Content open = content;
    if (open == null || open.source().isEmpty() || state == State.RUNNING) {
      return;
    }
    // A listing under other metrics may be on its way; the rows on screen are what is run.
    loading.cancel();
    List<Metric> measured = open.metrics();
    running.start(
        "Starting",
        progress -> {
          try (MadEngine engine = engines.get()) {
            Scorer scorer =
                new Scorer(engine)
                    .withMetrics(Selection.whereTheyFit(measured))
                    .withBackground(background);
            Batch batch = new Batch(open.source().get(), scorer);
            Path file = workingFiles.of(batch);
            progress.publish(() -> scoreFile = file);
            score(
                batch.withScoresFrom(workingFiles.relatedTo(batch)),
                file,
                new Follower(open.rows(), progress));
            return file;
          }
        },
        file -> enter(State.DONE),
        problem -> {
          enter(State.PAUSED);
          onError.accept(problem);
        });
    enter(State.RUNNING);
  }

  private void score(Batch batch, Path file, Follower follower) {
    try {
      batch.run(file, IfExists.RESUME, follower);
    } catch (CannotResumeException damaged) {
      // The file is ours alone, and holds nothing that cannot be computed again.
      batch.run(file, IfExists.OVERWRITE, follower);
    }
  }

  /** Gives {@code shown} the scores that runs have kept. */
  public void listKept(Consumer<List<WorkingFiles.Kept>> shown) {
    keeping.start("Listing the kept scores", progress -> workingFiles.list(), shown, onError);
  }

  /** Deletes these kept scores, and gives {@code shown} the rest. One that is open is closed. */
  public void removeKept(List<Path> files, Consumer<List<WorkingFiles.Kept>> shown) {
    if (scoreFile != null && files.contains(scoreFile)) {
      if (state == State.RUNNING) {
        onError.accept("Pause the run before you remove its scores.");
        return;
      }
      close();
    }
    keeping.start(
        "Removing the scores",
        progress -> {
          files.forEach(ScoreFile::delete);
          return workingFiles.list();
        },
        shown,
        onError);
  }

  public void pause() {
    running.cancel();
  }

  /** Something that writes the finished ones of {@code chosen} to a file, on any thread. */
  public Consumer<Path> exporter(Supplier<List<PairRow>> chosen) {
    Rows rows = content().orElseThrow().rows();
    Path original = Objects.requireNonNull(scoreFile);
    return file ->
        ScoreFile.derivedFrom(original, rows.sheet(chosen.get())).saveAs(file, IfExists.OVERWRITE);
  }

  /** Something that writes a report on the finished ones of {@code chosen}, on any thread. */
  public Consumer<Path> reporter(Supplier<List<PairRow>> chosen) {
    Content open = content().orElseThrow();
    Path original = Objects.requireNonNull(scoreFile);
    return file -> {
      Optional<Rgb> scoredOver =
          ScoreFile.jobOf(original)
              .map(job -> job.background())
              .filter(colour -> !colour.isEmpty())
              .map(Rgb::parse);
      Scorer scorer =
          new Scorer()
              .withMetrics(Selection.whereTheyFit(open.rows().columns().metrics()))
              .withBackground(scoredOver);
      Report report = new Report(open.title(), scorer, Gate.OPEN);
      Sheet sheet = open.rows().sheet(chosen.get());
      sheet
          .lines()
          .forEach(line -> report.add(Row.of(sheet.columns(), line.cells()), open.rows().images()));
      report.write(file);
    };
  }

  private void show(@Nullable Content next, @Nullable Path file, State nextState) {
    running.cancel();
    content = next;
    scoreFile = file;
    enter(nextState);
  }

  private void enter(State next) {
    state = next;
    changed();
  }

  private final class Follower implements Batch.Listener {
    private final Rows rows;
    private final Job.Progress progress;
    private @Nullable Pace pace;

    Follower(Rows rows, Job.Progress progress) {
      this.rows = rows;
      this.progress = progress;
    }

    @Override
    public void scoring(int kept, int total) {
      pace = new Pace(kept, total);
      report(pace);
    }

    @Override
    public void row(int index, List<String> cells) {
      rows.set(index, cells);
      if (pace != null) {
        pace.step();
        report(pace);
      }
    }

    @Override
    public void note(String note) {
      progress.publish(() -> onNote.accept(note));
    }

    private void report(Pace pace) {
      progress.report(pace.describe(), pace.done(), pace.total());
    }
  }
}
