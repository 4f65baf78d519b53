package org.madworkbench.kernels.mad;

import org.madworkbench.kernels.device.DeviceShape;
import org.madworkbench.kernels.device.FittedKernels;
import org.madworkbench.kernels.device.Scratch;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.kernels.runtime.Kernel;
import org.madworkbench.kernels.runtime.Range;

/** Launches the 2-D transforms of {@code transform.cl}. Nothing is scaled. */
final class Transforms {
  /** More panels than this in a group would leave it too few threads for each. */
  private static final int MAX_BATCH = 32;

  /** A GPU's memory takes writes in pieces of this size, and smaller ones are as slow. */
  private static final int SECTOR_BYTES = 32;

  /** The rows of a plane are a multiple of this. */
  private static final int MOST_WOVEN_ROWS = 4;

  private enum Source {
    PLANE,
    LOG_GABOR,
    GAIN
  }

  private enum Sink {
    TRANSPOSE,
    SPECTRUM,
    MAGNITUDES,
    PARTS
  }

  /** The planes of one launch; {@code transform.cl} explains woven rows. */
  private record Planes(int firstSubband, int count, int wovenRows) {
    static final Planes ONE = new Planes(0, 1, 1);
  }

  private final MadSession session;
  private final Plan plan;

  Transforms(MadSession session, Plan plan) {
    this.session = session;
    this.plan = plan;
  }

  /** Transforms a plane of rows into a spectrum of columns. */
  void forward(Buffer rows, Buffer spectrum) {
    launch(plan.x, Source.PLANE, rows, Sink.TRANSPOSE, spectrum, Planes.ONE);
    launch(plan.y, Source.PLANE, spectrum, Sink.SPECTRUM, spectrum, Planes.ONE);
  }

  /**
   * Returns planes with the magnitudes of {@code count} subbands in the first half of each row.
   * They are {@code work}, unless its rows had to be woven and so cannot be transformed in place.
   */
  Buffer subbands(Buffer spectrum, int first, int count, Buffer work) {
    int writtenBytes = batch(plan.y, count) * 2 * plan.lanes * plan.precision.bytes;
    int woven = Math.max(1, Math.min(MOST_WOVEN_ROWS, SECTOR_BYTES / writtenBytes));
    Planes planes = new Planes(first, count, woven);
    Buffer magnitudes =
        woven == 1
            ? work
            : session.scratch.buffer(Scratch.Use.MAGNITUDES, count * plan.planeBytes());
    launch(plan.y, Source.LOG_GABOR, spectrum, Sink.TRANSPOSE, work, planes);
    launch(plan.x, Source.PLANE, work, Sink.MAGNITUDES, magnitudes, planes);
    return magnitudes;
  }

  /** Leaves the image filtered by contrast sensitivity: each row's real parts, then the others. */
  void perceived(Buffer spectrum, Buffer plane) {
    launch(plan.y, Source.GAIN, spectrum, Sink.TRANSPOSE, plane, Planes.ONE);
    launch(plan.x, Source.PLANE, plane, Sink.PARTS, plane, Planes.ONE);
  }

  @SuppressWarnings("ReferenceEquality") // Which of the plan's two axes it is.
  private int panels(Axis axis) {
    return (axis == plan.x ? plan.y : plan.x).pitch() / plan.lanes;
  }

  private boolean fitsLocally(Axis axis, int batch) {
    return workBytes(axis, batch) <= session.shape.localBytes();
  }

  private FittedKernels.Fitted kernel(Axis axis) {
    return session.device.kernels.get(
        new MadProgram(session.shape, plan.precision, fitsLocally(axis, 1)), "transform");
  }

  /** The panels that a group takes at once: as many as fit, and still leave every unit busy. */
  private int batch(Axis axis, int planes) {
    int most = Math.min(MAX_BATCH, kernel(axis).threads());
    int batch = 1;
    while (2 * batch <= most
        && fitsLocally(axis, 2 * batch)
        && (long) planes * panels(axis) >= 4L * batch * session.shape.computeUnits()) {
      batch *= 2;
    }
    return batch;
  }

  private void launch(Axis axis, Source source, Buffer in, Sink sink, Buffer out, Planes planes) {
    DeviceShape shape = session.shape;
    FittedKernels.Fitted fitted = kernel(axis);
    int panels = panels(axis);
    int batch = batch(axis, planes.count);
    int groups = planes.count * ((panels + batch - 1) / batch);
    Object work;
    if (fitsLocally(axis, 1)) {
      work = new Kernel.Local(workBytes(axis, batch));
    } else {
      long affordable =
          Math.min(plan.planeBytes(), shape.largestAllocation() / 2) / workBytes(axis, batch);
      groups = (int) Math.max(1, Math.min(Math.min(groups, affordable), 2L * shape.computeUnits()));
      work = session.scratch.buffer(Scratch.Use.LONG_LINES, groups * workBytes(axis, batch));
    }
    Kernel kernel =
        fitted
            .kernel()
            .with(
                in,
                out,
                work,
                source.ordinal(),
                sink.ordinal(),
                planes.count,
                panels,
                Integer.numberOfTrailingZeros(batch),
                Integer.numberOfTrailingZeros(planes.wovenRows),
                axis.length(),
                axis.factoring().size(),
                axis.pitch(),
                axis.steps(),
                axis.indices(),
                axis.factors(),
                planes.firstSubband,
                source == Source.GAIN ? plan.sensitivity : plan.radial,
                plan.angular);
    session.queue.launch(
        kernel, Range.of((long) groups * fitted.threads()).inGroupsOf(fitted.threads()));
  }

  /** In whole runs of 16 elements, which {@code fft.cl} shuffles. */
  private long workBytes(Axis axis, int batch) {
    return 2L
        * LineOrder.roundUp(axis.factoring().size() * batch, 16)
        * plan.lanes
        * plan.precision.bytes;
  }
}
