package org.madworkbench.optimize;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.madworkbench.image.EncodedImage;
import org.madworkbench.image.Picture;
import org.madworkbench.io.InputException;
import org.madworkbench.io.OutputException;
import org.madworkbench.metric.Selection;
import org.madworkbench.metric.Verdict;
import org.madworkbench.parallel.MemoryGate;
import org.madworkbench.parallel.Workers;
import org.madworkbench.score.Reference;
import org.madworkbench.score.Score;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.score.Scorer;
import org.madworkbench.score.Version;
import org.madworkbench.sweep.Codec;
import org.madworkbench.sweep.Codecs;
import org.madworkbench.sweep.Encoded;
import org.madworkbench.sweep.Goal;
import org.madworkbench.sweep.Target;
import org.madworkbench.sweep.WebCopy;
import org.madworkbench.table.Row;

/**
 * Writes, for each image of some files and folders, the smallest file that meets a goal.
 *
 * <pre>{@code
 * List<Optimized> results = new Optimizer(new Scorer()).run(List.of(Path.of("site")), Path.of("web"));
 * }</pre>
 *
 * <p>Sources are never changed, and only files that an optimizer wrote are replaced or removed.
 * Interrupting the thread ends a run with {@link CancellationException}, and loses nothing.
 */
public final class Optimizer {
  public static final Goal DEFAULT_GOAL = Goal.of(Target.of(Verdict.IMPERCEPTIBLE));

  /** What encoders and their candidates take beside scoring. */
  private static final int ENCODING_BYTES_PER_PIXEL = 40;

  /** Hears of a run on the thread that started it. */
  @FunctionalInterface
  public interface Listener {
    void finished(Optimized result, int done, int total);
  }

  private final Scorer scorer;
  private final Goal goal;
  private final List<Codec> codecs;

  /** Aims for {@link #DEFAULT_GOAL} with {@link Codecs#FOR_THE_WEB}. */
  public Optimizer(Scorer scorer) {
    this(scorer, DEFAULT_GOAL, Codecs.FOR_THE_WEB);
  }

  /** The rows have the scorer's metrics and the goal's. */
  public Optimizer(Scorer scorer, Goal goal, List<Codec> codecs) {
    if (!goal.isReachable()) {
      throw new IllegalArgumentException("not even an exact copy reaches " + goal);
    }
    // An icon that is too small for a metric is kept lossless, and so must not be refused.
    this.scorer =
        scorer.withMetrics(
            Selection.whereTheyFit(scorer.selection().and(goal.metrics()).metrics()));
    this.goal = goal;
    this.codecs = List.copyOf(codecs);
  }

  /** The scorer that makes the rows: the given one, with the goal's metrics added. */
  public Scorer scorer() {
    return scorer;
  }

  /** The columns of every result's row. */
  public List<String> columns() {
    return Optimized.columns(scorer.metrics());
  }

  public List<Optimized> run(List<Path> paths, Path output) {
    return run(paths, output, (result, done, total) -> {});
  }

  /**
   * One result for each image, in the order of the paths. An image that fails is a result too.
   *
   * @throws InputException if there is no image, or a folder cannot be listed or is the output
   * @throws OutputException if the output folder cannot be used
   */
  public List<Optimized> run(List<Path> paths, Path output, Listener listener) {
    for (Path path : paths) {
      if (SourceImage.resolved(path).equals(SourceImage.resolved(output))) {
        throw new InputException(
            path
                + ": it is the output too, where sources and results could not be told apart: choose another");
      }
    }
    List<SourceImage> sources = SourceImage.findIn(paths, Optional.of(output));
    if (sources.isEmpty()) {
      throw new InputException(
          paths.stream().map(Path::toString).collect(Collectors.joining(", "))
              + ": no images there");
    }
    try (Ledger ledger = Ledger.open(output)) {
      Run run =
          new Run(
              ledger,
              new OutputFolder(output, ledger, sources),
              MemoryGate.forThreads(scorer.threads()));
      return inParallel(sources, run::optimize, listener);
    }
  }

