package org.madworkbench.app.ui.compare.model;

import java.util.HashMap;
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
      int queued) {}

  /** The score carries no maps: they are large, and go when the visuals do. */
  record Result(Score score, Visuals visuals) {}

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
  Result analyse(Request request, Consumer<Visuals> pictures, Consumer<Result> progress) {
    Original original = request.original();
    Picture picture = request.distorted().picture();
    Rendition usual = Rendition.of(picture, original.usualBackground());
    Function<Map<MapKind, MapPyramid>, Visuals> overUsual =
        maps -> new Visuals(request.distorted(), original.usual(), usual, Map.copyOf(maps));
    Map<MapKind, MapPyramid> maps = new HashMap<>();
    if (usual.pyramid().size().equals(original.usual().pyramid().size())) {
      pictures.accept(overUsual.apply(maps));
    }

    // An animation's worst frame is known only at its end, so its maps wait until then.
    boolean animated = picture.isAnimated() || original.picture().isAnimated();
    Score score =
        score(
            request,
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
        score.withoutMaps(),
        new Visuals(request.distorted(), reference, distorted, Map.copyOf(maps)));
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

  private Score score(Request request, Consumer<Score> listener) {
    Picture reference = request.original().picture();
    String referenceName = request.original().source().name();
    Picture picture = request.distorted().picture();
    String name = request.distorted().source().name();
    Scorer scorer =
        new Scorer(engine(request.engine()))
            .withMetrics(Metrics.ALL)
            .withBackground(chosenBackground)
            .withDetail(Detail.SHOWN_MAPS);
    scorer.engine().expectPairs(request.queued());
    if (prepared != null && prepared.picture() != reference) {
      forgetReference();
    }
    if (request.wholePair()) {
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
