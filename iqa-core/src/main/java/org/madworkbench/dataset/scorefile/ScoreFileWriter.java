package org.madworkbench.dataset.scorefile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.madworkbench.dataset.pairs.Pair;
import org.madworkbench.dataset.sheet.Sheet;
import org.madworkbench.io.InputException;
import org.madworkbench.io.OutputException;
import org.madworkbench.io.Remedy;

/**
 * One run's hold on a score file. Rows reach the job file at once and the score file in input
 * order. A score file that somebody has edited, replaced or deleted is left alone until the run
 * ends, and then rebuilt from the job file and their {@link Edits}. For one thread. Every failure
 * is an {@link OutputException}.
 */
public final class ScoreFileWriter implements AutoCloseable {
  private final Path output;
  private final Job job;
  private final ScoreColumns columns;
  private final List<Pair> pairs;
  private final JobFile jobFile;
  private final StringBuilder unrecorded = new StringBuilder();
  private final BitSet done = new BitSet();
  private final BitSet failed = new BitSet();
  private History history = History.EMPTY;
  private boolean keepsJournal;
  private boolean edited;

  /** Whether metrics are being added, so that the file holds scores of rows that are not done. */
  private boolean growing;

  private @Nullable SavedFile earlier;
  private @Nullable OrderedRows rows;

  private ScoreFileWriter(Path output, Job job, ScoreColumns columns, List<Pair> pairs) {
    this.output = output;
    this.job = job;
    this.columns = columns;
    this.pairs = pairs;
    jobFile = JobFile.claim(output);
  }

  /**
   * Takes the sole right to write {@code output}, and changes nothing in it yet.
   *
   * @param pairs those of the job's shard
   */
  public static ScoreFileWriter claim(
      Path output, IfExists ifExists, Job job, ScoreColumns columns, List<Pair> pairs) {
    ScoreFile.format(output);
    if (!ScoreFile.hasJobFile(output)) {
      // Refusing before the lock leaves no job file beside a file that is not ours.
      ifExists.check(output, Remedy.RESUME_OR_OVERWRITE);
    }
    ScoreFileWriter writer = new ScoreFileWriter(output, job, columns, pairs);
    try {
      ifExists.check(output, Remedy.RESUME_OR_OVERWRITE);
      if (ifExists == IfExists.RESUME) {
        writer.resume();
      }
    } catch (RuntimeException e) {
      writer.close();
      throw e;
    }
    return writer;
  }

  private void resume() {
    Journal journal = jobFile.journal();
    Optional<String> unlike = journal.job().flatMap(this::unlike);
    if (unlike.isEmpty()) {
      history = historyOf(journal);
    }
    Optional<String> obstacle =
        unlike.or(
            () ->
                history
                    .scoredButGone()
                    .map(image -> "it holds pairs that this job lacks, such as " + image));
    keepsJournal = journal.job().isPresent() && obstacle.isEmpty();
    // Whoever deletes the score file may start another job under its name.
    if (!Files.exists(output)) {
      earlier = new SavedFile(jobFile.scoreFile(), columns);
      return;
    }
    if (obstacle.isPresent()) {
      throw cannotResume(obstacle.get());
    }
    SavedFile saved = new SavedFile(output, columns);
    if (journal.job().isEmpty() && !saved.hasNoRows()) {
      throw cannotResume("its job file " + JobFile.beside(output) + " is missing or damaged");
    }
    edited = isEdited(saved);
    growing = history.lacksAny(List.of(job.metrics().split(",", -1)));
    earlier = saved;
  }

  private Optional<String> unlike(Job before) {
    if (!before.shard().equals(job.shard())) {
      return Optional.of("it holds shard " + before.shard() + ", not " + job.shard());
    }
    return before.grownTo(job).settingUnlike(job).map(setting -> "it was scored with " + setting);
  }

  private boolean isEdited(SavedFile saved) {
    try {
      Edits edits = edits(saved.sheet(), history);
      Optional<String> missing = edits.missingColumn();
      if (missing.isPresent()) {
        throw cannotResume("its columns are not this job's: it has no " + missing.get());
      }
      return !edits.isEmpty();
    } catch (InputException unreadable) {
      if (saved.isCutOff()) {
        return true;
      }
      throw new CannotResumeException("cannot resume " + unreadable.getMessage());
    }
  }

  private CannotResumeException cannotResume(String reason) {
    return new CannotResumeException("cannot resume " + output + ": " + reason);
  }

  /** False if the file system cannot keep a second run away. */
  public boolean isLocked() {
    return jobFile.isLocked();
  }

