package org.madworkbench.kernels.mad;

import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.madworkbench.image.Luma;
import org.madworkbench.kernels.device.DeviceSession;
import org.madworkbench.kernels.device.DeviceShape;
import org.madworkbench.kernels.device.Precision;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadResult;
import org.madworkbench.mad.PreparedReference;
import org.madworkbench.metric.Metrics;

/**
 * MAD on an OpenCL device: pixels go up, and scores come down. It works in single precision, and
 * redoes a stage in double where that could be wrong. Java scores the pair if the device has no
 * doubles, or if even their rounding could show. Exact maps are always made in double, because
 * their worst cell does not average its error away. Calls from several threads take turns.
 */
public final class DeviceMad implements MadEngine {
  private final MadSession session;
  private final MadEngine java;

  /** The device stays the caller's to close, which frees all that MAD has on it. */
  public DeviceMad(DeviceSession device) {
    session = new MadSession(device);
    java = new JavaEngine(device.workers.threads());
  }

  /** Whether it would start on this device without waiting for a compiler. */
  public static boolean isCompiledFor(Device device) {
    DeviceShape shape = DeviceShape.of(device);
    return Stream.of(Precision.SINGLE, shape.finest())
        .allMatch(
            precision ->
                new MadProgram(shape, precision, true).source(shape.threads()).isCachedFor(device));
  }

  @Override
  public MadResult score(Luma reference, Luma distorted, Detail detail) {
    return onDevice(reference, Optional.empty(), distorted, detail)
        .orElseGet(() -> java.score(reference, distorted, detail));
  }

  @Override
  public PreparedReference prepare(Luma reference) {
    Optional<DeviceReference> resident = run(CellGrid.of(reference), run -> run.prepare(reference));
    if (resident.isEmpty()) {
      return java.prepare(reference);
    }
    return new PreparedReference() {
      @Override
      public MadResult score(Luma distorted, Detail detail) {
        return onDevice(reference, resident, distorted, detail)
            .orElseGet(() -> java.score(reference, distorted, detail));
      }

      @Override
      public void close() {
        session.device.free(resident.get()::close);
      }
    };
  }

  @Override
  public void close() {
    java.close();
  }

  private Optional<MadResult> onDevice(
      Luma reference, Optional<DeviceReference> prepared, Luma distorted, Detail detail) {
    CellGrid grid = CellGrid.of(reference);
    grid.requireSameSize(distorted);
    return run(
        grid,
        run ->
            detail == Detail.MAPS
                ? run.scoreInDouble(reference, distorted, detail)
                : run.score(reference, prepared, distorted, detail));
  }

  private <T> T run(CellGrid grid, Function<PairRun, T> work) {
    return session.device.run(
        Metrics.MAD.cost(grid.width(), grid.height()),
        () -> work.apply(new PairRun(session, grid)));
  }
}
