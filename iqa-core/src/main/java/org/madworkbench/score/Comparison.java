package org.madworkbench.score;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import org.madworkbench.image.Rgb;
import org.madworkbench.io.InputException;
import org.madworkbench.io.OutOfMemory;
import org.madworkbench.mad.MadResult;
import org.madworkbench.metric.ColourScreen;
import org.madworkbench.metric.ImagePair;
import org.madworkbench.metric.MadBand;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.OpaqueImage;

/** The rules for scoring one pair: sizes, transparency, colour damage and notes. */
final class Comparison {
  private final Scorer scorer;
  private final Input reference;
  private final Input distorted;

  Comparison(Scorer scorer, Input reference, Input distorted) {
    this.scorer = scorer;
    this.reference = reference;
    this.distorted = distorted;
  }

  /** Scores the pair; {@code views} gives the reference over a background. */
  Score run(Function<Rgb, ReferenceView> views) {
    requireEqualSizes();
    requireLargeEnough(reference, scorer.metrics());
    try {
      Rgb first = scorer.background().orElse(Rgb.WHITE);
      Score score = measure(views.apply(first), first);
      if (needsBlackToo()) {
        score = worseOf(score, measure(views.apply(Rgb.BLACK), Rgb.BLACK));
      }
      return withNotes(score);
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

  static void requireLargeEnough(Input image, List<Metric> metrics) {
    for (Metric metric : metrics) {
      int side = metric.minimumSide();
      if (Math.min(image.width(), image.height()) < side) {
        String need = metric.label() + " needs at least " + side + "x" + side;
        throw new InputException(image.name() + " is too small: " + image.size() + ", and " + need);
      }
    }
  }

  /** Over white alone, damage to the alpha of something white would pass unseen. */
  private boolean needsBlackToo() {
    return scorer.background().isEmpty() && reference.transparent() && distorted.transparent();
  }

  private Score measure(ReferenceView view, Rgb background) {
    OpaqueImage image = distorted.over().apply(background);
    ImagePair pair =
        new ImagePair(
            view.image(), image, scorer.workers(), () -> view.mad(image.luma(), scorer.detail()));
    Map<Metric, Double> values = new LinkedHashMap<>();
    for (Metric metric : scorer.metrics()) {
      values.put(metric, metric.measure(pair));
    }
    Optional<MadResult> mad = pair.madIfMeasured();
    return new Score(
        pair.width(),
        pair.height(),
        values,
        mad,
        mad.isPresent() ? colourDamage(pair, mad.get(), values) : OptionalDouble.empty(),
        background,
        mad.isPresent() ? mad.get().notes() : List.of());
  }

  /** The full CIEDE2000 pass is slow, so only pairs that fail the quick screen get it. */
  private static OptionalDouble colourDamage(
      ImagePair pair, MadResult mad, Map<Metric, Double> values) {
    if (mad.mad() >= MadBand.NOTICEABLE.limit() || !ColourScreen.findsDamage(pair)) {
      return OptionalDouble.empty();
    }
    Double known = values.get(Metrics.DELTA_E);
    return OptionalDouble.of(known != null ? known : Metrics.DELTA_E.measure(pair));
  }

  /** Each metric's worse value. MAD's stages and maps stay with the MAD that they explain. */
  private static Score worseOf(Score white, Score black) {
    boolean blackHasWorseMad =
        white.madResult().isPresent()
            && black.madResult().orElseThrow().mad() > white.madResult().get().mad();
    Score mad = blackHasWorseMad ? black : white;
    Map<Metric, Double> values = new LinkedHashMap<>();
    for (Metric metric : white.values().keySet()) {
      boolean blackIsWorse =
          Metrics.MAD.parts().contains(metric)
              ? blackHasWorseMad
              : metric.direction().isWorse(black.value(metric), white.value(metric));
      values.put(metric, (blackIsWorse ? black : white).value(metric));
    }
    boolean blackHasWorseColour = black.colourDamage().orElse(0) > white.colourDamage().orElse(0);
    Set<String> notes = new LinkedHashSet<>(white.notes());
    notes.addAll(black.notes());
    return new Score(
        mad.width(),
        mad.height(),
        values,
        mad.madResult(),
        (blackHasWorseColour ? black : white).colourDamage(),
        mad.background(),
        List.copyOf(notes));
  }

  private Score withNotes(Score score) {
    List<String> notes = new ArrayList<>();
    score.colourNote().ifPresent(notes::add);
    for (String note : reference.notes()) {
      notes.add("reference: " + note);
    }
    for (String note : distorted.notes()) {
      notes.add("distorted: " + note);
    }
    if (needsBlackToo()) {
      notes.add("transparency: the worse of the scores over white and over black");
    } else if (reference.transparent() || distorted.transparent()) {
      notes.add("transparency: composited over " + score.background());
    }
    notes.addAll(score.notes());
    return new Score(
        score.width(),
        score.height(),
        score.values(),
        score.madResult(),
        score.colourDamage(),
        score.background(),
        notes);
  }
}
