package org.madworkbench.kernels.device;

import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.Map;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.PinnedMemory;
import org.madworkbench.kernels.runtime.Queue;
import org.madworkbench.kernels.runtime.TooLargeException;

/** Working buffers that all sizes and both precisions share, so that memory stays flat. */
public final class Scratch {
  /** Vector loads may run this far past the data; the kernels ignore those lanes. */
  private static final int SLACK = 256;

  /** What a buffer is for. */
  public enum Use {
    REFERENCE_PIXELS,
    DISTORTED_PIXELS,
    REFERENCE_COLOURS,
    DISTORTED_COLOURS,
    REFERENCE_STATISTICS,
    DISTORTED_STATISTICS,
    SPECTRUM,
    PLANES,
    MAGNITUDES,
    LONG_LINES,
    TILES,
    CELLS,
    TOTALS
  }

  private final Context context;
  private final Queue queue;
  private final DeviceShape shape;
  private final Map<Use, Buffer> buffers = new EnumMap<>(Use.class);
  private final Map<Use, PinnedMemory> staging = new EnumMap<>(Use.class);

  Scratch(Context context, Queue queue, DeviceShape shape) {
    this.context = context;
    this.queue = queue;
    this.shape = shape;
  }

  /** A buffer of at least this size. It keeps its contents unless it had to grow. */
  public Buffer buffer(Use use, long bytes) {
    Buffer buffer = buffers.get(use);
    if (buffer == null || buffer.bytes() < bytes + SLACK) {
      if (buffer != null) {
        queue.finish();
        buffers.remove(use);
        buffer.close();
      }
      buffer = allocate(bytes);
      buffers.put(use, buffer);
    }
    return buffer;
  }

  /** A buffer that the caller owns. */
  public Buffer allocate(long bytes) {
    if (!fits(bytes)) {
      throw new TooLargeException(
          "the image is too large for "
              + context.device().name()
              + ": it needs a buffer of "
              + (bytes >> 20)
              + " MiB, and the limit is "
              + (shape.largestAllocation() >> 20)
              + " MiB; use the java engine");
    }
    return context.buffer(bytes + SLACK);
  }

  public boolean fits(long bytes) {
    return bytes + SLACK <= shape.largestAllocation();
  }

  /** Host memory of exactly this size for transfers to or from that buffer. */
  public ByteBuffer staging(Use use, int bytes) {
    PinnedMemory memory = staging.get(use);
    if (memory == null || memory.bytes().capacity() < bytes) {
      if (memory != null) {
        queue.finish();
        staging.remove(use);
        memory.close();
      }
      memory = context.pinned(bytes);
      staging.put(use, memory);
    }
    return memory.bytes(0, bytes);
  }

  public long bytes() {
    long bytes = 0;
    for (Buffer buffer : buffers.values()) {
      bytes += buffer.bytes();
    }
    return bytes;
  }

  /** Frees everything. The queue must be idle. */
  public void release() {
    buffers.values().forEach(Buffer::close);
    staging.values().forEach(PinnedMemory::close);
    buffers.clear();
    staging.clear();
  }
}
