package org.madworkbench.score;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Playback;
import org.madworkbench.metric.Measurement;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Note;

/** Scores a pair of which one or both are animated: each metric reports its own worst frame. */
final class AnimationComparison {
  private final Scorer scorer;

  /** Each metric's worst measurement so far, without maps. */
  private final Map<Metric, Measurement> worst = new LinkedHashMap<>();

  /** A device's failure matters in whichever frame it happened. */
  private final Set<Note> engineNotes = new LinkedHashSet<>();

  private AnimationComparison(Scorer scorer) {
    this.scorer = scorer;
  }

  /**
   * Plays both pictures once.
   *
   * @param stills scores a frame of the reference and a frame of the distorted image
   * @param listener gets the score so far after each pair of frames
   */
  static Score run(
      Scorer scorer,
      Picture reference,
      Picture distorted,
      BiFunction<Picture, Picture, Score> stills,
      Consumer<Score> listener) {
    try (Playback original = reference.play();
        Playback copy = distorted.play()) {
      return new AnimationComparison(scorer).play(original, copy, stills, listener);
    }
  }

  private Score play(
      Playback reference,
      Playback distorted,
      BiFunction<Picture, Picture, Score> stills,
      Consumer<Score> listener) {
    FramePairs pairs = new FramePairs(reference, distorted);
    Score shown = null;
    Moment shownAt = Moment.START;
    Score soFar;
    do {
      Score frame = stills.apply(reference.frame(), distorted.frame());
      keepWorst(frame);
      if (shown == null || isWorse(judge(frame), frame.measurements(), shown.measurements())) {
        shown = frame;
        shownAt = pairs.moment();
      }
      soFar =
          combined(
              shown, shownAt, note(judge(shown), shownAt, reference.count(), distorted.count()));
      listener.accept(soFar);
    } while (pairs.advance());
    return soFar;
  }

  private void keepWorst(Score frame) {
    Map<Metric, Measurement> before = Map.copyOf(worst);
    frame
        .withoutMaps()
        .measurements()
        .forEach(
            (metric, measurement) -> {
              if (before.isEmpty()
                  || isWorse(Comparison.judgeOf(metric), frame.measurements(), before)) {
                worst.put(metric, measurement);
              }
            });
    frame.typedNotes().stream()
        .filter(note -> note.kind() == Note.Kind.ENGINE)
        .forEach(engineNotes::add);
  }

  /** Among equals, the earlier frame wins. */
  private static boolean isWorse(
      Metric metric, Map<Metric, Measurement> these, Map<Metric, Measurement> those) {
    return metric
        .direction()
        .isWorse(
            Objects.requireNonNull(these.get(metric)).value(metric),
            Objects.requireNonNull(those.get(metric)).value(metric));
  }

  /** The metric that picks the frame to show: the verdict, else MAD, else the first. */
  private Metric judge(Score frame) {
    return Stream.concat(Stream.of(Metrics.DAMAGE, Metrics.MAD), scorer.metrics().stream())
        .filter(frame.measurements()::containsKey)
        .findFirst()
        .orElseThrow();
  }

  /** The worst values, with the maps, background and notes of the frame that is shown. */
  private Score combined(Score shown, Moment moment, Note frameNote) {
    Map<Metric, Measurement> measurements = new LinkedHashMap<>(worst);
    measurements.replaceAll(
        (metric, measurement) ->
            measurement.withMaps(Objects.requireNonNull(shown.measurements().get(metric)).maps()));
    List<Note> notes =
        Stream.of(shown.typedNotes(), engineNotes, List.of(frameNote))
            .flatMap(Collection::stream)
            .distinct()
            .sorted(Comparator.comparing(Note::kind))
            .toList();
    return new Score(
        shown.width(),
        shown.height(),
        shown.metrics(),
        measurements,
        shown.background(),
        notes,
        moment);
  }

  private static Note note(Metric judge, Moment moment, int referenceFrames, int distortedFrames) {
    return new Note(
        Note.Kind.FRAME,
        String.format(
            Locale.ROOT,
            "animation: each metric has its own worst frame, and %s is at %.2f s (frame %d of %d in the reference, %d of %d in the distorted image)",
            judge.equals(Metrics.DAMAGE) ? "the verdict's" : judge.label() + "'s",
            moment.time().toMillis() / 1e3,
            moment.referenceFrame() + 1,
            referenceFrames,
            moment.distortedFrame() + 1,
            distortedFrames));
  }
}
