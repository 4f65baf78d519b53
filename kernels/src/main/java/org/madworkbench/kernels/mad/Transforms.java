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

  private final MadSession session;
  private final Plan plan;

  Transforms(MadSession session, Plan plan) {
    this.session = session;
    this.plan = plan;
  }

  /** Transforms a plane of rows into a spectrum of columns. */
  void forward(Buffer rows, Buffer spectrum) {
    launch(plan.x, Source.PLANE, rows, Sink.TRANSPOSE, spectrum, 0, 1);
    launch(plan.y, Source.PLANE, spectrum, Sink.SPECTRUM, spectrum, 0, 1);
  }

  /** Leaves the magnitudes of {@code count} subbands in the first half of each row. */
  void subbands(Buffer spectrum, int first, int count, Buffer planes) {
    launch(plan.y, Source.LOG_GABOR, spectrum, Sink.TRANSPOSE, planes, first, count);
    launch(plan.x, Source.PLANE, planes, Sink.MAGNITUDES, planes, first, count);
  }

  /** Leaves the image filtered by contrast sensitivity: each row's real parts, then the others. */
  void perceived(Buffer spectrum, Buffer plane) {
    launch(plan.y, Source.GAIN, spectrum, Sink.TRANSPOSE, plane, 0, 1);
    launch(plan.x, Source.PLANE, plane, Sink.PARTS, plane, 0, 1);
  }

  @SuppressWarnings("ReferenceEquality") // Which of the plan's two axes it is.
  private void launch(
      Axis axis, Source source, Buffer in, Sink sink, Buffer out, int firstSubband, int planes) {
    DeviceShape shape = session.shape;
    int panels = (axis == plan.x ? plan.y : plan.x).pitch() / plan.lanes;
    boolean localWork = workBytes(axis, 1) <= shape.localBytes();
    FittedKernels.Fitted fitted =
        session.device.kernels.get(new MadProgram(shape, plan.precision, localWork), "transform");
    int batch = 1;
    while (2 * batch <= Math.min(MAX_BATCH, fitted.threads())
        && workBytes(axis, 2 * batch) <= shape.localBytes()
        && (long) planes * panels >= 4L * batch * shape.computeUnits()) {
      batch *= 2;
    }
    int groups = planes * ((panels + batch - 1) / batch);
    Object work;
    if (localWork) {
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
                planes,
                panels,
                Integer.numberOfTrailingZeros(batch),
                axis.length(),
                axis.factoring().size(),
                axis.pitch(),
                axis.steps(),
                axis.indices(),
                axis.factors(),
                firstSubband,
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
