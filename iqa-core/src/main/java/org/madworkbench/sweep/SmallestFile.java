package org.madworkbench.sweep;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.madworkbench.image.Picture;
import org.madworkbench.metric.Metrics;
import org.madworkbench.parallel.Workers;
import org.madworkbench.score.Reference;

/**
 * One search for the smallest file of a still picture that meets a goal, among the original and the
 * {@linkplain Codec#candidates candidates} of some codecs.
 *
 * <p>Each file that meets the goal is a size to beat. A lossy candidate that follows is scored at
 * the highest quality that would beat it, and searched further only if that meets the goal too.
 */
final class SmallestFile {
  /** A quick lossless file of fewer bits a pixel shows a drawing, where lossless often wins. */
  private static final double DRAWING_BITS = 4;

  /** More effort makes a photograph's lossless file no more than this many times smaller. */
  private static final double MOST_GAIN_BY_EFFORT = 2;

  /** Another lossless codec or effort seldom gains more than this on the first. */
  private static final double MOST_GAIN_BY_CODEC = 1.3;

  /** Lossy codecs in the order in which they usually win. */
  private static final List<String> BY_PROMISE = List.of("avif", "jxl", "webp", "jpeg");

  private final Reference reference;
  private final Encoder encoder;
  private final Goal goal;
  private final Consumer<Trial> listener;
  private final Map<Codec, CodecAttempts> attempts = new HashMap<>();
  private Optional<Encoded> best = Optional.empty();

  /** {@code listener} receives, on the calling thread, each file that is scored in full. */
  SmallestFile(Reference reference, Encoder encoder, Goal goal, Consumer<Trial> listener) {
    this.reference = reference;
    this.encoder = encoder;
    this.goal = goal;
    this.listener = listener;
  }

  /** Too small for MAD, and so for a verdict that can be trusted. */
  static boolean isTiny(Picture picture) {
    return !Metrics.MAD.fits(picture.width(), picture.height());
  }

  /** Starts from a file that has been scored. */
  void add(Trial known) {
    attempts(known.codec()).add(known);
    if (!isTiny(reference.picture()) || encoder.isExact(known.codec())) {
      attempts(known.codec()).best().ifPresent(this::offer);
    }
  }

  /** Takes a file that is known to meet the goal. */
  void offer(Encoded file) {
    if (file.bytes() < bytesToBeat()) {
      best = Optional.of(file);
    }
  }

  Optional<Encoded> best() {
    return best;
  }

  /** Tries the candidates of these codecs. */
  void search(List<Codec> codecs) {
    boolean tiny = isTiny(reference.picture());
    List<Codec> candidates =
        codecs.stream()
            .flatMap(codec -> codec.candidates().stream())
            .filter(codec -> !tiny || encoder.isExact(codec))
            .sorted(
                Comparator.comparingInt(
                    codec -> BY_PROMISE.indexOf(codec.name()) & Integer.MAX_VALUE))
            .toList();
    List<Codec> lossless =
        candidates.stream().filter(codec -> codec.settings().lossless()).toList();
    long quickBytes = lossless.isEmpty() ? 0 : quick(lossless.get(0));
    boolean drawing =
        8.0 * quickBytes / reference.picture().width() / reference.picture().height()
            < DRAWING_BITS;
    if (drawing || tiny) {
      searchLossless(lossless);
    }
    searchLossy(withoutTwins(candidates.stream().filter(Codec::takesQuality).toList()));
    if (!drawing && !tiny && quickBytes / MOST_GAIN_BY_EFFORT < bytesToBeat()) {
      searchLossless(lossless);
    }
    candidates.stream()
        .filter(codec -> !codec.takesQuality() && !lossless.contains(codec))
        .forEach(this::tryOnly);
  }

  /** See {@link TargetSearch#lookAround}. */
  void lookAround(Codec codec, int misses) {
    new TargetSearch(attempts(codec), bytesToBeat()).lookAround(misses);
    attempts(codec).best().ifPresent(this::offer);
  }

  private long quick(Codec lossless) {
    return encoder
        .encode(
            lossless.with(EncoderSettings.lossless(EncoderSettings.Effort.FAST)),
            Codec.HIGHEST_QUALITY)
        .bytes();
  }

  private void searchLossless(List<Codec> codecs) {
    for (Codec codec : codecs) {
      tryOnly(codec);
      if (attempts(codec).bytes(Codec.HIGHEST_QUALITY) / MOST_GAIN_BY_CODEC > bytesToBeat()) {
        return;
      }
    }
  }

  /** For a codec that makes just one file. An exact one needs no scoring. */
  private void tryOnly(Codec codec) {
    Encoded file = attempts(codec).file(Codec.HIGHEST_QUALITY);
    if (file.bytes() < bytesToBeat()
        && (encoder.isExact(codec)
            ? goal.isReachable()
            : attempts(codec).shortfall(Codec.HIGHEST_QUALITY) < 0)) {
      offer(file);
    }
  }

  /** Without colour, the ways of keeping it are all alike. */
  private List<Codec> withoutTwins(List<Codec> lossy) {
    Set<String> names = new HashSet<>();
    return lossy.stream()
        .filter(codec -> !reference.picture().isGray() || names.add(codec.name()))
        .toList();
  }

  private void searchLossy(List<Codec> codecs) {
    for (int i = 0; i < codecs.size(); i++) {
      CodecAttempts own = attempts(codecs.get(i));
      TargetSearch search = new TargetSearch(own, bytesToBeat());
      Optional<Encoded> rival = best.filter(file -> file.codec().takesQuality());
      if (rival.isEmpty()) {
        search.run();
      } else {
        prepareCeilings(codecs.subList(i, codecs.size()), rival.get().quality());
        int ceiling = search.ceiling(rival.get().quality());
        own.endAt(ceiling);
        if (ceiling >= Codec.LOWEST_QUALITY && own.shortfall(ceiling) < 0) {
          search.run(ceiling);
        }
      }
      own.best().ifPresent(this::offer);
    }
  }

  /** The built-in encoders use one core each, so those that are to come work side by side. */
  private void prepareCeilings(List<Codec> codecs, int guess) {
    List<TargetSearch> searches =
        codecs.stream()
            .filter(codec -> codec instanceof BuiltInCodec && !(codec instanceof OutsideCodec))
            .map(codec -> new TargetSearch(attempts(codec), bytesToBeat()))
            .toList();
    new Workers(reference.scorer().threads())
        .forEach(searches.size(), i -> searches.get(i).ceiling(guess));
  }

  private long bytesToBeat() {
    return best.map(Encoded::bytes).orElse((long) Integer.MAX_VALUE);
  }

  private CodecAttempts attempts(Codec codec) {
    return attempts.computeIfAbsent(
        codec, absent -> new CodecAttempts(codec, encoder, reference, goal, listener));
  }
}
