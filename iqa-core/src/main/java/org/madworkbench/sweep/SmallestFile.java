package org.madworkbench.sweep;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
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

  /** Another lossless codec or effort seldom gains more than this on the first. */
  private static final double MOST_GAIN_BY_CODEC = 1.4;

  /** Codecs in the order in which they usually win. Others follow. */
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
                    codec ->
                        Math.floorMod(BY_PROMISE.indexOf(codec.name()), BY_PROMISE.size() + 1)))
            .toList();
    List<Codec> lossy = withoutTwins(candidates.stream().filter(Codec::takesQuality).toList());
    List<Codec> fixed = candidates.stream().filter(codec -> !codec.takesQuality()).toList();
    // A lossless file comes first. For a drawing it is often the smallest, and then no lossy file
    // is scored.
    Optional<Codec> firstLossless =
        fixed.stream().filter(codec -> codec.settings().lossless()).findFirst();
    encodeSideBySide(
        Stream.concat(firstLossless.stream(), lossy.stream().limit(1)).toList(),
        own ->
            own.file(
                own.codec.takesQuality() ? TargetSearch.FIRST_QUALITY : Codec.HIGHEST_QUALITY));
    firstLossless.ifPresent(this::tryOnly);
    searchLossy(lossy);
    long losslessBytes =
        firstLossless.map(codec -> attempts(codec).bytes(Codec.HIGHEST_QUALITY)).orElse(0L);
    for (Codec codec : fixed) {
      if (!codec.settings().lossless() || losslessBytes / MOST_GAIN_BY_CODEC < bytesToBeat()) {
        tryOnly(codec);
      }
    }
  }

  /** See {@link TargetSearch#lookAround}. */
  void lookAround(Codec codec, int misses) {
    new TargetSearch(attempts(codec), bytesToBeat()).lookAround(misses);
    attempts(codec).best().ifPresent(this::offer);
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

  /** A gray picture needs one candidate for each codec, since they differ only in their chroma. */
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
        encodeSideBySide(
            codecs.subList(i, codecs.size()),
            each -> new TargetSearch(each, bytesToBeat()).ceiling(rival.get().quality()));
        int ceiling = search.ceiling(rival.get().quality());
        own.endAt(ceiling);
        if (ceiling >= Codec.LOWEST_QUALITY && own.shortfall(ceiling) < 0) {
          search.run(ceiling);
        }
      }
      own.best().ifPresent(this::offer);
    }
  }

  /** Those in this process use one core each. Others use more, and must hear of an interrupt. */
  private void encodeSideBySide(List<Codec> codecs, Consumer<CodecAttempts> encoding) {
    List<CodecAttempts> here =
        codecs.stream()
            .filter(codec -> codec instanceof BuiltInCodec && !(codec instanceof OutsideCodec))
            .map(this::attempts)
            .toList();
    new Workers(reference.scorer().threads())
        .forEach(here.size(), i -> encoding.accept(here.get(i)));
  }

  private long bytesToBeat() {
    return best.map(Encoded::bytes).orElse((long) Integer.MAX_VALUE);
  }

  private CodecAttempts attempts(Codec codec) {
    return attempts.computeIfAbsent(
        codec, absent -> new CodecAttempts(codec, encoder, reference, goal, listener));
  }
}
