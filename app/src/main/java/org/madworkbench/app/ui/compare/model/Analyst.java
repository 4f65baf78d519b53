package org.madworkbench.app.ui.compare.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.madworkbench.app.ui.compare.view.MapPyramid;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Rgb;
import org.madworkbench.kernels.engine.EngineRequest;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Note;
import org.madworkbench.score.Moment;
import org.madworkbench.score.Reference;
import org.madworkbench.score.Score;
import org.madworkbench.score.Scorer;

/** The slow half of a session: it holds the engine, and runs on the session's background thread. */
final class Analyst implements AutoCloseable {
  /**
   * One pair to score.
   *
   * @param wholePair whether to reuse nothing of the reference, so that the timings are comparable
   * @param queued how many pairs are waiting, this one included
   */
  record Request(
      Original original,
      Source.Content distorted,
      EngineRequest engine,
      boolean wholePair,
      boolean mayScale,
      int queued) {}

  /** How the work on a pair ended, unless it failed. */
  sealed interface Outcome {}

  /** An image of another size, which can be viewed but has no score. */
  record Unscored(Visuals visuals, String reason) implements Outcome {}

  /** The score carries no maps: they are large, and go when the visuals do. */
  record Result(Score score, Visuals visuals) implements Outcome {}

  private final Function<EngineRequest, MadEngine> engines;
  private final Optional<Rgb> chosenBackground;
  private @Nullable EngineRequest openRequest;
  private @Nullable MadEngine engine;
  private @Nullable Reference prepared;

  Analyst(Function<EngineRequest, MadEngine> engines, Optional<Rgb> chosenBackground) {
    this.engines = engines;
    this.chosenBackground = chosenBackground;
  }

  /**
   * Scores a pair. Its pictures go to {@code pictures} first, unless their sizes differ, and then
   * the result so far goes to {@code progress} after each metric.
   */
  Outcome analyse(Request request, Consumer<Visuals> pictures, Consumer<Result> progress) {
    Original original = request.original();
    Picture picture = request.distorted().picture();
    if (sizeOf(picture).equals(sizeOf(original.picture()))) {
      return analyse(request, new Pair(original, picture, Sizes.EQUAL), pictures, progress);
    }
    boolean scalable = Scaling.fits(original.picture(), picture);
    if (scalable && request.mayScale()) {
      Original scaled = original.scaledTo(picture.width(), picture.height());
      return analyse(
          request, new Pair(scaled, Scaling.narrowed(picture), Sizes.SCALED), pictures, progress);
    }
    return new Unscored(
        new Visuals(
            request.distorted(),
            original.usual(),
            Rendition.of(picture, original.usualBackground()),
            Map.of(),
            scalable ? Sizes.SCALABLE : Sizes.UNLIKE),
        "%s is %s, but the reference is %s."
            .formatted(
                request.distorted().source().name(), sizeOf(picture), sizeOf(original.picture())));
  }

  /** The two images as they are scored. */
  private record Pair(Original original, Picture distorted, Sizes sizes) {}

  private Result analyse(
      Request request, Pair pair, Consumer<Visuals> pictures, Consumer<Result> progress) {
    Original original = pair.original();
    Picture picture = pair.distorted();
    Rendition usual = Rendition.of(picture, original.usualBackground());
    Function<Map<MapKind, MapPyramid>, Visuals> overUsual =
        maps ->
            new Visuals(
                request.distorted(), original.usual(), usual, Map.copyOf(maps), pair.sizes());
    Map<MapKind, MapPyramid> maps = new HashMap<>();
    pictures.accept(overUsual.apply(maps));
    // An animation's worst frame is known only at its end, so its maps wait until then.
    boolean animated = picture.isAnimated() || original.picture().isAnimated();
    Score score =
        score(
            request,
            pair,
            soFar -> {
              if (!animated) {
                addMaps(soFar, maps);
              }
              progress.accept(new Result(soFar.withoutMaps(), overUsual.apply(maps)));
            });
    addMaps(score, maps);
    Rgb background = score.background();
    Moment moment = score.moment();
    Rendition reference =
        moment.referenceFrame() == 0
            ? original.over(background)
            : Rendition.of(original.picture().frame(moment.referenceFrame()), background);
    Rendition distorted =
        moment.distortedFrame() > 0
            ? Rendition.of(picture.frame(moment.distortedFrame()), background)
            : background.equals(original.usualBackground())
                ? usual
                : Rendition.of(picture, background);
    maps.put(MapKind.DIFFERENCE, new MapPyramid(distorted.differenceFrom(reference), 0));
    return new Result(
        (pair.sizes() == Sizes.SCALED ? noteScaling(score, request) : score).withoutMaps(),
        new Visuals(request.distorted(), reference, distorted, Map.copyOf(maps), pair.sizes()));
  }

  private static Score noteScaling(Score score, Request request) {
    List<Note> notes = new ArrayList<>(score.typedNotes());
    notes.add(
        0,
        new Note(
            Note.Kind.CONVERSION,
            "reference: scaled from %s to %s (Lanczos, both images as 8-bit sRGB)"
                .formatted(
                    sizeOf(request.original().picture()), sizeOf(request.distorted().picture()))));
    return new Score(
        score.width(),
        score.height(),
        score.metrics(),
        score.measurements(),
        score.background(),
        notes,
        score.moment());
  }

  private static String sizeOf(Picture picture) {
    return picture.width() + " × " + picture.height();
  }

  /** A scorer of all that the window shows. */
  static Scorer scorer(MadEngine engine, Optional<Rgb> background) {
    return new Scorer(engine)
        .withMetrics(Metrics.ALL)
        .withBackground(background)
        .withDetail(Detail.SHOWN_MAPS);
  }

  private static void addMaps(Score score, Map<MapKind, MapPyramid> maps) {
    score
        .maps()
        .forEach(
            (type, map) ->
                maps.computeIfAbsent(
                    MapKind.of(type), absent -> new MapPyramid(map, type.offset())));
  }

  @Override
  public void close() {
    forgetReference();
    MadEngine closing = engine;
    engine = null;
    if (closing != null) {
      closing.close();
    }
  }

  private Score score(Request request, Pair pair, Consumer<Score> listener) {
    Picture reference = pair.original().picture();
    String referenceName = request.original().source().name();
    Picture picture = pair.distorted();
    String name = request.distorted().source().name();
    Scorer scorer = scorer(engine(request.engine()), chosenBackground);
    scorer.engine().expectPairs(request.queued());
    if (prepared != null && prepared.picture() != request.original().picture()) {
      forgetReference();
    }
    if (request.wholePair() || pair.sizes() == Sizes.SCALED) {
      return scorer.score(reference, referenceName, picture, name, listener);
    }
    if (prepared == null) {
      prepared = scorer.prepare(reference, referenceName);
    }
    return prepared.score(picture, name, listener);
  }

  private MadEngine engine(EngineRequest request) {
    if (engine == null || !request.equals(openRequest)) {
      close();
      engine = engines.apply(request);
      openRequest = request;
    }
    return engine;
  }

  private void forgetReference() {
    Reference closing = prepared;
    prepared = null;
    if (closing != null) {
      closing.close();
    }
  }
}
