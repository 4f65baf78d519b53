package org.madworkbench.mad;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import org.madworkbench.image.FloatMap;
import org.madworkbench.image.Luma;
import org.madworkbench.parallel.Workers;

/**
 * MAD in double precision on the host, with transforms and block statistics by an {@link Analyser}.
 */
public class HostEngine implements MadEngine {
  private final String name;
  private final Workers workers;
  private final Analysers analysers;

  /** Closing the engine closes {@code maker}. */
  protected HostEngine(String name, int threads, Analyser.Maker maker) {
    this.name = name;
    workers = new Workers(threads);
    analysers = new Analysers(maker, workers);
  }

  /** Transforms by JTransforms. Closing the engine closes {@code statistics}. */
  public HostEngine(String name, int threads, StatisticsStage statistics) {
    this(name, threads, new JTransformsAnalyser.Maker(statistics));
  }

  @Override
  public final MadResult score(Luma reference, Luma distorted, Detail detail) {
    return score(
        reference,
        distorted,
        detail,
        List.of(reference, distorted),
        (subband, measured) -> measured.get(0));
  }

  @Override
  public final PreparedReference prepare(Luma reference) {
    Map<Subband, CellStatistics> prepared = new ConcurrentHashMap<>();
    analysers.use(
        CellGrid.of(reference),
        analyser -> {
          measure(
              analyser,
              List.of(reference),
              new StageClock(),
              (subband, measured) -> prepared.put(subband, measured.get(0).copy()));
          return prepared;
        });
    return new PreparedReference() {
      @Override
      public MadResult score(Luma distorted, Detail detail) {
        return HostEngine.this.score(
            reference,
            distorted,
            detail,
            List.of(distorted),
            (subband, measured) ->
                Objects.requireNonNull(prepared.get(subband), "the reference is closed"));
      }

      @Override
      public void close() {
        prepared.clear();
      }
    };
  }

  @Override
  public void close() {
    analysers.close();
  }

  private void measure(
      Analyser analyser, List<Luma> images, StageClock clock, StatisticsStage.Receiver receiver) {
    double[] flatLimits = new double[images.size()];
    workers.forEach(flatLimits.length, i -> flatLimits[i] = Flatness.limit(images.get(i)));
    analyser.statistics(
        images,
        clock,
        (subband, measured) -> {
          for (int i = 0; i < images.size(); i++) {
            measured.get(i).flatten(flatLimits[i]);
          }
          receiver.accept(subband, measured);
        });
  }

  /** The distorted image is the last of those still to be analysed, {@code images}. */
  private MadResult score(
      Luma reference,
      Luma distorted,
      Detail detail,
      List<Luma> images,
      BiFunction<Subband, List<CellStatistics>, CellStatistics> referenceStatistics) {
    CellGrid grid = CellGrid.of(reference);
    grid.requireSameSize(distorted);
    StageClock clock = new StageClock();
    return analysers.use(
        grid,
        analyser -> {
          clock.lap(Stage.PLANNING);
          Optional<FloatMap> detectionMap =
              detail == Detail.MAPS
                  ? Optional.of(FloatMap.blank(grid.width(), grid.height()))
                  : Optional.empty();
          double[] visibility = analyser.visibility(reference, distorted);
          double detection =
              new Detection(reference, distorted, visibility)
                  .score(workers, detectionMap.orElse(null));
          clock.lap(Stage.DETECTION);

          Appearance appearance = new Appearance(grid);
          measure(
              analyser,
              images,
              clock,
              (subband, measured) -> {
                appearance.add(
                    subband,
                    referenceStatistics.apply(subband, measured),
                    measured.get(measured.size() - 1));
              });
          clock.lap(Stage.STATISTICS);
          MadScores scores = new MadScores(detection, appearance.score());
          Optional<MadMaps> maps = detectionMap.map(map -> new MadMaps(map, appearance.map()));
          clock.lap(Stage.POOLING);
          return new MadResult(scores, maps, clock.times(), name, List.of());
        });
  }
}
