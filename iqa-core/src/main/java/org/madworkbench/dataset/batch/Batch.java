package org.madworkbench.dataset.batch;

import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.madworkbench.dataset.pairs.Pair;
import org.madworkbench.dataset.pairs.PairList;
import org.madworkbench.dataset.scorefile.Entry;
import org.madworkbench.dataset.scorefile.History;
import org.madworkbench.dataset.scorefile.IfExists;
import org.madworkbench.dataset.scorefile.Job;
import org.madworkbench.dataset.scorefile.ScoreColumns;
import org.madworkbench.dataset.scorefile.ScoreFileWriter;
import org.madworkbench.dataset.scorefile.Shard;
import org.madworkbench.io.OutputException;
import org.madworkbench.metric.Note;
import org.madworkbench.score.Scorer;

/**
 * Scores a list of pairs into a score file.
 *
 * <pre>{@code
 * PairList pairs = FolderPairs.match(Path.of("originals"), Path.of("compressed"));
 * new Batch(pairs, new Scorer()).run(Path.of("scores.csv"), IfExists.RESUME, (index, row) -> {});
 * }</pre>
 */
public final class Batch {
  /** Follows a run, on the thread that started it. */
  @FunctionalInterface
  public interface Listener {
    /** A row, under {@link #columns()}, is safe on disk. Rows come in no fixed order. */
    void row(int index, List<String> cells);

    /** Scoring begins. The rows that were kept from earlier runs have already come. */
    default void scoring(int kept, int total) {}

    /** The notes of the row that has just come, with their kinds. */
    default void notes(Pair pair, List<Note> notes) {}

    default void note(String note) {}
  }

  /** See the methods that set them. */
  private record Options(boolean imagesRequired, Optional<Path> maps, List<Path> relatedFiles) {}

  private final Options options;

  private final PairList source;
  private final Scorer scorer;
  private final List<Pair> pairs;
  private final Job job;
  private final ScoreColumns columns;

  public Batch(PairList source, Scorer scorer) {
    this(source, scorer, Shard.WHOLE);
  }

  public Batch(PairList source, Scorer scorer, Shard shard) {
    this(source, scorer, shard, new Options(false, Optional.empty(), List.of()));
  }

  private Batch(PairList source, Scorer scorer, Shard shard, Options options) {
    this.options = options;
    this.source = source;
    this.scorer = scorer;
    int total = source.pairs().size();
    pairs = source.pairs().subList(shard.start(total), shard.end(total));
    columns = ScoreColumns.of(scorer.metrics(), source);
    job =
        new Job(
            Job.digest(source.pairs()),
            total,
            shard,
            Job.names(scorer.metrics()),
            Job.names(scorer.selection().required()),
            scorer.background().map(Object::toString).orElse(""),
            source.images().base().toAbsolutePath().toString());
  }

  /**
   * A batch for a gate, which must pass nothing unseen. An image with no partner is a row with an
   * error, and so is a pair that was scored earlier and can no longer be read.
   */
  public Batch requiringEveryImage() {
    return options.imagesRequired()
        ? this
        : new Batch(
            source.withIncompletePairs(),
            scorer,
            job.shard(),
            new Options(true, options.maps(), options.relatedFiles()));
  }

  /**
   * A batch that saves each pair's maps. A kept row whose maps are not in the folder is scored
   * again.
   */
  public Batch withMapsIn(Path folder) {
    return new Batch(
        source,
        scorer,
        job.shard(),
        new Options(options.imagesRequired(), Optional.of(folder), options.relatedFiles()));
  }

  /** A batch that takes what scores it can from the jobs of these files, whatever their metrics. */
  public Batch withScoresFrom(List<Path> scoreFiles) {
    return new Batch(
        source,
        scorer,
        job.shard(),
        new Options(options.imagesRequired(), options.maps(), List.copyOf(scoreFiles)));
  }

  /** The pairs of all shards. */
  public PairList source() {
    return source;
  }

  public List<String> columns() {
    return columns.names();
  }

  public Job job() {
    return job;
  }

  /**
   * Scores every pair and metric that {@code output} lacks. A pair that cannot be scored becomes a
   * row with an error. What a person has typed into the file stays. However the run ends, {@link
   * IfExists#RESUME} can finish it.
   *
   * @throws OutputException if the file cannot be written, or must not be
   * @throws CancellationException if the thread is interrupted
   */
  public void run(Path output, IfExists ifExists, Listener listener) {
    try (ScoreFileWriter writer = ScoreFileWriter.claim(output, ifExists, job, columns, pairs)) {
      if (!writer.isLocked()) {
        listener.note("this file system has no locks: start no second run on " + output);
      }
      Optional<BatchMaps> maps =
          options.maps().map(folder -> new BatchMaps(folder, source.pairs(), job.skipped()));
      EarlierScores.Valid valid = validScores(writer.history(), listener);
      if (maps.isPresent()) {
        for (Map<Integer, Entry> rows : List.of(valid.whole(), valid.partial())) {
          rows.entrySet()
              .removeIf(row -> !maps.get().adopt(row.getKey(), row.getValue(), scorer.metrics()));
        }
      }
      BatchRun run = new BatchRun(source, pairs, job, columns, writer, listener);
      run.begin(valid.whole());
      valid.whole().clear();
      run.refuseIncompletePairs(scorer.metrics());
      run.complete(valid.partial(), scorer);
      run.scoreTheRest(scorer, maps);
      writer.finish(listener::note);
      maps.ifPresent(saved -> listener.note(saved.finish(scorer.threads())));
    } catch (OutputException e) {
      if (e.getCause() instanceof ClosedByInterruptException) {
        throw new CancellationException();
      }
      throw e;
    }
  }

  private EarlierScores.Valid validScores(History own, Listener listener) {
    List<History> histories = new ArrayList<>(List.of(own));
    options.relatedFiles().forEach(file -> histories.add(History.of(file, job, pairs)));
    EarlierScores earlier =
        new EarlierScores(histories, pairs, source.images(), options.imagesRequired());
    EarlierScores.Valid valid = earlier.stillValid(scorer.selection(), scorer.threads());
    earlier.notes().forEach(listener::note);
    return valid;
  }
}
