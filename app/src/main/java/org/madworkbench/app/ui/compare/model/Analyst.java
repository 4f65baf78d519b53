package org.madworkbench.app.ui.compare.model;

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
import org.madworkbench.mad.MadMaps;
import org.madworkbench.mad.MadResult;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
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

  /** Scores a pair. Its pictures go to {@code early} first, unless their sizes differ. */
  Result analyse(Request request, Consumer<Visuals> early) {
    Original original = request.original();
    Picture picture = request.distorted().picture();
    Rendition usual = Rendition.of(picture, original.usualBackground());
    if (usual.pyramid().size().equals(original.usual().pyramid().size())) {
      early.accept(new Visuals(request.distorted(), original.usual(), usual, Map.of()));
    }

    Score score = score(request);
    Rgb background = score.background();
    Rendition reference = original.over(background);
    Rendition distorted =
        background.equals(original.usualBackground()) ? usual : Rendition.of(picture, background);
    MadMaps maps = score.madResult().flatMap(MadResult::maps).orElseThrow();
    Map<MapKind, MapPyramid> pyramids =
        Map.of(
            MapKind.DETECTION, new MapPyramid(maps.detection(), 0),
            MapKind.APPEARANCE, new MapPyramid(maps.appearance(), MadMaps.APPEARANCE_OFFSET),
            MapKind.DIFFERENCE, new MapPyramid(distorted.differenceFrom(reference), 0));
    return new Result(
        withoutMaps(score), new Visuals(request.distorted(), reference, distorted, pyramids));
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

  private Score score(Request request) {
    Picture reference = request.original().picture();
    String referenceName = request.original().source().name();
    Picture picture = request.distorted().picture();
    String name = request.distorted().source().name();
    Scorer scorer =
        new Scorer(engine(request.engine()))
            .withMetrics(metricsDefinedFor(reference))
            .withBackground(chosenBackground)
            .withDetail(Detail.MAPS);
    scorer.engine().expectPairs(request.queued());
    if (prepared != null && prepared.picture() != reference) {
      forgetReference();
    }
    if (request.wholePair()) {
      return scorer.score(reference, referenceName, picture, name);
    }
    if (prepared == null) {
      prepared = scorer.prepare(reference, referenceName);
    }
    return prepared.score(picture, name);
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

  /** A small image loses the metrics that need a large one; one too small for MAD is refused. */
  private static List<Metric> metricsDefinedFor(Picture picture) {
    int side = Math.min(picture.width(), picture.height());
    return Metrics.ALL.stream()
        .filter(metric -> metric.equals(Metrics.MAD) || metric.minimumSide() <= side)
        .toList();
  }

  private static Score withoutMaps(Score score) {
    Optional<MadResult> light =
        score
            .madResult()
            .map(
                mad ->
                    new MadResult(
                        mad.scores(), Optional.empty(), mad.timings(), mad.engine(), mad.notes()));
    return new Score(
        score.width(),
        score.height(),
        score.values(),
        light,
        score.colourDamage(),
        score.background(),
        score.notes());
  }
}
