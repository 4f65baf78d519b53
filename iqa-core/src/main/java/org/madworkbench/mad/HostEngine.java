package org.madworkbench.mad;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.function.ToDoubleBiFunction;
import org.madworkbench.image.FloatMap;
import org.madworkbench.image.Luma;
import org.madworkbench.parallel.Workers;

/**
 * MAD in double precision on the host, with transforms and block statistics by an {@link Analyser}.
 */
public class HostEngine implements MadEngine {
  /** A subband's doubt can recur in the others, and in the other image. */
  private static final double DOUBT_MARGIN = 10;

  private final String name;
  private final Workers workers;
  private final Analysers analysers;
  private final ToDoubleBiFunction<Luma, Luma> appearanceError;

  /**
   * Closing the engine closes {@code maker}.
   *
   * @param appearanceError how far its rounding may move appearance from {@code java}'s. Where it
   *     could be more, or the blend would magnify it, {@code java} scores the pair again.
   */
  protected HostEngine(
      String name,
      int threads,
      Analyser.Maker maker,
      ToDoubleBiFunction<Luma, Luma> appearanceError) {
    this.appearanceError = appearanceError;

    this.name = name;
    workers = new Workers(threads);
    analysers = new Analysers(maker, workers);
  }

  /** Transforms by JTransforms. Closing the engine closes {@code statistics}. */
  public HostEngine(String name, int threads, StatisticsStage statistics) {
    this(name, threads, statistics, (reference, distorted) -> 0);
  }

  /** The same for statistics whose rounding may move appearance by this much. */
  public HostEngine(
      String name,
      int threads,
      StatisticsStage statistics,
      ToDoubleBiFunction<Luma, Luma> appearanceError) {
    this(name, threads, new JTransformsAnalyser.Maker(statistics), appearanceError);
  }

  @Override
  public final MadResult score(Luma reference, Luma distorted, Detail detail) {
    return score(reference, Optional.empty(), distorted, detail);
  }

  @Override
  public final PreparedReference prepare(Luma reference) {
    Map<Subband, CellStatistics> statistics = new ConcurrentHashMap<>();
    double doubt =
        analysers.use(
            CellGrid.of(reference),
            analyser ->
                measure(
                    analyser,
                    List.of(reference),
                    new StageClock(),
                    (subband, measured) -> statistics.put(subband, measured.get(0).copy())));
    return new PreparedReference() {
      @Override
      public MadResult score(Luma distorted, Detail detail) {
        return HostEngine.this.score(
            reference, Optional.of(new Analysed(statistics, doubt)), distorted, detail);
      }

      @Override
      public void close() {
        statistics.clear();
      }
    };
  }

  @Override
  public void close() {
    analysers.close();
  }

  /** A prepared reference's statistics, and their {@link Flatness#doubt}. */
  private record Analysed(Map<Subband, CellStatistics> statistics, double doubt) {
    CellStatistics of(Subband subband) {
      return Objects.requireNonNull(statistics.get(subband), "the reference is closed");
    }
  }

  /** Returns the largest weighted {@link Flatness#doubt} that this engine adds to any subband. */
  private double measure(
      Analyser analyser, List<Luma> images, StageClock clock, StatisticsStage.Receiver receiver) {
    double[] flatLimits = new double[images.size()];
    workers.forEach(flatLimits.length, i -> flatLimits[i] = Flatness.limit(images.get(i)));
    DoubleAccumulator doubt = new DoubleAccumulator(Math::max, 0);
    analyser.statistics(
        images,
        clock,
        (subband, measured) -> {
          for (int i = 0; i < images.size(); i++) {
            measured.get(i).flatten(flatLimits[i]);
            if (!analyser.roundsAsJava()) {
              doubt.accumulate(subband.weight() * Flatness.doubt(measured.get(i), flatLimits[i]));
            }
          }
          receiver.accept(subband, measured);
        });
    return doubt.get();
  }

  private MadResult score(
      Luma reference, Optional<Analysed> prepared, Luma distorted, Detail detail) {
    CellGrid grid = CellGrid.of(reference);
    grid.requireSameSize(distorted);
    StageClock clock = new StageClock();
    return analysers
        .use(grid, analyser -> scoreWith(analyser, clock, reference, prepared, distorted, detail))
        .orElseGet(
            () -> {
              try (MadEngine java = new JavaEngine(workers.threads())) {
                return java.score(reference, distorted, detail);
              }
            });
  }

  /** Empty if this engine's rounding could show. */
  private Optional<MadResult> scoreWith(
      Analyser analyser,
      StageClock clock,
      Luma reference,
      Optional<Analysed> prepared,
      Luma distorted,
      Detail detail) {
    CellGrid grid = CellGrid.of(reference);
    clock.lap(Stage.PLANNING);
    Optional<FloatMap> detectionMap =
        detail.hasMaps()
            ? Optional.of(FloatMap.blank(grid.width(), grid.height()))
            : Optional.empty();
    double[] visibility = analyser.visibility(reference, distorted);
    double detection =
        new Detection(reference, distorted, visibility).score(workers, detectionMap.orElse(null));
    clock.lap(Stage.DETECTION);

    Appearance appearance = new Appearance(grid);
    double doubt =
        measure(
            analyser,
            prepared.isPresent() ? List.of(distorted) : List.of(reference, distorted),
            clock,
            (subband, measured) ->
                appearance.add(
                    subband,
                    prepared.isPresent() ? prepared.get().of(subband) : measured.get(0),
                    measured.get(measured.size() - 1)));
    clock.lap(Stage.STATISTICS);
    MadScores scores = new MadScores(detection, appearance.score());
    double error = appearanceError.applyAsDouble(reference, distorted);
    if (!holds(scores, error, Math.max(doubt, prepared.map(Analysed::doubt).orElse(0.0)))) {
      return Optional.empty();
    }
    Optional<MadMaps> maps = detectionMap.map(map -> new MadMaps(map, appearance.map()));
    clock.lap(Stage.POOLING);
    return Optional.of(new MadResult(scores, maps, clock.times(), name, List.of()));
  }

  private static boolean holds(MadScores scores, double error, double doubt) {
    return error == 0
        || (DOUBT_MARGIN * doubt <= error && Tolerance.allowsInAppearance(scores, error));
  }
}
