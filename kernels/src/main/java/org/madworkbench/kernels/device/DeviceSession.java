package org.madworkbench.kernels.device;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.madworkbench.image.FloatMap;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.kernels.runtime.Queue;
import org.madworkbench.kernels.runtime.Range;
import org.madworkbench.metric.Cost;
import org.madworkbench.parallel.Workers;

/**
 * A started device, which all of an engine's metrics share. They use it only inside {@link #run}.
 */
public final class DeviceSession implements AutoCloseable {
  /** The name of the engine that works this way. */
  public static final String ENGINE = "opencl";

  /** Scratch memory is given back when it is over this, plus a few times what the work needs. */
  private static final long IDLE_BYTES = 1L << 30;

  private static final int MOST_TIMES_THE_NEED = 5;

  private static final int DOWNLOAD_BYTES = 8 << 20;

  public final Context context;
  public final Queue queue;
  public final DeviceShape shape;
  public final Workers workers;
  public final Scratch scratch;
  public final FittedKernels kernels;
  public final ColourUploads colours = new ColourUploads(this);
  private final ReentrantLock turn = new ReentrantLock();

  public DeviceSession(Device device, DeviceShape shape, Workers workers) {
    this.shape = shape;
    this.workers = workers;
    context = device.open();
    try {
      queue = context.queue();
    } catch (DeviceException e) {
      context.close();
      throw e;
    }
    kernels = new FittedKernels(context, shape);
    scratch = new Scratch(context, queue, shape);
  }

  /** Waits until no other thread is using the device, then does work of this cost. */
  public <T> T run(Cost cost, Supplier<T> work) {
    try {
      turn.lockInterruptibly();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
    try {
      // A call that was cancelled may have left transfers that still read the staging memory.
      queue.finish();
      if (scratch.bytes() > IDLE_BYTES + MOST_TIMES_THE_NEED * cost.workingBytes()) {
        scratch.release();
      }
      return work.get();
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
      queue.finish();
      scratch.release();
    } catch (DeviceException lost) {
      failure.addSuppressed(lost);
    }
  }

  /** Frees something on the device between two runs, even on an interrupted thread. */
  public void free(Runnable closing) {
    turn.lock();
    try {
      closing.run();
    } finally {
      turn.unlock();
    }
  }

  public Tables newTables() {
    return new Tables(context, queue, workers);
  }

  /** The groups that a kernel of {@code FOR_EACH_ITEM} needs for each plane. */
  public static int groups(int items) {
    return (items + DeviceShape.CHUNK - 1) / DeviceShape.CHUNK;
  }

  /** Launches such a kernel. */
  public void launch(FittedKernels.Fitted fitted, int items, int planes, Object... arguments) {
    queue.launch(
        fitted.kernel().with(arguments),
        Range.of((long) groups(items) * fitted.threads(), planes).inGroupsOf(fitted.threads(), 1));
  }

  /** A map whose first {@code rows} rows are read from floats that lie {@code pitch} to a row. */
  public FloatMap download(Buffer plane, int pitch, int rows, int width, int height) {
    FloatMap map = FloatMap.blank(width, height);
    int rowBytes = Float.BYTES * pitch;
    int rowsPerPiece = Math.max(1, Math.min(rows, DOWNLOAD_BYTES / rowBytes));
    ByteBuffer piece = ByteBuffer.allocate(rowsPerPiece * rowBytes).order(ByteOrder.nativeOrder());
    FloatBuffer floats = piece.asFloatBuffer();
    for (int top = 0; top < rows; top += rowsPerPiece) {
      int count = Math.min(rowsPerPiece, rows - top);
      queue.read(plane, (long) top * rowBytes, piece.slice(0, count * rowBytes));
      for (int row = 0; row < count; row++) {
        floats.get(row * pitch, map.values(), (top + row) * width, width);
      }
    }
    return map;
  }

  /** Blames the device for a score that is infinite or not a number. */
  public void requireFinite(double score) {
    if (!Double.isFinite(score)) {
      throw new DeviceException(context.device().name() + " gave a score that is not a number");
    }
  }

  @Override
  public void close() {
    free(context::close);
  }
}
