package org.madworkbench.mad;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.madworkbench.image.FloatMap;
import org.madworkbench.image.Luma;
import org.madworkbench.parallel.Workers;

/**
 * MAD with detection and filtering in Java, in double precision, and block statistics by the given
 * stage.
 */
public class HostEngine implements MadEngine {
  private final String name;
  private final StatisticsStage statistics;
  private final Workspaces workspaces;

  /** Closing the engine closes {@code statistics}. */
  public HostEngine(String name, int threads, StatisticsStage statistics) {
    this.name = name;
    this.statistics = statistics;
    workspaces = new Workspaces(new Workers(threads));
  }

  @Override
  public final MadResult score(Luma reference, Luma distorted, Detail detail) {
    return score(
        reference,
        distorted,
        detail,
        space -> space.analyse(reference, distorted),
        (subband, measured) -> measured.get(0));
  }

  @Override
  public final PreparedReference prepare(Luma reference) {
    Map<Subband, CellStatistics> prepared = new ConcurrentHashMap<>();
    workspaces.use(
        CellGrid.of(reference),
        space -> {
          measure(
              space.analyse(reference),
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
            space -> space.analyse(distorted),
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
    workspaces.clear();
    statistics.close();
  }

  private void measure(List<Subbands> images, StageClock clock, StatisticsStage.Receiver receiver) {
    statistics.measure(
        images,
        clock,
        (subband, measured) -> {
          for (int i = 0; i < images.size(); i++) {
            images.get(i).flatten(measured.get(i));
          }
          receiver.accept(subband, measured);
        });
  }

  /** The distorted image is the last that {@code analysis} returns. */
  private MadResult score(
      Luma reference,
      Luma distorted,
      Detail detail,
      Function<Workspace, List<Subbands>> analysis,
      BiFunction<Subband, List<CellStatistics>, CellStatistics> referenceStatistics) {
    CellGrid grid = CellGrid.of(reference);
    grid.requireSameSize(distorted);
    StageClock clock = new StageClock();
    return workspaces.use(
        grid,
        space -> {
          clock.lap(Stage.PLANNING);
          Optional<FloatMap> detectionMap =
              detail == Detail.MAPS
                  ? Optional.of(FloatMap.blank(grid.width(), grid.height()))
                  : Optional.empty();
          double[] visibility = new Visibility(space).measure(reference, distorted);
          double detection =
              new Detection(reference, distorted, visibility)
                  .score(space.workers, detectionMap.orElse(null));
          clock.lap(Stage.DETECTION);

          List<Subbands> images = analysis.apply(space);
          clock.lap(Stage.FILTERING);
          Appearance appearance = new Appearance(grid);
          measure(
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
