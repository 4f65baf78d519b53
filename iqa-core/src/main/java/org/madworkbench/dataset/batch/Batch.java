package org.madworkbench.dataset.batch;

import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import org.madworkbench.dataset.batch.Pipeline.Outcome;
import org.madworkbench.dataset.pairs.Pair;
import org.madworkbench.dataset.pairs.PairList;
import org.madworkbench.dataset.scorefile.Entry;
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

  private final PairList source;
  private final Scorer scorer;
  private final List<Pair> pairs;
  private final Job job;
  private final ScoreColumns columns;

  public Batch(PairList source, Scorer scorer) {
    this(source, scorer, Shard.WHOLE);
  }

  public Batch(PairList source, Scorer scorer, Shard shard) {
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

  public List<String> columns() {
    return columns.names();
  }

  public Job job() {
    return job;
  }

  /**
   * Scores every pair that {@code output} lacks. A pair that cannot be scored becomes a row with an
   * error. What a person has typed into the file stays. However the run ends, {@link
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
      EarlierScores earlier = new EarlierScores(writer.history(), pairs, source.images());
      Map<Integer, Entry> kept =
          earlier.stillValid(scorer.selection().required(), scorer.threads());
      earlier.notes().forEach(listener::note);
      writer.begin(kept);
      kept.forEach((index, entry) -> report(index, entry, listener));
      listener.scoring(kept.size(), pairs.size());
      int remaining = pairs.size() - kept.size();
      List<Schedule.Group> groups = groups(kept.keySet());
      kept.clear();
      scorer.engine().expectPairs(remaining);
      score(new Pipeline(pairs, source.images(), groups, scorer), remaining, writer, listener);
      writer.finish(listener::note);
    } catch (OutputException e) {
      if (e.getCause() instanceof ClosedByInterruptException) {
        throw new CancellationException();
      }
      throw e;
    }
  }

  /** The pairs that are not yet scored, by reference, in the order that references first come. */
  private List<Schedule.Group> groups(Set<Integer> scored) {
    Map<String, List<Integer>> byReference = new LinkedHashMap<>();
    for (int index = 0; index < pairs.size(); index++) {
      if (!scored.contains(index)) {
        byReference
            .computeIfAbsent(pairs.get(index).reference(), name -> new ArrayList<>())
            .add(index);
      }
    }
    Map<String, Long> uses =
        source.pairs().stream()
            .collect(Collectors.groupingBy(Pair::reference, Collectors.counting()));
    List<Schedule.Group> groups = new ArrayList<>();
    byReference.forEach(
        (name, indices) -> {
          boolean reused = uses.getOrDefault(name, 0L) > 1;
          groups.add(new Schedule.Group(new SharedReference(name, reused), indices));
        });
    return groups;
  }

  private void score(Pipeline pipeline, int count, ScoreFileWriter writer, Listener listener) {
    try (pipeline) {
      for (int done = 0; done < count; ) {
        List<Outcome> outcomes = pipeline.take();
        save(outcomes, writer, listener);
        done += outcomes.size();
      }
    } catch (InterruptedException e) {
      try {
        save(pipeline.leftOver(), writer, listener);
        writer.finish(listener::note);
      } finally {
        Thread.currentThread().interrupt();
      }
      throw new CancellationException();
    }
  }

  private void save(List<Outcome> outcomes, ScoreFileWriter writer, Listener listener) {
    Map<Integer, Entry> rows = new TreeMap<>();
    for (Outcome outcome : outcomes) {
      rows.put(outcome.index(), Entry.of(job, outcome.cells(), outcome.notes(), outcome.images()));
    }
    rows.forEach(writer::add);
    writer.flush();
    rows.forEach((index, entry) -> report(index, entry, listener));
  }

  private void report(int index, Entry entry, Listener listener) {
    listener.row(index, columns.cells(entry, pairs.get(index)));
    listener.notes(pairs.get(index), entry.notes());
  }
}
