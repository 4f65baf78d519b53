package org.madworkbench.kernels.resident;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.stream.Stream;
import org.madworkbench.image.Luma;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadResult;
import org.madworkbench.mad.PreparedReference;
import org.madworkbench.parallel.Workers;

/**
 * MAD on an OpenCL device: pixels go up, and scores come down. It works in single precision, and
 * redoes an image in double where that would be wrong, in Java if the device has no doubles. Maps
 * are always made in double, because their worst cell does not average its error away. Calls from
 * several threads take turns.
 */
public final class OpenClEngine implements MadEngine {
  public static final String NAME = "opencl";

  /** Buffers this much larger than an image needs are given back. */
  private static final long IDLE_BYTES = 1L << 30;

  private static final long MOST_BYTES_PER_PIXEL = 512;

  private final ReentrantLock turn = new ReentrantLock();
  private final Session session;
  private final JavaEngine inDouble;

  /**
   * Starts the device. The first call compiles, or loads the compiled program from disk.
   *
   * @param threads the most Java threads that planning and copying may use
   */
  public OpenClEngine(Device device, int threads) {
    this(device, DeviceShape.of(device), threads);
  }

  OpenClEngine(Device device, DeviceShape shape, int threads) {
    session = new Session(device, shape, new Workers(threads));
    inDouble = new JavaEngine(threads);
  }

  /** Whether the engine would start on this device without waiting for a compiler. */
  public static boolean isCompiledFor(Device device) {
    DeviceShape shape = DeviceShape.of(device);
    return Stream.of(Precision.SINGLE, shape.finest())
        .allMatch(precision -> Programs.source(shape, precision).isCachedFor(device));
  }

  @Override
  public MadResult score(Luma reference, Luma distorted, Detail detail) {
    return onDevice(reference, Optional.empty(), distorted, detail)
        .orElseGet(() -> inDouble.score(reference, distorted, detail));
  }

  @Override
  public PreparedReference prepare(Luma reference) {
    Optional<DeviceReference> resident = run(CellGrid.of(reference), run -> run.prepare(reference));
    if (resident.isEmpty()) {
      return inDouble.prepare(reference);
    }
    return new PreparedReference() {
      @Override
      public MadResult score(Luma distorted, Detail detail) {
        return onDevice(reference, resident, distorted, detail)
            .orElseGet(() -> inDouble.score(reference, distorted, detail));
      }

      @Override
      public void close() {
        exclusively(resident.get()::close);
      }
    };
  }

  @Override
  public void close() {
    exclusively(session::close);
    inDouble.close();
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
                : run.score(reference, prepared, distorted));
  }

  private <T> T run(CellGrid grid, Function<PairRun, T> work) {
    try {
      turn.lockInterruptibly();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
    try {
      // A call that was cancelled may have left transfers that still read the staging memory.
      session.queue.finish();
      if (session.scratch.bytes() > IDLE_BYTES + MOST_BYTES_PER_PIXEL * grid.pixels()) {
        session.scratch.release();
      }
      return work.apply(new PairRun(session, grid));
    } catch (DeviceException e) {
      releaseAfterFailure(e);
      throw e;
    } finally {
      turn.unlock();
    }
  }

  /** An image that was too large must not keep the memory from smaller ones. */
  private void releaseAfterFailure(DeviceException failure) {
    try {
      session.queue.finish();
      session.scratch.release();
    } catch (DeviceException lost) {
      failure.addSuppressed(lost);
    }
  }

  private void exclusively(Runnable action) {
    turn.lock();
    try {
      action.run();
    } finally {
      turn.unlock();
    }
  }
}
