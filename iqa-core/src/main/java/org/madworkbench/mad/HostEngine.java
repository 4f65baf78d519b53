package org.madworkbench.mad;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;
import org.madworkbench.image.FloatMap;
import org.madworkbench.image.Luma;
import org.madworkbench.parallel.Workers;

/**
 * MAD in double precision on the host, with transforms and block statistics by an {@link Analyser}.
 */
public class HostEngine implements MadEngine {
  /** A tenth of {@code java}'s 1e-6, since a subband's doubt can recur in the others. */
  private static final double MOST_DOUBT = 1e-7;

  private final String name;
  private final Workers workers;
  private final Analysers analysers;
  private final ToDoubleBiFunction<Luma, Luma> appearanceError;

  private @Nullable MadEngine java;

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
    try {
      analysers.use(
          CellGrid.of(reference),
          analyser -> {
            measure(
                analyser,
                List.of(reference),
                new StageClock(),
                (subband, measured) -> statistics.put(subband, measured.get(0).copy()));
            return statistics;
          });
    } catch (RoundingCouldShow e) {
      return java().prepare(reference);
    }
    return new PreparedReference() {
      @Override
      public MadResult score(Luma distorted, Detail detail) {
        return HostEngine.this.score(
            reference, Optional.of(new Analysed(statistics)), distorted, detail);
      }

      @Override
      public void close() {
        statistics.clear();
      }
    };
  }

  @Override
  public synchronized void close() {
    analysers.close();
    if (java != null) {
      java.close();
    }
  }

  /** It is kept, since one pair that needs it is usually followed by others. */
  private synchronized MadEngine java() {
    if (java == null) {
      java = new JavaEngine(workers.threads());
    }
    return java;
  }

  /** Ends a call as soon as it is clear that {@code java} must do the work. */
  private static final class RoundingCouldShow extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  /** A prepared reference's statistics. */
  private record Analysed(Map<Subband, CellStatistics> statistics) {
    CellStatistics of(Subband subband) {
      return Objects.requireNonNull(statistics.get(subband), "the reference is closed");
    }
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
            if (!analyser.roundsAsJava()
                && subband.weight() * Flatness.doubt(measured.get(i), flatLimits[i]) > MOST_DOUBT) {
              throw new RoundingCouldShow();
            }
          }
          receiver.accept(subband, measured);
        });
  }

  private MadResult score(
      Luma reference, Optional<Analysed> prepared, Luma distorted, Detail detail) {
    CellGrid grid = CellGrid.of(reference);
    grid.requireSameSize(distorted);
    StageClock clock = new StageClock();
    try {
      return analysers.use(
          grid, analyser -> scoreWith(analyser, clock, reference, prepared, distorted, detail));
    } catch (RoundingCouldShow e) {
      return java().score(reference, distorted, detail);
    }
  }

  private MadResult scoreWith(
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
    if (error > 0 && !Tolerance.allowsInAppearance(scores, error)) {
      throw new RoundingCouldShow();
    }
    Optional<MadMaps> maps = detectionMap.map(map -> new MadMaps(map, appearance.map()));
    clock.lap(Stage.POOLING);
    return new MadResult(scores, maps, clock.times(), name, List.of());
  }
}
