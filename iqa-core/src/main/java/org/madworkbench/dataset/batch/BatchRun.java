package org.madworkbench.dataset.batch;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.madworkbench.dataset.pairs.Pair;
import org.madworkbench.dataset.pairs.PairList;
import org.madworkbench.dataset.scorefile.Entry;
import org.madworkbench.dataset.scorefile.Job;
import org.madworkbench.dataset.scorefile.ScoreColumns;
import org.madworkbench.dataset.scorefile.ScoreFileWriter;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.mad.Detail;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Selection;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.score.Scorer;

/**
 * The scoring in one run of a {@link Batch}: first the metrics that kept rows lack, then whole
 * rows.
 */
final class BatchRun {
  private final PairList source;
  private final List<Pair> pairs;
  private final Job job;
  private final ScoreColumns columns;
  private final ScoreFileWriter writer;
  private final Batch.Listener listener;
  private final BitSet done = new BitSet();

  /** {@code pairs} are those of the job's shard. */
  BatchRun(
      PairList source,
      List<Pair> pairs,
      Job job,
      ScoreColumns columns,
      ScoreFileWriter writer,
      Batch.Listener listener) {
    this.source = source;
    this.pairs = pairs;
    this.job = job;
    this.columns = columns;
    this.writer = writer;
    this.listener = listener;
  }

  void begin(Map<Integer, Entry> kept) {
    writer.begin(kept);
    kept.forEach(this::report);
    listener.scoring(kept.size(), pairs.size());
  }

  /** Gives each pair that lacks an image its error. */
  void refuseIncompletePairs(List<Metric> metrics) {
    Map<Pair, String> errors = new HashMap<>();
    source.incomplete().forEach(lacking -> errors.put(lacking.pair(), lacking.error()));
    List<String> scoreColumns = ScoreRow.columns(metrics);
    List<Pipeline.Outcome> refusals = new ArrayList<>();
    for (int index : remaining()) {
      String error = errors.get(pairs.get(index));
      if (error != null) {
        refusals.add(Pipeline.failed(index, pairs.get(index), error, scoreColumns));
      }
    }
    save(refusals, Map.of());
  }

  /** Measures only what the {@code partial} rows lack. */
  void complete(Map<Integer, Entry> partial, Scorer scorer) {
    if (partial.isEmpty()) {
      return;
    }
    List<Metric> added =
        Metrics.withoutParts(
            partial.values().stream()
                .flatMap(entry -> entry.lacking(scorer.metrics()).stream())
                .distinct()
                .toList());
    listener.note(
        "adding "
            + added.stream().map(Metric::name).collect(Collectors.joining(", "))
            + " to the scores of "
            + Names.counted(partial.size(), "pair"));
    score(
        partial.keySet(),
        scorer.withMetrics(Selection.whereTheyFit(added)),
        Optional.empty(),
        partial);
  }

  void scoreTheRest(Scorer scorer, Optional<BatchMaps> maps) {
    score(remaining(), maps.isPresent() ? scorer.withDetail(Detail.MAPS) : scorer, maps, Map.of());
  }

  private List<Integer> remaining() {
    return IntStream.range(0, pairs.size()).filter(index -> !done.get(index)).boxed().toList();
  }

  private void score(
      Collection<Integer> indices,
      Scorer scorer,
      Optional<BatchMaps> maps,
      Map<Integer, Entry> partial) {
    scorer.engine().expectPairs(indices.size());
    Pipeline pipeline = new Pipeline(pairs, source.images(), groups(indices), scorer, maps);
    try (pipeline) {
      for (int taken = 0; taken < indices.size(); ) {
        List<Pipeline.Outcome> outcomes = pipeline.take();
        save(outcomes, partial);
        taken += outcomes.size();
      }
    } catch (InterruptedException e) {
      try {
        save(pipeline.leftOver(), partial);
        writer.finish(listener::note);
      } finally {
        Thread.currentThread().interrupt();
      }
      throw new CancellationException();
    }
  }

  /** The pairs by reference, in the order that references first come. */
  private List<Schedule.Group> groups(Collection<Integer> indices) {
    Map<String, List<Integer>> byReference = new LinkedHashMap<>();
    for (int index : indices) {
      byReference
          .computeIfAbsent(pairs.get(index).reference(), name -> new ArrayList<>())
          .add(index);
    }
    Map<String, Long> uses =
        source.pairs().stream()
            .collect(Collectors.groupingBy(Pair::reference, Collectors.counting()));
    List<Schedule.Group> groups = new ArrayList<>();
    byReference.forEach(
        (name, members) -> {
          boolean reused = uses.getOrDefault(name, 0L) > 1;
          groups.add(new Schedule.Group(new SharedReference(name, reused), members));
        });
    return groups;
  }

  /** A partial row whose images have changed meanwhile is left for {@link #scoreTheRest}. */
  private void save(List<Pipeline.Outcome> outcomes, Map<Integer, Entry> partial) {
    Map<Integer, Entry> rows = new TreeMap<>();
    for (Pipeline.Outcome outcome : outcomes) {
      Entry entry = Entry.of(job, outcome.cells(), outcome.notes(), outcome.images());
      Entry earlier = partial.get(outcome.index());
      if (earlier == null) {
        rows.put(outcome.index(), entry);
      } else if (earlier.images().equals(entry.images())) {
        rows.put(outcome.index(), earlier.completedBy(entry));
      }
    }
    rows.forEach(writer::add);
    writer.flush();
    rows.forEach(this::report);
  }

  private void report(int index, Entry entry) {
    done.set(index);
    listener.row(index, columns.cells(entry, pairs.get(index)));
    listener.notes(pairs.get(index), entry.notes());
  }
}
