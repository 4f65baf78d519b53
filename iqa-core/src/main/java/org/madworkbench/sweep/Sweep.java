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

  private final Reference reference;
  private final Encoder encoder;

  /**
   * The reference's scorer decides the metrics, and whether trials keep their maps.
   *
   * @throws InputException if the reference is animated, since each file would hold one frame of it
   */
  public Sweep(Reference reference) {
    if (reference.picture().isAnimated()) {
      throw new InputException(
          reference.name()
              + ": "
              + Encoder.STILLS_ONLY
              + ": encode it with another tool, and compare the result");
    }
    this.reference = reference;
    encoder = new Encoder(reference.picture(), reference.scorer().background());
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
    return judge(codec, quality, encoder.encode(codec, quality));
  }

  /**
   * A trial for each codec at each of the {@link #QUALITIES}, in that order.
   *
   * @param listener receives each trial as it ends, on the calling thread
   */
  public List<Trial> curves(List<Codec> codecs, Consumer<Trial> listener) {
    record Encoding(Codec codec, int quality, Future<byte[]> content) {}

    codecs.forEach(this::requireUsable);
    reference.scorer().engine().expectPairs(codecs.size() * QUALITIES.size());
    // Encoders mostly use one core, so several run ahead while this thread scores. They have
    // threads of their own because cancelling must interrupt them.
    ExecutorService encoders =
        Executors.newFixedThreadPool(Math.min(MOST_ENCODERS, reference.scorer().threads()));
    try {
      List<Encoding> encodings = new ArrayList<>();
      for (Codec codec : codecs) {
        for (int quality : QUALITIES) {
          encodings.add(
              new Encoding(codec, quality, encoders.submit(() -> encoder.encode(codec, quality))));
        }
      }
      List<Trial> trials = new ArrayList<>();
      for (Encoding encoding : encodings) {
        Trial trial =
            judge(encoding.codec(), encoding.quality(), Workers.await(encoding.content()));
        trials.add(trial);
        listener.accept(trial);
      }
      return trials;
    } finally {
      encoders.shutdownNow();
    }
  }

  /**
   * Adds trials between the points of {@link #curves}, in search of the smallest file that meets
   * the target. {@link Target#smallestOf} then picks it.
   *
   * @param listener receives each new trial as it ends, on the calling thread
   * @return old and new trials, by codec and then quality
   */
  public List<Trial> refine(List<Trial> curves, Target target, Consumer<Trial> listener) {
    return refine(curves, Goal.of(target), listener);
  }

  /** The same for several targets at once. */
  public List<Trial> refine(List<Trial> curves, Goal goal, Consumer<Trial> listener) {
    List<Trial> trials = new ArrayList<>(curves);
    List<Codec> codecs = curves.stream().map(Trial::codec).distinct().toList();
    // The likeliest winner goes first, since its result may spare the others their search.
    List<Codec> byPromise = new ArrayList<>(codecs);
    byPromise.sort(Comparator.comparingLong(codec -> smallestHit(goal, of(codec, curves))));
    for (Codec codec : byPromise) {
      new TargetSearch(
              goal,
              of(codec, curves),
              quality -> {
                Trial trial = trial(codec, quality);
                trials.add(trial);
                listener.accept(trial);
                return trial;
              })
          .run(smallestHit(goal, trials));
    }
    trials.sort(
        Comparator.<Trial>comparingInt(trial -> codecs.indexOf(trial.codec()))
            .thenComparingInt(Trial::quality));
    return trials;
  }

  private static List<Trial> of(Codec codec, List<Trial> trials) {
    return trials.stream().filter(trial -> trial.codec().equals(codec)).toList();
  }

  /** With no hit, a size that no byte array reaches. */
  private static long smallestHit(Goal goal, List<Trial> trials) {
    return goal.smallestOf(trials).map(Trial::bytes).orElse((long) Integer.MAX_VALUE);
  }

  private void requireUsable(Codec codec) {
    Optional<String> obstacle = codec.obstacle(reference.picture());
    if (obstacle.isPresent()) {
      throw new OutputException("cannot encode " + codec.label() + ": " + obstacle.get());
    }
  }

  private Trial judge(Codec codec, int quality, byte[] content) {
    String name = Trial.label(codec, quality);
    return new Trial(
        codec, quality, content, reference.score(Pictures.decode(content, name), name));
  }
}
