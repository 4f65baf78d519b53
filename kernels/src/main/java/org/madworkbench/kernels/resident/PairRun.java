package org.madworkbench.kernels.resident;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import org.madworkbench.image.Luma;
import org.madworkbench.kernels.resident.Scratch.Use;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.MadMaps;
import org.madworkbench.mad.MadResult;
import org.madworkbench.mad.MadScores;
import org.madworkbench.mad.Stage;
import org.madworkbench.mad.StageClock;

/**
 * One call's work on the device. It is all queued in single precision before any result is read,
 * and then the parts that cannot be trusted are redone in double. A method returns nothing if it
 * needed doubles and the device has none.
 */
final class PairRun {
  /** An image's block statistics, and the error that they may bring to the appearance score. */
  record Analysis(Buffer statistics, double error) {}

  private final Session session;
  private final CellGrid grid;
  private final StageClock clock = new StageClock();
  private Laps laps;

  PairRun(Session session, CellGrid grid) {
    this.session = session;
    this.grid = grid;
    laps = new Laps(clock, session.queue, false);
  }

  /** The caller owns the statistics. */
  Optional<Analysis> prepare(Luma reference) {
    Plan plan = plan(Precision.SINGLE);
    Buffer statistics = session.scratch.allocate(AppearanceStage.statisticsBytes(plan.tiles));
    Optional<Analysis> result = Optional.empty();
    try {
      Pixels pixels = Pixels.upload(session, reference, Use.REFERENCE_PIXELS);
      double error = appearance(plan).analyse(pixels, statistics).estimate();
      result = trusted(pixels, new Analysis(statistics, error));
      // A failure in the queued work belongs to this call.
      session.queue.finish();
      return result;
    } finally {
      if (result.isEmpty()) {
        statistics.close();
      }
    }
  }

  Optional<MadResult> score(Luma referenceImage, Optional<Analysis> prepared, Luma distortedImage) {
    Plan plan = plan(Precision.SINGLE);
    Totals totals = new Totals(session, plan);
    AppearanceStage stage = new AppearanceStage(session, plan, totals, laps);
    Buffer distortedStatistics = statistics(plan, Use.DISTORTED_STATISTICS);
    Buffer referenceStatistics =
        prepared
            .map(Analysis::statistics)
            .orElseGet(() -> statistics(plan, Use.REFERENCE_STATISTICS));

    // The device starts on one image while the host copies the other.
    Pixels distorted = Pixels.upload(session, distortedImage, Use.DISTORTED_PIXELS);
    RoundingError distortedError = stage.analyse(distorted, distortedStatistics);
    session.queue.flush();
    Pixels reference = Pixels.upload(session, referenceImage, Use.REFERENCE_PIXELS);
    DoubleSupplier referenceError =
        prepared.isPresent()
            ? prepared.get()::error
            : stage.analyse(reference, referenceStatistics)::estimate;
    DetectionStage detectionStage =
        new DetectionStage(session, plan, totals, reference, distorted, Detail.SCORES);
    double appearance = stage.compare(referenceStatistics, distortedStatistics).getAsDouble();
    double detection = detectionStage.score();
    boolean borderline = detectionStage.isBorderline();
    Analysis first = new Analysis(referenceStatistics, referenceError.getAsDouble());
    Analysis second = new Analysis(distortedStatistics, distortedError.estimate());

    double error = first.error + second.error;
    if (Math.max(first.error, second.error) > RoundingError.LIMIT) {
      Optional<Double> remaining =
          trusted(reference, first)
              .flatMap(a -> trusted(distorted, second).map(b -> a.error + b.error));
      if (remaining.isEmpty()) {
        return Optional.empty();
      }
      error = remaining.get();
      appearance = appearance(plan).compare(referenceStatistics, distortedStatistics).getAsDouble();
    }
    if (borderline) {
      if (!session.shape.doubles()) {
        return Optional.empty();
      }
      Plan exact = plan(Precision.DOUBLE);
      detection =
          new DetectionStage(
                  session, exact, new Totals(session, exact), reference, distorted, Detail.SCORES)
              .score();
    }
    MadScores scores = new MadScores(detection, appearance);
    laps.end(Stage.DEVICE);
    return RoundingError.showsInBlend(scores, error)
        ? scoreInDouble(referenceImage, distortedImage, Detail.SCORES)
        : Optional.of(result(scores, Optional.empty()));
  }

  Optional<MadResult> scoreInDouble(Luma referenceImage, Luma distortedImage, Detail detail) {
    if (!session.shape.doubles()) {
      return Optional.empty();
    }
    laps = new Laps(clock, session.queue, detail == Detail.MAPS);
    Plan plan = plan(Precision.DOUBLE);
    Pixels reference = Pixels.upload(session, referenceImage, Use.REFERENCE_PIXELS);
    Pixels distorted = Pixels.upload(session, distortedImage, Use.DISTORTED_PIXELS);
    laps.end(Stage.UPLOAD);

    Totals totals = new Totals(session, plan);
    DetectionStage detection =
        new DetectionStage(session, plan, totals, reference, distorted, detail);
    laps.end(Stage.DETECTION);

    AppearanceStage stage = new AppearanceStage(session, plan, totals, laps);
    Buffer referenceStatistics = statistics(plan, Use.REFERENCE_STATISTICS);
    Buffer distortedStatistics = statistics(plan, Use.DISTORTED_STATISTICS);
    stage.analyse(reference, referenceStatistics);
    stage.analyse(distorted, distortedStatistics);
    double appearance = stage.compare(referenceStatistics, distortedStatistics).getAsDouble();
    Optional<MadMaps> maps = detection.map().map(map -> new MadMaps(map, stage.downloadMap()));
    laps.end(Stage.POOLING);
    return Optional.of(result(new MadScores(detection.score(), appearance), maps));
  }

  /** The analysis itself if its error is small, or else the same buffer filled again in double. */
  private Optional<Analysis> trusted(Pixels image, Analysis analysis) {
    if (analysis.error <= RoundingError.LIMIT) {
      return Optional.of(analysis);
    }
    if (!session.shape.doubles()) {
      return Optional.empty();
    }
    double error =
        appearance(plan(Precision.DOUBLE)).analyse(image, analysis.statistics).estimate();
    return Optional.of(new Analysis(analysis.statistics, error));
  }

  private AppearanceStage appearance(Plan plan) {
    return new AppearanceStage(session, plan, new Totals(session, plan), laps);
  }

  private Plan plan(Precision precision) {
    Plan plan = session.plans.get(grid, precision);
    clock.lap(Stage.PLANNING);
    return plan;
  }

  private Buffer statistics(Plan plan, Use use) {
    return session.scratch.buffer(use, AppearanceStage.statisticsBytes(plan.tiles));
  }

  private MadResult result(MadScores scores, Optional<MadMaps> maps) {
    return new MadResult(scores, maps, clock.times(), OpenClEngine.NAME, List.of());
  }
}
