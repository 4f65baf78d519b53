package org.madworkbench.kernels.runtime;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jocl.CL;

/** Page-locked host memory: the source or target of a transfer, with no copy inside the driver. */
public final class PinnedMemory extends Resource {
  private final Buffer buffer;
  private final Queue queue;
  private final ByteBuffer mapped;

  PinnedMemory(Context context, int bytes) {
    super(context);
    buffer = Buffer.allocate(context, CL.CL_MEM_READ_WRITE | CL.CL_MEM_ALLOC_HOST_PTR, bytes);
    try {
      queue = new Queue(context, false);
      try {
        mapped =
            context.device().allowsOneThreadOnly()
                ? ByteBuffer.allocateDirect(bytes)
                : queue.map(buffer, 0, bytes);
      } catch (DeviceException e) {
        queue.close();
        throw e;
      }
    } catch (DeviceException e) {
      buffer.close();
      throw e;
    }
  }

  /** A new view of all of it, in native byte order. No view may be touched after closing. */
  public ByteBuffer bytes() {
    return bytes(0, mapped.capacity());
  }

  /** A new view of a part. */
  public ByteBuffer bytes(int offset, int length) {
    requireOpen();
    return mapped.slice(offset, length).order(ByteOrder.nativeOrder());
  }

  @Override
  void release() {
    try (buffer;
        queue) {
      if (!context.device().allowsOneThreadOnly()) {
        CL.clEnqueueUnmapMemObject(queue.id(), buffer.id(), mapped, 0, null, null);
      }
    }
  }
}