  /** What earlier runs recorded that this one may carry on from. */
  public History history() {
    return history;
  }

  /** Begins the run, with the rows that need no scoring, by their place in the file. */
  public void begin(Map<Integer, Entry> kept) {
    Map<Integer, List<String>> cells = new HashMap<>();
    kept.forEach(
        (index, entry) -> {
          Pair pair = pairs.get(index);
          cells.put(index, columns.cells(entry, pair));
          done.set(index);
          if (!keepsJournal || !isRecorded(entry, pair)) {
            remember(entry, pair);
          }
        });
    if (!edited && !growing) {
      rows = new OrderedRows(jobFile.scoreFile(), columns, cells, earlier);
      rows.writeReady();
    }
    earlier = null;
    jobFile.begin(job, keepsJournal);
    record();
  }

  /** Whether the job file has the pair as today's source names and describes it. */
  private boolean isRecorded(Entry entry, Pair pair) {
    List<String> ofSource = columns.ofSource(pair);
    return entry.names().equals(pair.names())
        && history.score(pair).equals(Optional.of(entry))
        && IntStream.range(0, ofSource.size())
            .allMatch(i -> history.hadInSource(pair, ofSource.get(i), pair.extras().get(i)));
  }

  /** Adds a row, which the next {@link #flush} saves. */
  public void add(int index, Entry entry) {
    Pair pair = pairs.get(index);
    remember(entry, pair);
    done.set(index);
    failed.set(index, !entry.isScored());
    if (rows != null) {
      rows.add(index, columns.cells(entry, pair));
    }
  }

  private void remember(Entry entry, Pair pair) {
    unrecorded.append(Journal.line(entry.rowOf(pair, job, columns.ofSource(pair))));
  }

  public void flush() {
    record();
    if (rows != null) {
      rows.writeReady();
    }
  }

  private void record() {
    jobFile.append(unrecorded.toString());
    unrecorded.setLength(0);
    jobFile.restore();
  }

  /**
   * Ends the run with every row that was added in the score file, even if rows before it are
   * missing. An edited file waits for the run that has all rows, since any may carry an edit.
   */
  public void finish(Consumer<String> notes) {
    record();
    if (rows != null) {
      rows.writeRest();
      // Windows replaces no file that is open.
      rows.close();
    }
    if (rows == null || !rows.isIntact()) {
      rebuild(notes);
    }
    if (!leadsToTheScoreFile()) {
      throw new OutputException(
          output + " was replaced during the run; the rows are in " + jobFile.scoreFile());
    }
  }

  private void rebuild(Consumer<String> notes) {
    History now = historyOf(jobFile.journal());
    SavedFile saved = new SavedFile(jobFile.scoreFile(), columns);
    Edits edits;
    Optional<String> misfit;
    try {
      edits = edits(saved.sheet(), now);
      misfit = edits.misfit().map(edit -> output + " cannot keep " + edit);
    } catch (InputException unreadable) {
      edits = edits(new Sheet(output.toString(), columns.names(), List.of()), now);
      misfit = Optional.ofNullable(unreadable.getMessage());
    }
    if (done.cardinality() < pairs.size() && (growing || !edits.isEmpty())) {
      return;
    }
    Sheet sheet = edits.applyTo(recordedRows(now));
    misfit.ifPresent(why -> notes.accept(why + "; the file as it was is now " + saved.copy()));
    ScoreFile.save(sheet, jobFile.scoreFile());
  }

  private SortedMap<Integer, List<String>> recordedRows(History now) {
    SortedMap<Integer, List<String>> recorded = new TreeMap<>();
    for (int index : done.stream().toArray()) {
      Pair pair = pairs.get(index);
      Entry entry =
          (failed.get(index) ? now.failure(pair) : now.score(pair))
              .orElseThrow(
                  () ->
                      new OutputException(
                          output + " and its job file were both changed during the run",
                          Remedy.RESUME));
      recorded.put(index, columns.cells(entry, pair));
    }
    return recorded;
  }

  private History historyOf(Journal journal) {
    return new History(journal.entries(), pairs, job.folder());
  }

  private Edits edits(Sheet saved, History now) {
    boolean rewritten = rows != null && rows.hasBegun();
    return new Edits(saved, new Edits.Written(columns, pairs, history, now, rewritten));
  }

  /** The name may have been a link. */
  private boolean leadsToTheScoreFile() {
    try {
      return Files.isSameFile(output, jobFile.scoreFile());
    } catch (IOException gone) {
      return false;
    }
  }

  @Override
  public void close() {
    try (JobFile unused = jobFile) {
      if (rows != null) {
        rows.close();
      }
    }
  }
}
