package org.madworkbench.dataset.batch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;
import org.madworkbench.dataset.batch.Schedule.Task;
import org.madworkbench.dataset.pairs.ImageFinder;
import org.madworkbench.dataset.pairs.Pair;
import org.madworkbench.io.InputException;
import org.madworkbench.metric.Note;
import org.madworkbench.parallel.MemoryGate;
import org.madworkbench.parallel.Workers;
import org.madworkbench.score.Score;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.score.Scorer;
import org.madworkbench.table.Row;

/**
 * Threads that each decode a pair and score it, so that one's decoding overlaps another's scoring
 * in whatever proportion the engine calls for.
 */
final class Pipeline implements AutoCloseable {
  /**
   * One pair's score columns.
   *
   * @param images the files' fingerprints, or empty if the pair failed
   */
  record Outcome(int index, Map<String, String> cells, List<Note> notes, String images) {}

  /** Wakes the reader when a thread has failed. */
  private static final Outcome ALARM = new Outcome(-1, Map.of(), List.of(), "");

  private final List<Pair> pairs;
  private final ImageFinder images;
  private final Scorer scorer;
  private final Optional<BatchMaps> maps;
  private final List<String> columns;
  private final MemoryGate memory;
  private final Schedule schedule;
  private final List<Thread> threads = new ArrayList<>();
  private final BlockingQueue<Outcome> outcomes = new LinkedBlockingQueue<>();
  private volatile @Nullable Throwable failure;
  private volatile boolean stopped;

  /** Starts on {@code groups}, whose numbers are indices into {@code pairs}. */
  Pipeline(
      List<Pair> pairs,
      ImageFinder images,
      List<Schedule.Group> groups,
      Scorer scorer,
      Optional<BatchMaps> maps) {
    this.maps = maps;
    this.pairs = pairs;
    this.images = images;
    this.scorer = scorer;
    columns = ScoreRow.columns(scorer.metrics());
    // The spare threads keep the cores busy while others wait for a device or a disk.
    int count = scorer.threads() + scorer.threads() / 2;
    memory = MemoryGate.forThreads(scorer.threads());
    schedule = new Schedule(groups, count, memory.budget());
    for (int i = 0; i < count; i++) {
      Thread thread = new Thread(this::work, "batch-" + i);
      thread.setDaemon(true);
      threads.add(thread);
    }
    threads.forEach(Thread::start);
  }

  /** Waits for at least one outcome, and rethrows what stopped a thread. */
  List<Outcome> take() throws InterruptedException {
    Outcome first = outcomes.take();
    if (first.index() < 0) {
      if (failure instanceof Error error) {
        throw error;
      }
      throw failure instanceof RuntimeException known ? known : new IllegalStateException(failure);
    }
    List<Outcome> ready = new ArrayList<>(List.of(first));
    while (outcomes.peek() != null && outcomes.element().index() >= 0) {
      ready.add(outcomes.remove());
    }
    return ready;
  }

  /** After {@link #close}, the outcomes that were never taken. */
  List<Outcome> leftOver() {
    return outcomes.stream().filter(outcome -> outcome.index() >= 0).toList();
  }

  private void work() {
    try {
      for (Optional<Task> next = schedule.take();
          next.isPresent() && !stopped;
          next = schedule.take()) {
        Task task = next.get();
        SharedReference reference = task.group().reference;
        if (task.pair() == Task.OPEN) {
          reference.open(images, scorer, memory);
        } else {
          outcomes.add(outcome(task.pair(), reference));
        }
        if (schedule.done(task)) {
          reference.close();
        }
      }
    } catch (InterruptedException | RuntimeException | Error e) {
      if (failure == null) {
        failure = e;
      }
      outcomes.add(ALARM);
    }
  }

  private Outcome outcome(int index, SharedReference reference) {
    Pair pair = pairs.get(index);
    try {
      Fingerprint original = reference.fingerprint();
      Path file = images.find(pair.distorted());
      return memory.orAlone(file.toString(), () -> score(index, reference, original, file));
    } catch (InputException refusal) {
      // An interrupted read looks like an unreadable file.
      Workers.checkCancelled();
      return failed(index, pair, String.valueOf(refusal.getMessage()), columns);
    }
  }

  static Outcome failed(int index, Pair pair, String error, List<String> columns) {
    return new Outcome(
        index,
        cells(ScoreRow.failed(pair.reference(), pair.distorted(), error), columns),
        List.of(),
        "");
  }

  private Outcome score(int index, SharedReference reference, Fingerprint original, Path file) {
    ImageFile copy = ImageFile.read(file, scorer.footprint());
    Score score =
        memory.scoring(
            reference.bytesWhileScored(), () -> reference.score(copy.picture(), file.toString()));
    Pair pair = pairs.get(index);
    Row row = ScoreRow.of(pair.reference(), pair.distorted(), copy.fingerprint().bytes(), score);
    Map<String, String> cells = cells(row, columns);
    maps.ifPresent(folder -> cells.putAll(folder.save(index, score)));
    return new Outcome(
        index, cells, score.typedNotes(), Fingerprint.ofPair(original, copy.fingerprint()));
  }

  private static Map<String, String> cells(Row row, List<String> columns) {
    Map<String, String> cells = new LinkedHashMap<>();
    columns.forEach(column -> cells.put(column, row.get(column).plain()));
    return cells;
  }

  /** Stops the threads and waits for them, since the caller may close the engine next. */
  @Override
  public void close() {
    stopped = true;
    threads.forEach(Thread::interrupt);
    boolean interrupted = false;
    for (Thread thread : threads) {
      while (thread.isAlive()) {
        try {
          thread.join();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    }
    schedule.stillOpen().forEach(group -> group.reference.close());
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
