package org.madworkbench.kernels.mad;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.madworkbench.image.FloatMap;
import org.madworkbench.image.Luma;
import org.madworkbench.kernels.device.DeviceSession;
import org.madworkbench.kernels.device.DeviceShape;
import org.madworkbench.kernels.device.Pixels;
import org.madworkbench.kernels.device.Precision;
import org.madworkbench.kernels.device.Scratch.Use;
import org.madworkbench.kernels.device.Totals;
import org.madworkbench.kernels.device.Totals.Span;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.Flatness;
import org.madworkbench.mad.Stage;
import org.madworkbench.mad.Subband;
import org.madworkbench.parallel.Workers;

/** The appearance stage on the device, in one precision. */
final class AppearanceStage {
  private static final int SUBBANDS = Subband.ALL.size();

  private final MadSession session;
  private final Plan plan;
  private final Totals totals;
  private final Laps laps;
  private final int width;
  private final int height;

  /** A pair's appearance score, and its share of tied cells for {@link AppearanceError#ofPair}. */
  record Comparison(double score, double tiedShare) {}

  AppearanceStage(MadSession session, Plan plan, Totals totals, Laps laps) {
    this.session = session;
    this.plan = plan;
    this.totals = totals;
    this.laps = laps;
    width = plan.grid.width();
    height = plan.grid.height();
  }

  /** The size of one image's statistics. */
  static long statisticsBytes(TileLayout tiles) {
    return 3L * SUBBANDS * Float.BYTES * tiles.plane();
  }

  /**
   * Queues the work that fills {@code statistics}. It stops early if the error is already too
   * large.
   *
   * @param image the pixels of {@code luma} on the device
   */
  AppearanceError analyse(Luma luma, Pixels image, Buffer statistics) {
    int batch = batchSize();
    Buffer spectrum = session.scratch.buffer(Use.SPECTRUM, plan.planeBytes());
    Buffer planes = session.scratch.buffer(Use.PLANES, batch * plan.planeBytes());
    Buffer tiles = session.scratch.buffer(Use.TILES, batch * plan.tileBytes());
    Transforms transforms = new Transforms(session, plan);

    Span energy = totals.reserve(DeviceSession.groups(plan.pixelItems()));
    session.launch(
        plan,
        "load_image",
        plan.pixelItems(),
        1,
        image.buffer(),
        image.deep(),
        width,
        height,
        plan.x.pitch(),
        plan.x.indices(),
        planes,
        totals.buffer,
        energy.first());
    transforms.forward(planes, spectrum);
    // Floats cannot tell a flat block from their own noise, so there it counts as an error.
    float flatLimit = plan.precision == Precision.DOUBLE ? (float) Flatness.limit(luma) : -1;

    AppearanceError error = new AppearanceError(plan, totals, energy, image.deep() == 1);
    long unwatchedBytes = 0;
    for (int first = 0; first < SUBBANDS; first += batch) {
      int count = Math.min(batch, SUBBANDS - first);
      Buffer magnitudes = transforms.subbands(spectrum, first, count, planes);
      laps.end(Stage.FILTERING);
      Span sums = describe(magnitudes, first, count, flatLimit, tiles, statistics);
      laps.end(Stage.STATISTICS);
      for (int i = 0; i < count; i++) {
        error.add(Subband.ALL.get(first + i), sums.part(i, count));
      }
      // Waiting idles a GPU, so look only after the first of several batches, which most flat
      // images already fail, and then often enough to answer a cancel.
      unwatchedBytes += count * plan.planeBytes();
      if (first + count < SUBBANDS
          && (first == 0 || unwatchedBytes > 8 * session.shape.batchBytes())) {
        session.queue.finish();
        Workers.checkCancelled();
        if (error.estimate() > AppearanceError.LIMIT) {
          break;
        }
        unwatchedBytes = 0;
      }
    }
    return error;
  }

  /** Waits for the comparison, which leaves the map for {@link #downloadMap}. */
  Comparison compare(Buffer reference, Buffer distorted) {
    Span squares = totals.reserve(DeviceSession.groups(plan.cellItems()));
    session.launch(
        plan,
        "compare_statistics",
        plan.cellItems(),
        1,
        reference,
        distorted,
        width,
        height,
        map(),
        totals.buffer,
        squares.first());
    return new Comparison(
        plan.grid.pool(totals.sumOfFirst(squares)), plan.grid.pool(totals.sumOfSecond(squares)));
  }

  FloatMap downloadMap() {
    ByteBuffer plane =
        ByteBuffer.allocate(Float.BYTES * plan.tiles.plane()).order(ByteOrder.nativeOrder());
    session.queue.read(map(), 0, plane);
    CellGrid grid = plan.grid;
    double[] cells = new double[grid.cells()];
    for (int i = 0; i < cells.length; i++) {
      cells[i] =
          plane.getFloat(Float.BYTES * plan.tiles.index(i / grid.columns(), i % grid.columns()));
    }
    return grid.toMap(cells);
  }

  private Buffer map() {
    return session.scratch.buffer(Use.CELLS, (long) Float.BYTES * plan.tiles.plane());
  }

  private Span describe(
      Buffer planes, int first, int count, float flatLimit, Buffer tiles, Buffer statistics) {
    int items = plan.cellItems();
    long planeStep = 2L * plan.x.pitch() * plan.y.pitch() / plan.lanes;
    session.launch(
        plan,
        "measure_tiles",
        items,
        count,
        planes,
        planeStep,
        width,
        height,
        plan.x.pitch(),
        tiles);
    Span sums = totals.reserve(count * DeviceSession.groups(items));
    session.launch(
        plan,
        "describe_blocks",
        items,
        count,
        tiles,
        width,
        height,
        first,
        flatLimit,
        statistics,
        totals.buffer,
        sums.first());
    return sums;
  }

  /** As many subbands as suit the device and fit beside everything else, in even batches. */
  private int batchSize() {
    DeviceShape shape = session.shape;
    long others = plan.tableBytes() + 2 * statisticsBytes(plan.tiles) + 3 * plan.planeBytes();
    long room = Math.min(shape.batchBytes(), (shape.memoryBytes() - others) / 4);
    int most = (int) Math.max(1, Math.min(SUBBANDS, room / plan.planeBytes()));
    while (most > 1 && !session.scratch.fits(most * plan.planeBytes())) {
      most--;
    }
    int batches = (SUBBANDS + most - 1) / most;
    return (SUBBANDS + batches - 1) / batches;
  }
}
