package org.madworkbench.sweep;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.madworkbench.image.Credits;
import org.madworkbench.image.EncodedImage;
import org.madworkbench.image.Pictures;
import org.madworkbench.io.InputException;
import org.madworkbench.io.OutputException;
import org.madworkbench.parallel.Workers;
import org.madworkbench.score.Reference;

/**
 * Encodes one reference at many qualities, and scores each file after decoding it again. Threads
 * may share a sweep; interrupting one ends its call with {@link CancellationException}.
 */
public final class Sweep {
  /** The points of a curve. They are closer at the top, where sizes grow fastest. */
  public static final List<Integer> QUALITIES =
      List.of(10, 20, 30, 40, 50, 60, 70, 80, 90, 95, 100);

  /** Each encoder holds copies of the picture, so their number does not follow the cores. */
  private static final int MOST_ENCODERS = 4;

  /**
   * Scores need not fall steadily with quality, so the search goes on until this many in a row
   * miss.
   */
  private static final int MISSES_IN_A_ROW = 4;

  private final Reference reference;
  private final Encoder encoder;
  private final Optional<EncodedImage> original;

  /**
   * The reference's scorer decides the metrics, and whether trials keep their maps.
   *
   * @throws InputException if the reference is animated, since each file would hold one frame of it
   */
  public Sweep(Reference reference) {
    this(reference, Optional.empty());
  }

  /**
   * The same, given the file that the reference was decoded from. Every file then carries its
   * credits, and a search finds no file that is larger.
   */
  public Sweep(Reference reference, Optional<EncodedImage> original) {
    if (reference.picture().isAnimated()) {
      throw new InputException(
          reference.name()
              + ": "
              + Encoder.STILLS_ONLY
              + ": encode it with another tool, and compare the result");
    }
    this.reference = reference;
    this.original = original;
    encoder =
        new Encoder(
            reference.picture(),
            reference.scorer().background(),
            original.map(EncodedImage::credits).orElse(Credits.NONE));
  }

  /** Why {@code codec} is a poor default for this reference, if it is. */
  public Optional<String> objection(Codec codec) {
    return encoder.objection(codec);
  }

  /** Whether the codec's files hold the picture over a background instead of its transparency. */
  public boolean flattens(Codec codec) {
    return encoder.flattens(codec);
  }

  /**
   * Encodes, decodes and scores once.
   *
   * @throws OutputException if the codec is missing or fails
   */
  public Trial trial(Codec codec, int quality) {
    requireUsable(codec);
    return judge(encoder.encode(codec, quality));
  }

  /**
   * A trial for each codec at each of the {@link #QUALITIES}, in that order; just one for a codec
   * that takes no quality.
   *
   * @param listener receives each trial as it ends, on the calling thread
   */
  public List<Trial> curves(List<Codec> codecs, Consumer<Trial> listener) {
    return curves(codecs, QUALITIES, listener);
  }

  /** The qualities at which {@link #curves} encodes with this codec. */
  public static List<Integer> points(Codec codec, List<Integer> qualities) {
    return codec.takesQuality() ? qualities : List.of(Codec.HIGHEST_QUALITY);
  }

  /** The same at qualities of the caller's. */
  public List<Trial> curves(List<Codec> codecs, List<Integer> qualities, Consumer<Trial> listener) {

    codecs.forEach(this::requireUsable);
    reference.scorer().engine().expectPairs(codecs.size() * qualities.size());
    // Encoders mostly use one core, so several run ahead while this thread scores. They have
    // threads of their own because cancelling must interrupt them.
    ExecutorService encoders =
        Executors.newFixedThreadPool(Math.min(MOST_ENCODERS, reference.scorer().threads()));
    try {
      List<Future<Encoded>> encodings = new ArrayList<>();
      for (Codec codec : codecs) {
        for (int quality : points(codec, qualities)) {
          encodings.add(encoders.submit(() -> encoder.encode(codec, quality)));
        }
      }
      List<Trial> trials = new ArrayList<>();
      for (Future<Encoded> encoding : encodings) {
        Trial trial = judge(Workers.await(encoding));
        trials.add(trial);
        listener.accept(trial);
      }
      return trials;
    } finally {
      encoders.shutdownNow();
    }
  }

  /**
   * Adds trials of the {@linkplain Codec#candidates candidates} of the curves' codecs, in search of
   * the smallest file that meets the target. {@link Target#smallestOf} then picks it.
   *
   * @param listener receives each new trial as it ends, on the calling thread
   * @return old and new trials, by codec and then quality
   */
  public List<Trial> refine(List<Trial> curves, Target target, Consumer<Trial> listener) {
    return refine(curves, Goal.of(target), listener);
  }

  /** The same for several targets at once. */
  public List<Trial> refine(List<Trial> curves, Goal goal, Consumer<Trial> listener) {
    return refine(curves, curves.stream().map(Trial::codec).distinct().toList(), goal, listener)
        .trials();
  }

  /** What a search tried, by codec and then quality, and the smallest file that meets its goal. */
  public record Search(List<Trial> trials, Optional<Trial> chosen) {}

  /**
   * Searches the candidates of {@code codecs}, which need have no curves. If the file found is no
   * smaller than the original, the original is chosen.
   */
  public Search refine(
      List<Trial> curves, List<Codec> codecs, Goal goal, Consumer<Trial> listener) {
    codecs.forEach(this::requireUsable);
    List<Trial> trials = new ArrayList<>(curves);
    Consumer<Trial> keep = listener.andThen(trials::add);
    SmallestFile search = new SmallestFile(reference, encoder, goal, keep);
    curves.forEach(search::add);
    search.search(codecs);
    List<Codec> nearest = search.best().map(file -> List.of(file.codec())).orElse(codecs);
    nearest.stream()
        .filter(
            codec ->
                codec.takesQuality()
                    && !codecs.isEmpty()
                    && !SmallestFile.isTiny(reference.picture()))
        .forEach(codec -> search.lookAround(codec, MISSES_IN_A_ROW));
    Optional<Encoded> found = search.best();
    Optional<Trial> chosen =
        found
            .map(
                file ->
                    original
                        .flatMap(Encoded::copyOf)
                        .filter(copy -> copy.bytes() <= file.bytes())
                        .orElse(file))
            .map(file -> trialOf(file, trials, keep));
    List<String> order = trials.stream().map(trial -> trial.codec().name()).distinct().toList();
    trials.sort(
        Comparator.<Trial>comparingInt(trial -> order.indexOf(trial.codec().name()))
            .thenComparing(trial -> !Codecs.ALL.contains(trial.codec()))
            .thenComparing(trial -> trial.codec().describeSettings())
            .thenComparingInt(Trial::quality));
    return new Search(List.copyOf(trials), chosen);
  }

  /** A search does not score a file that is an exact copy. */
  private Trial trialOf(Encoded file, List<Trial> trials, Consumer<Trial> keep) {
    Optional<Trial> known = trials.stream().filter(trial -> trial.file().equals(file)).findFirst();
    if (known.isPresent()) {
      return known.get();
    }
    Trial trial = judge(file);
    keep.accept(trial);
    return trial;
  }

  private void requireUsable(Codec codec) {
    Optional<String> obstacle = codec.obstacle(reference.picture());
    if (obstacle.isPresent()) {
      throw new OutputException("cannot encode " + codec.label() + ": " + obstacle.get());
    }
  }

  private Trial judge(Encoded file) {
    return new Trial(
        file, reference.score(Pictures.decode(file.content(), file.label()), file.label()));
  }
}