  /** The largest files go first, so that no core idles long at the end. */
  private List<Optimized> inParallel(
      List<SourceImage> sources, Function<SourceImage, Optimized> work, Listener listener) {
    Map<SourceImage, Long> sizes =
        sources.stream()
            .collect(Collectors.toMap(source -> source, source -> source.file().toFile().length()));
    Map<SourceImage, Future<Optimized>> results = new HashMap<>();
    ExecutorService threads = Executors.newFixedThreadPool(scorer.threads());
    try {
      CompletionService<Optimized> finished = new ExecutorCompletionService<>(threads);
      sources.stream()
          .sorted(
              Comparator.comparing((SourceImage source) -> sizes.getOrDefault(source, 0L))
                  .reversed())
          .forEach(source -> results.put(source, finished.submit(() -> work.apply(source))));
      for (int done = 1; done <= sources.size(); done++) {
        listener.finished(Workers.await(finished.take()), done, sources.size());
      }
      return sources.stream().map(results::get).map(Workers::await).toList();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      Workers.stop(threads);
    }
  }

  private final class Run {
    private final Ledger ledger;
    private final OutputFolder output;
    private final MemoryGate memory;

    Run(Ledger ledger, OutputFolder output, MemoryGate memory) {
      this.ledger = ledger;
      this.output = output;
      this.memory = memory;
    }

    Optimized optimize(SourceImage source) {
      try {
        output.requireOwnName(source);
        return memory.orAlone(source.file().toString(), () -> update(source));
      } catch (InputException | OutputException failure) {
        // An interrupted read looks like an unreadable file.
        Workers.checkCancelled();
        String reason = String.valueOf(failure.getMessage());
        String error =
            reason.startsWith(source.file().toString()) ? reason : source.file() + ": " + reason;
        return new Optimized(
            source.file(),
            Optional.empty(),
            Optimized.Status.FAILED,
            ScoreRow.failed(source.file().toString(), "", error));
      }
    }

    private Optimized update(SourceImage source) {
      byte[] content = source.read();
      List<Codec> usable =
          codecs.stream().filter(codec -> output.hasRoomFor(source, codec)).toList();
      String recipe = recipe(content, usable);
      Optional<Ledger.Result> earlier =
          ledger
              .resultOf(source.name())
              .filter(
                  known ->
                      known.recipe().equals(recipe)
                          && output.hashOf(known.file()).equals(Optional.of(known.hash())));
      Ledger.Result result = earlier.orElseGet(() -> write(source, content, usable, recipe));
      output.removeOthers(source, result.file());
      Path file = output.path(result.file());
      Row row = new Row();
      columns().forEach(column -> row.put(column, result.row().get(column)));
      row.put(ScoreRow.REFERENCE, source.file().toString())
          .put(ScoreRow.DISTORTED, file.toString());
      return new Optimized(
          source.file(),
          Optional.of(file),
          earlier.isPresent() ? Optimized.Status.UNCHANGED : Optimized.Status.WRITTEN,
          row);
    }

    private String recipe(byte[] source, List<Codec> usable) {
      List<Object> parts =
          List.of(
              Version.NUMBER,
              Ledger.hash(source),
              goal,
              usable.stream().map(Codec::name).sorted().toList(),
              scorer.metrics(),
              scorer.background());
      return Ledger.hash(parts.toString().getBytes(StandardCharsets.UTF_8));
    }

    private Ledger.Result write(
        SourceImage source, byte[] content, List<Codec> usable, String recipe) {
      Picture picture = scorer.decode(content, source.file().toString());
      long bytes =
          scorer.footprint().whileScored(picture.width(), picture.height())
              + (long) ENCODING_BYTES_PER_PIXEL * picture.width() * picture.height();
      return memory.scoring(
          bytes,
          () -> {
            try (Reference reference = scorer.prepare(picture, source.file().toString())) {
              WebCopy copy = WebCopy.of(reference, new EncodedImage(content), usable, goal);
              Encoded file = copy.file();
              String name = OutputFolder.nameFor(source, file.codec().extension());
              output.write(name, file.content());
              Row row =
                  describe(copy, reference.score(output.path(name)))
                      .put(Optimized.ORIGINAL_BYTES, content.length);
              Ledger.Result result =
                  new Ledger.Result(recipe, name, Ledger.hash(file.content()), row);
              ledger.record(source.name(), result);
              return result;
            }
          });
    }

    private Row describe(WebCopy copy, Score onDisk) {
      List<String> notes = new ArrayList<>(onDisk.notes());
      if (!copy.note().isEmpty()) {
        notes.add(0, copy.note());
      }
      return ScoreRow.of("", "", copy.file().bytes(), onDisk)
          .putAll(copy.file().cells())
          .put(ScoreRow.NOTES, String.join("; ", notes));
    }
  }
}
