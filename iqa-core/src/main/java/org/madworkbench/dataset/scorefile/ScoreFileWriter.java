package org.madworkbench.dataset.scorefile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.madworkbench.dataset.sheet.JsonSheets;
import org.madworkbench.io.FileErrors;
import org.madworkbench.io.OutputException;
import org.madworkbench.io.Remedy;
import org.madworkbench.table.CsvRows;
import org.madworkbench.table.TableFormat;

/**
 * One run's hold on a score file. Scores reach the job file at once and the score file in input
 * order, so however the run ends, the next can rebuild the score file from the job file. For one
 * thread. Every failure is an {@link OutputException}.
 */
public final class ScoreFileWriter implements AutoCloseable {
  private final Path output;
  private final Job job;
  private final ScoreColumns columns;
  private final JobFile jobFile;
  private final StringBuilder unrecorded = new StringBuilder();
  private @Nullable OrderedRows rows;
  private boolean resuming;

  private ScoreFileWriter(Path output, Job job, ScoreColumns columns) {
    this.output = output;
    this.job = job;
    this.columns = columns;
    jobFile = JobFile.claim(output);
  }

  /** Takes the sole right to write {@code output}, and changes nothing in it yet. */
  public static ScoreFileWriter claim(
      Path output, IfExists ifExists, Job job, ScoreColumns columns) {
    ScoreFile.format(output);
    if (!ScoreFile.hasJobFile(output)) {
      // Refusing before the lock leaves no job file beside a file that is not ours.
      ifExists.check(output, Remedy.RESUME_OR_OVERWRITE);
    }
    ScoreFileWriter writer = new ScoreFileWriter(output, job, columns);
    try {
      ifExists.check(output, Remedy.RESUME_OR_OVERWRITE);
    } catch (OutputException e) {
      writer.close();
      throw e;
    }
    writer.resuming = ifExists == IfExists.RESUME && Files.exists(output);
    return writer;
  }

  /** False if the file system cannot keep a second run away. */
  public boolean isLocked() {
    return jobFile.isLocked();
  }

  /** What earlier runs scored, oldest first, provided that this run may carry on from them. */
  public List<Journal.Entry> earlierScores() {
    if (!resuming) {
      return List.of();
    }
    Journal journal = jobFile.journal();
    String content = content();
    if (journal.job().isEmpty()) {
      if (!hasNoRows(content)) {
        throw cannotResume("its job file " + JobFile.beside(output) + " is missing or damaged");
      }
      return List.of();
    }
    Job earlier = journal.job().get();
    Optional<String> unlike = earlier.settingUnlike(job);
    if (unlike.isPresent()) {
      throw cannotResume("it was scored with " + unlike.get());
    }
    if (!earlier.shard().equals(job.shard())) {
      throw cannotResume("it holds shard " + earlier.shard() + ", not " + job.shard());
    }
    if (!hasNoRows(content) && !hasTheColumns(content)) {
      throw cannotResume("its columns are not this job's; was it edited, or the source changed?");
    }
    return journal.entries();
  }

  public CannotResumeException cannotResume(String reason) {
    return new CannotResumeException("cannot resume " + output + ": " + reason);
  }

  /** Begins the run, with the rows that need no scoring, by their place in the file. */
  public void begin(Map<Integer, List<String>> kept) {
    rows = new OrderedRows(jobFile.scoreFile(), columns, kept);
    rows.writeReady();
    jobFile.begin(job, resuming);
  }

  /** Adds a row, which the next {@link #flush} saves. */
  public void add(int index, List<String> cells) {
    Objects.requireNonNull(rows).add(index, cells);
  }

  /** Makes scores worth keeping for a later run. */
  public void remember(List<String> scoreColumns, List<String> scores, String images) {
    unrecorded.append(Journal.line(scoreColumns, scores, images));
  }

  public void flush() {
    record();
    Objects.requireNonNull(rows).writeReady();
  }

  /** Saves every row that was added, even if rows before it are missing. */
  public void finish() {
    record();
    Objects.requireNonNull(rows).writeRest();
  }

  private void record() {
    jobFile.append(unrecorded.toString());
    unrecorded.setLength(0);
  }

  private String content() {
    try {
      return new String(Files.readAllBytes(output), UTF_8);
    } catch (IOException e) {
      throw FileErrors.cannotRead(output, e);
    }
  }

  /** True of a file that ends before its first row does. */
  private boolean hasNoRows(String content) {
    if (ScoreFile.format(output) == TableFormat.CSV) {
      return CsvRows.header(columns.names()).startsWith(content);
    }
    String firstKey = "[\n{\"" + columns.names().get(0) + "\":";
    return "[\n]\n".startsWith(content)
        || firstKey.startsWith(content)
        || (content.startsWith(firstKey) && firstObject(content).isEmpty());
  }

  private boolean hasTheColumns(String content) {
    if (ScoreFile.format(output) == TableFormat.CSV) {
      return content.startsWith(CsvRows.header(columns.names()));
    }
    return firstObject(content)
        .filter(row -> List.copyOf(row.keySet()).equals(columns.names()))
        .isPresent();
  }

  private static Optional<Map<String, String>> firstObject(String json) {
    return JsonSheets.object(json.substring(json.indexOf('[') + 1));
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
