package org.madworkbench.kernels.mad;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleSupplier;
import org.madworkbench.image.FloatMap;
import org.madworkbench.image.Luma;
import org.madworkbench.kernels.device.DeviceSession;
import org.madworkbench.kernels.device.Pixels;
import org.madworkbench.kernels.device.Precision;
import org.madworkbench.kernels.device.Scratch.Use;
import org.madworkbench.kernels.device.Totals;
import org.madworkbench.kernels.mad.AppearanceStage.Comparison;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.MadMaps;
import org.madworkbench.mad.MadResult;
import org.madworkbench.mad.MadScores;
import org.madworkbench.mad.Stage;
import org.madworkbench.mad.StageClock;
import org.madworkbench.mad.Tolerance;

/**
 * One call's work on the device. It is all queued in single precision before any result is read,
 * and then the parts that cannot be trusted are redone in double. A method returns nothing if it
 * needed doubles and the device has none, or if even their rounding could show.
 */
final class PairRun {
  private final MadSession session;
  private final CellGrid grid;
  private final StageClock clock = new StageClock();
  private Laps laps;

  PairRun(MadSession session, CellGrid grid) {
    this.session = session;
    this.grid = grid;
    laps = new Laps(clock, session.queue, false, Stage.DEVICE);
  }

  /** The caller closes the result. */
  Optional<DeviceReference> prepare(Luma reference) {
    Plan plan = plan(Precision.SINGLE);
    Pixels uploaded = session.pixels(plan, reference, Use.REFERENCE_PIXELS);
    List<Buffer> unclaimed = new ArrayList<>();
    try {
      long pixelBytes = grid.pixels() * (uploaded.deep() == 1 ? session.shape.finest().bytes : 1);
      Buffer pixels = session.scratch.allocate(pixelBytes);
      unclaimed.add(pixels);
      Buffer statistics = session.scratch.allocate(AppearanceStage.statisticsBytes(plan.tiles));
      unclaimed.add(statistics);
      session.queue.copy(uploaded.buffer(), 0, pixels, 0, pixelBytes);
      double inSingle = appearance(plan).analyse(reference, uploaded, statistics).estimate();
      OptionalDouble error = makeTrustworthy(reference, uploaded, statistics, inSingle);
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
      Luma referenceImage, Optional<DeviceReference> prepared, Luma distortedImage, Detail detail) {
    timeStagesApartFor(detail);
    Plan plan = plan(Precision.SINGLE);
    Totals totals = session.totals(plan);
    AppearanceStage stage = new AppearanceStage(session, plan, totals, laps);
    Buffer distortedStatistics = statistics(plan, Use.DISTORTED_STATISTICS);
    Buffer referenceStatistics =
        prepared
            .map(DeviceReference::statistics)
            .orElseGet(() -> statistics(plan, Use.REFERENCE_STATISTICS));

    // The device starts on one image while the host copies the other.
    Pixels distorted = session.pixels(plan, distortedImage, Use.DISTORTED_PIXELS);
    laps.end(Stage.UPLOAD);
    AppearanceError distortedError = stage.analyse(distortedImage, distorted, distortedStatistics);
    session.queue.flush();
    Pixels reference =
        prepared
            .map(DeviceReference::pixels)
            .orElseGet(() -> session.pixels(plan, referenceImage, Use.REFERENCE_PIXELS));
    laps.end(Stage.UPLOAD);
    DoubleSupplier referenceError =
        prepared.isPresent()
            ? prepared.get()::error
            : stage.analyse(referenceImage, reference, referenceStatistics)::estimate;
    DetectionStage detectionStage =
        new DetectionStage(session, plan, totals, reference, distorted, detail);
    laps.end(Stage.DETECTION);
    Optional<FloatMap> detectionMap = detectionStage.map();
    Comparison appearance = stage.compare(referenceStatistics, distortedStatistics);
    double detection = detectionStage.score();
    double detectionError = detectionStage.error();
    double firstError = referenceError.getAsDouble();
    double secondError = distortedError.estimate();

    OptionalDouble first =
        makeTrustworthy(referenceImage, reference, referenceStatistics, firstError);
    OptionalDouble second =
        makeTrustworthy(distortedImage, distorted, distortedStatistics, secondError);
    if (first.isEmpty() || second.isEmpty()) {
      return Optional.empty();
    }
    if (Math.max(firstError, secondError) > AppearanceError.LIMIT) {
      appearance = appearance(plan).compare(referenceStatistics, distortedStatistics);
    }
    double appearanceError =
        AppearanceError.ofPair(
            grid, first.getAsDouble() + second.getAsDouble(), appearance.tiedShare());
    // Detection, if it is redone, takes the memory of this map.
    Optional<FloatMap> appearanceMap = detectionMap.map(wanted -> stage.downloadMap());
    laps.end(Stage.POOLING);
    MadScores scores = finite(detection, appearance.score());
    if (!Tolerance.allowsInDetection(scores, detectionError) && session.shape.doubles()) {
      Plan exact = plan(Precision.DOUBLE);
      DetectionStage redone =
          new DetectionStage(session, exact, session.totals(exact), reference, distorted, detail);
      detectionMap = redone.map();
      scores = finite(redone.score(), appearance.score());
      detectionError = redone.error();
      laps.end(Stage.DETECTION);
    }
    if (holds(scores, detectionError, appearanceError)) {
      return Optional.of(
          result(scores, detectionMap.map(map -> new MadMaps(map, appearanceMap.orElseThrow()))));
    }
    boolean doublesWouldDo = holds(scores, detectionError, 0);
    return doublesWouldDo
        ? scoreInDouble(referenceImage, distortedImage, detail)
        : Optional.empty();
  }

  Optional<MadResult> scoreInDouble(Luma referenceImage, Luma distortedImage, Detail detail) {
    if (!session.shape.doubles()) {
      return Optional.empty();
    }
    timeStagesApartFor(detail);
    Plan plan = plan(Precision.DOUBLE);
    Pixels reference = session.pixels(plan, referenceImage, Use.REFERENCE_PIXELS);
    Pixels distorted = session.pixels(plan, distortedImage, Use.DISTORTED_PIXELS);
    laps.end(Stage.UPLOAD);

    Totals totals = session.totals(plan);
    DetectionStage detection =
        new DetectionStage(session, plan, totals, reference, distorted, detail);
    laps.end(Stage.DETECTION);

    AppearanceStage stage = new AppearanceStage(session, plan, totals, laps);
    Buffer referenceStatistics = statistics(plan, Use.REFERENCE_STATISTICS);
    Buffer distortedStatistics = statistics(plan, Use.DISTORTED_STATISTICS);
    AppearanceError first = stage.analyse(referenceImage, reference, referenceStatistics);
    AppearanceError second = stage.analyse(distortedImage, distorted, distortedStatistics);
    if (Math.max(first.estimate(), second.estimate()) > AppearanceError.LIMIT) {
      return Optional.empty();
    }
    Comparison appearance = stage.compare(referenceStatistics, distortedStatistics);
    MadScores scores = finite(detection.score(), appearance.score());
    double appearanceError =
        AppearanceError.ofPair(grid, first.estimate() + second.estimate(), appearance.tiedShare());
    if (!holds(scores, detection.error(), appearanceError)) {
      return Optional.empty();
    }
    Optional<MadMaps> maps = detection.map().map(map -> new MadMaps(map, stage.downloadMap()));
    laps.end(Stage.POOLING);
    return Optional.of(result(scores, maps));
  }

  private void timeStagesApartFor(Detail detail) {
    laps = new Laps(clock, session.queue, detail.hasMaps(), laps.whole());
  }

  private static boolean holds(MadScores scores, double detectionError, double appearanceError) {
    return Tolerance.allowsInDetection(scores, detectionError)
        && Tolerance.allowsInAppearance(
            scores, Math.max(appearanceError, AppearanceError.OF_STORAGE));
  }

  /**
   * Fills the statistics again in double if their error is too large. Returns the error left, or
   * nothing if it is still too large.
   */
  private OptionalDouble makeTrustworthy(Luma luma, Pixels image, Buffer statistics, double error) {
    double left =
        error > AppearanceError.LIMIT && session.shape.doubles()
            ? appearance(plan(Precision.DOUBLE)).analyse(luma, image, statistics).estimate()
            : error;
    return left <= AppearanceError.LIMIT ? OptionalDouble.of(left) : OptionalDouble.empty();
  }

  private AppearanceStage appearance(Plan plan) {
    return new AppearanceStage(session, plan, session.totals(plan), laps);
  }

  private Plan plan(Precision precision) {
    if (precision == Precision.DOUBLE && !laps.apart()) {
      laps.end(Stage.DEVICE);
      laps = new Laps(clock, session.queue, false, Stage.REDONE);
    }
    Plan plan = session.plans.get(grid, precision);
    clock.lap(Stage.PLANNING);
    return plan;
  }

  private Buffer statistics(Plan plan, Use use) {
    return session.scratch.buffer(use, AppearanceStage.statisticsBytes(plan.tiles));
  }

  private MadScores finite(double detection, double appearance) {
    session.device.requireFinite(detection + appearance);
    return new MadScores(detection, appearance);
  }

  private MadResult result(MadScores scores, Optional<MadMaps> maps) {
    return new MadResult(scores, maps, clock.times(), DeviceSession.ENGINE, List.of());
  }
}
