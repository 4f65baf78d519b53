package org.madworkbench.score;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.madworkbench.image.Rgb;
import org.madworkbench.io.InputException;
import org.madworkbench.io.OutOfMemory;
import org.madworkbench.metric.ImagePair;
import org.madworkbench.metric.Measurement;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Note;
import org.madworkbench.metric.OpaqueImage;

/** The rules for scoring one pair: sizes, the order of the metrics, transparency and notes. */
final class Comparison {
  private final Scorer scorer;
  private final Input reference;
  private final Input distorted;

  Comparison(Scorer scorer, Input reference, Input distorted) {
    this.scorer = scorer;
    this.reference = reference;
    this.distorted = distorted;
  }

  /**
   * Scores the pair.
   *
   * @param pairing pairs the reference, over a background, with the distorted image over the same
   * @param listener gets the score so far after each metric
   */
  Score run(BiFunction<Rgb, OpaqueImage, ImagePair> pairing, Consumer<Score> listener) {
    requireEqualSizes();
    requireScorable(reference, scorer);
    try {
      Map<Rgb, ImagePair> pairs = new LinkedHashMap<>();
      for (Rgb background : backgrounds()) {
        pairs.put(background, pairing.apply(background, distorted.over().apply(background)));
      }
      return measure(pairs, listener);
    } catch (OutOfMemoryError e) {
      throw new InputException(
          distorted.name() + " (" + distorted.size() + "): " + OutOfMemory.advice(), e);
    }
  }

  private void requireEqualSizes() {
    if (reference.width() != distorted.width() || reference.height() != distorted.height()) {
      throw new InputException(
          "the sizes differ: " + describe(reference) + " but " + describe(distorted));
    }
  }

  private static String describe(Input image) {
    return image.name() + " is " + image.size();
  }

  /** Refuses an image that is too small for a required metric, or too large for memory. */
  static void requireScorable(Input image, Scorer scorer) {
    Optional<Metric> unmet = scorer.selection().unmet(image.width(), image.height());
    if (unmet.isPresent()) {
      throw new InputException(
          image.name() + " is too small: " + image.size() + ", and " + need(unmet.get()));
    }
    Optional<String> shortfall = scorer.footprint().shortfall(image.width(), image.height());
    if (shortfall.isPresent()) {
      throw new InputException(image.name() + ": " + image.size() + " " + shortfall.get());
    }
  }

  static String need(Metric metric) {
    return metric.label() + " needs at least " + metric.minimumSide() + "x" + metric.minimumSide();
  }

  /** Over white alone, damage to the alpha of something white would pass unseen. */
  private List<Rgb> backgrounds() {
    return scorer.background().isEmpty() && reference.transparent() && distorted.transparent()
        ? List.of(Rgb.WHITE, Rgb.BLACK)
        : List.of(scorer.background().orElse(Rgb.WHITE));
  }

  private Score measure(Map<Rgb, ImagePair> pairs, Consumer<Score> listener) {
    Map<Metric, Measurement> worst = new LinkedHashMap<>();
    Set<Note> notes = new LinkedHashSet<>(notesOnTheImages());
    Rgb shown = backgrounds().get(0);
    for (Metric metric : scorer.selection().plan(reference.width(), reference.height())) {
      Map.Entry<Rgb, ImagePair> over = worstFor(metric, pairs);
      worst.put(metric, over.getValue().measurement(metric));
      for (ImagePair pair : pairs.values()) {
        for (Note note : pair.measurement(metric).notes()) {
          // A device's failure matters over whichever background it happened.
          if (pair == over.getValue() || note.kind() == Note.Kind.ENGINE) {
            notes.add(note);
          }
        }
      }
      // Damage is measured after MAD, so the verdict has the last word.
      if (metric.equals(Metrics.MAD) || metric.equals(Metrics.DAMAGE)) {
        shown = over.getKey();
      }
      listener.accept(score(worst, shown, notes));
    }
    return score(worst, shown, notes);
  }

  /**
   * The metric that picks this one's worst case. MAD's stages stay with the MAD that they explain.
   */
  static Metric judgeOf(Metric metric) {
    return Metrics.MAD.parts().contains(metric) ? Metrics.MAD : metric;
  }

  /** Among equals, the first background wins. */
  private static Map.Entry<Rgb, ImagePair> worstFor(Metric metric, Map<Rgb, ImagePair> pairs) {
    Metric judge = judgeOf(metric);
    ToDoubleFunction<Map.Entry<Rgb, ImagePair>> score =
        over -> over.getValue().measurement(judge).value(judge);
    return pairs.entrySet().stream()
        .reduce(
            (first, second) ->
                judge.direction().isWorse(score.applyAsDouble(second), score.applyAsDouble(first))
                    ? second
                    : first)
        .orElseThrow();
  }

  private Score score(Map<Metric, Measurement> measurements, Rgb background, Set<Note> notes) {
    return new Score(
        reference.width(),
        reference.height(),
        scorer.metrics(),
        measurements,
        background,
        notes.stream().sorted(Comparator.comparing(Note::kind)).toList());
  }

  private List<Note> notesOnTheImages() {
    List<Note> notes = new ArrayList<>();
    for (Metric metric : Metrics.withoutParts(scorer.metrics())) {
      if (!metric.fits(reference.width(), reference.height())) {
        notes.add(new Note(Note.Kind.TOO_SMALL, "too small: " + need(metric)));
      }
    }
    reference
        .notes()
        .forEach(note -> notes.add(new Note(Note.Kind.CONVERSION, "reference: " + note)));
    distorted
        .notes()
        .forEach(note -> notes.add(new Note(Note.Kind.CONVERSION, "distorted: " + note)));
    if (reference.transparent() || distorted.transparent()) {
      String rule =
          backgrounds().size() > 1
              ? "the worse of the scores over white and over black"
              : "composited over " + backgrounds().get(0);
      notes.add(new Note(Note.Kind.TRANSPARENCY, "transparency: " + rule));
    }
    return notes;
  }
}
