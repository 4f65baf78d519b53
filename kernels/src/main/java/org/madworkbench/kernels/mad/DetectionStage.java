package org.madworkbench.kernels.mad;

import java.util.Optional;
import org.madworkbench.image.FloatMap;
import org.madworkbench.kernels.device.DeviceSession;
import org.madworkbench.kernels.device.Pixels;
import org.madworkbench.kernels.device.Scratch.Use;
import org.madworkbench.kernels.device.Totals;
import org.madworkbench.kernels.device.Totals.Span;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.MadScores;

/** The detection stage on the device, in one precision. */
final class DetectionStage {
  private final MadSession session;
  private final Plan plan;
  private final Totals totals;
  private final Span squares;
  private final Optional<FloatMap> map;

  /** Queues the work. Asking for its result waits. */
  DetectionStage(
      MadSession session,
      Plan plan,
      Totals totals,
      Pixels reference,
      Pixels distorted,
      Detail detail) {
    this.session = session;
    this.plan = plan;
    this.totals = totals;
    CellGrid grid = plan.grid;
    int width = grid.width();
    int height = grid.height();
    int pitch = plan.x.pitch();
    Buffer spectrum = session.scratch.buffer(Use.SPECTRUM, plan.planeBytes());
    Buffer plane = session.scratch.buffer(Use.PLANES, plan.planeBytes());
    Buffer tiles = session.scratch.buffer(Use.TILES, 2 * plan.tileBytes());
    Buffer visibility =
        session.scratch.buffer(Use.CELLS, 2L * plan.precision.bytes * plan.tiles.plane());

    session.launch(
        plan,
        "load_lightness",
        4 * plan.pixelItems(),
        1,
        reference.buffer(),
        reference.deep(),
        distorted.buffer(),
        distorted.deep(),
        width,
        height,
        pitch,
        plan.x.indices(),
        plane);
    Transforms transforms = new Transforms(session, plan);
    transforms.forward(plane, spectrum);
    transforms.perceived(spectrum, plane);
    session.launch(
        plan,
        "measure_tiles",
        plan.cellItems(),
        2,
        plane,
        (long) pitch,
        width,
        height,
        pitch,
        tiles);
    session.launch(
        plan,
        "measure_visibility",
        plan.cellItems(),
        1,
        tiles,
        plan.sensitivity,
        width,
        height,
        visibility);

    // Both planes are free again: one takes the sums, and the other the map.
    int mapPitch = LineOrder.roundUp(width, plan.lanes);
    int items = grid.rows() * (mapPitch / plan.lanes);
    session.launch(
        plan,
        "sum_error_columns",
        items,
        1,
        reference.buffer(),
        reference.deep(),
        distorted.buffer(),
        distorted.deep(),
        width,
        height,
        spectrum);
    squares = totals.reserve(DeviceSession.groups(items));
    boolean maps = detail.hasMaps();
    session.launch(
        plan,
        "map_detection",
        items,
        1,
        spectrum,
        visibility,
        width,
        height,
        reference.deep() | distorted.deep(),
        maps ? 1 : 0,
        plane,
        totals.buffer,
        squares.first());
    map = maps ? Optional.of(download(plane, mapPitch)) : Optional.empty();
  }

  double score() {
    return scoreOf(totals.sumOfFirst(squares));
  }

  Optional<FloatMap> map() {
    return map;
  }

  /** How far rounding may have moved the score, if it moved every cell the same way. */
  double error() {
    double sum = totals.sumOfFirst(squares);
    double doubt = totals.sumOfSecond(squares);
    return Math.max(scoreOf(sum + doubt) - score(), score() - scoreOf(Math.max(0, sum - doubt)));
  }

  private double scoreOf(double sumOfSquares) {
    return MadScores.DETECTION_GAIN * plan.grid.pool(sumOfSquares);
  }

  private FloatMap download(Buffer plane, int pitch) {
    CellGrid grid = plan.grid;
    return session.device.download(
        plane, pitch, grid.rows() * CellGrid.STEP, grid.width(), grid.height());
  }
}
