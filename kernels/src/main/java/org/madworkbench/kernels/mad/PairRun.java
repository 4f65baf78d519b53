package org.madworkbench.kernels.mad;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleSupplier;
import org.madworkbench.image.Luma;
import org.madworkbench.kernels.device.DeviceSession;
import org.madworkbench.kernels.device.Pixels;
import org.madworkbench.kernels.device.Precision;
import org.madworkbench.kernels.device.Scratch.Use;
import org.madworkbench.kernels.device.Totals;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.kernels.runtime.DeviceException;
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
  private final MadSession session;
  private final CellGrid grid;
  private final StageClock clock = new StageClock();
  private Laps laps;

  PairRun(MadSession session, CellGrid grid) {
    this.session = session;
    this.grid = grid;
    laps = new Laps(clock, session.queue, false);
  }

  /** The caller closes the result. */
  Optional<DeviceReference> prepare(Luma reference) {
    Plan plan = plan(Precision.SINGLE);
    Pixels uploaded = Pixels.upload(session.device, reference, Use.REFERENCE_PIXELS);
    List<Buffer> unclaimed = new ArrayList<>();
    try {
      long pixelBytes = grid.pixels() * (uploaded.deep() == 1 ? session.shape.finest().bytes : 1);
      Buffer pixels = session.scratch.allocate(pixelBytes);
      unclaimed.add(pixels);
      Buffer statistics = session.scratch.allocate(AppearanceStage.statisticsBytes(plan.tiles));
      unclaimed.add(statistics);
      session.queue.copy(uploaded.buffer(), 0, pixels, 0, pixelBytes);
      double inSingle = appearance(plan).analyse(uploaded, statistics).estimate();
      OptionalDouble error = makeTrustworthy(uploaded, statistics, inSingle);
      // A failure in the queued work belongs to this call.
      session.queue.finish();
      if (error.isEmpty()) {
        return Optional.empty();
      }
      unclaimed.clear();
      return Optional.of(
          new DeviceReference(
              new Pixels(pixels, uploaded.deep()), statistics, error.getAsDouble()));
    } finally {
      unclaimed.forEach(Buffer::close);
    }
  }

  Optional<MadResult> score(
      Luma referenceImage, Optional<DeviceReference> prepared, Luma distortedImage) {
    Plan plan = plan(Precision.SINGLE);
    Totals totals = session.totals(plan);
    AppearanceStage stage = new AppearanceStage(session, plan, totals, laps);
    Buffer distortedStatistics = statistics(plan, Use.DISTORTED_STATISTICS);
    Buffer referenceStatistics =
        prepared
            .map(DeviceReference::statistics)
            .orElseGet(() -> statistics(plan, Use.REFERENCE_STATISTICS));

    // The device starts on one image while the host copies the other.
    Pixels distorted = Pixels.upload(session.device, distortedImage, Use.DISTORTED_PIXELS);
    RoundingError distortedError = stage.analyse(distorted, distortedStatistics);
    session.queue.flush();
    Pixels reference =
        prepared
            .map(DeviceReference::pixels)
            .orElseGet(() -> Pixels.upload(session.device, referenceImage, Use.REFERENCE_PIXELS));
    DoubleSupplier referenceError =
        prepared.isPresent()
            ? prepared.get()::error
            : stage.analyse(reference, referenceStatistics)::estimate;
    DetectionStage detectionStage =
        new DetectionStage(session, plan, totals, reference, distorted, Detail.SCORES);
    double appearance = stage.compare(referenceStatistics, distortedStatistics).getAsDouble();
    double detection = detectionStage.score();
    boolean borderline = detectionStage.isBorderline();
    double firstError = referenceError.getAsDouble();
    double secondError = distortedError.estimate();

    OptionalDouble first = makeTrustworthy(reference, referenceStatistics, firstError);
    OptionalDouble second = makeTrustworthy(distorted, distortedStatistics, secondError);
    if (first.isEmpty() || second.isEmpty() || (borderline && !session.shape.doubles())) {
      return Optional.empty();
    }
    if (Math.max(firstError, secondError) > RoundingError.LIMIT) {
      appearance = appearance(plan).compare(referenceStatistics, distortedStatistics).getAsDouble();
    }
    if (borderline) {
      Plan exact = plan(Precision.DOUBLE);
      detection =
          new DetectionStage(
                  session, exact, session.totals(exact), reference, distorted, Detail.SCORES)
              .score();
    }
    MadScores scores = new MadScores(detection, appearance);
    laps.end(Stage.DEVICE);
    return RoundingError.showsInBlend(scores, first.getAsDouble() + second.getAsDouble())
        ? scoreInDouble(referenceImage, distortedImage, Detail.SCORES)
        : Optional.of(result(scores, Optional.empty()));
  }

  Optional<MadResult> scoreInDouble(Luma referenceImage, Luma distortedImage, Detail detail) {
    if (!session.shape.doubles()) {
      return Optional.empty();
    }
    laps = new Laps(clock, session.queue, detail == Detail.MAPS);
    Plan plan = plan(Precision.DOUBLE);
    Pixels reference = Pixels.upload(session.device, referenceImage, Use.REFERENCE_PIXELS);
    Pixels distorted = Pixels.upload(session.device, distortedImage, Use.DISTORTED_PIXELS);
    laps.end(Stage.UPLOAD);

    Totals totals = session.totals(plan);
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

  /** Fills the statistics again in double if their error is too large. Returns the error left. */
  private OptionalDouble makeTrustworthy(Pixels image, Buffer statistics, double error) {
    if (error <= RoundingError.LIMIT) {
      return OptionalDouble.of(error);
    }
    return session.shape.doubles()
        ? OptionalDouble.of(
            appearance(plan(Precision.DOUBLE)).analyse(image, statistics).estimate())
        : OptionalDouble.empty();
  }

  private AppearanceStage appearance(Plan plan) {
    return new AppearanceStage(session, plan, session.totals(plan), laps);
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
    if (!Double.isFinite(scores.detection() + scores.appearance())) {
      throw new DeviceException(
          session.device.context.device().name() + " gave a score that is not a number");
    }
    return new MadResult(scores, maps, clock.times(), DeviceSession.ENGINE, List.of());
  }
}
