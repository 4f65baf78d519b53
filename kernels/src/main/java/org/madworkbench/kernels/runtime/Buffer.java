package org.madworkbench.kernels.runtime;

import java.util.concurrent.atomic.AtomicLong;
import org.jocl.CL;
import org.jocl.cl_mem;

/** Device memory. */
public final class Buffer extends Resource {
  private static final AtomicLong LIVE_BYTES = new AtomicLong();

  private final cl_mem id;
  private final long bytes;

  private Buffer(Context context, cl_mem id, long bytes) {
    super(context);
    this.id = id;
    this.bytes = bytes;
    LIVE_BYTES.addAndGet(bytes);
  }

  static Buffer allocate(Context context, long flags, long bytes) {
    cl_mem id =
        ErrorCodes.attempt(
            context.device(),
            "allocate " + bytes + " bytes",
            () -> CL.clCreateBuffer(context.id(), flags, bytes, null, null));
    return new Buffer(context, id, bytes);
  }

  static Buffer pipe(Context context, int packetBytes, int packets) {
    cl_mem id =
        ErrorCodes.attempt(
            context.device(),
            "create a pipe",
            () -> CL.clCreatePipe(context.id(), 0, packetBytes, packets, null, null));
    return new Buffer(context, id, (long) packetBytes * packets);
  }

  /** The size of all open buffers, pipes and pinned memory of this process. */
  public static long liveBytes() {
    return LIVE_BYTES.get();
  }

  public long bytes() {
    return bytes;
  }

  cl_mem id() {
    requireOpen();
    return id;
  }

  @Override
  void release() {
    LIVE_BYTES.addAndGet(-bytes);
    CL.clReleaseMemObject(id);
  }
}
