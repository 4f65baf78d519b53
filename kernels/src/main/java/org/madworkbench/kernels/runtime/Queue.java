package org.madworkbench.kernels.runtime;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.jocl.CL;
import org.jocl.CLException;
import org.jocl.Pointer;
import org.jocl.cl_command_queue;
import org.jocl.cl_event;
import org.jspecify.annotations.Nullable;
import org.madworkbench.kernels.runtime.CommandTime.Kind;

/**
 * Commands that run in order, for one thread at a time. Offsets count bytes. A transfer moves the
 * host buffer's remaining bytes and leaves its position alone. Closing waits for what is queued.
 */
public final class Queue extends Resource {
  private record Timed(Kind kind, String name, cl_event event) {}

  private final cl_command_queue id;
  private final boolean profiling;
  private final List<Timed> timed = new ArrayList<>();

  @SuppressWarnings("deprecation") // The replacement needs OpenCL 2.0, which macOS lacks.
  Queue(Context context, boolean profiling) {
    super(context);
    this.profiling = profiling;
    long properties = profiling ? CL.CL_QUEUE_PROFILING_ENABLE : 0;
    id =
        ErrorCodes.attempt(
            context.device(),
            "create a queue",
            () -> CL.clCreateCommandQueue(context.id(), context.device().id, properties, null));
  }

  /** Uploads, and returns once {@code from} may be reused. */
  public void write(Buffer to, long offset, ByteBuffer from) {
    upload(to, offset, from, true);
  }

  /** Starts an upload from a direct buffer, which must stay unchanged until that has finished. */
  public void writeLater(Buffer to, long offset, ByteBuffer from) {
    upload(to, offset, from, context.device().allowsOneThreadOnly());
  }

  /** Downloads, and so waits for all earlier commands. */
  public void read(Buffer from, long offset, ByteBuffer to) {
    download(from, offset, to, true);
  }

  /** Starts a download into a direct buffer. */
  public void readLater(Buffer from, long offset, ByteBuffer to) {
    download(from, offset, to, context.device().allowsOneThreadOnly());
  }

  private void upload(Buffer to, long offset, ByteBuffer from, boolean blocking) {
    finishBeforePinning(from);
    cl_event event = newEvent();
    try {
      CL.clEnqueueWriteBuffer(
          id(),
          to.id(),
          blocking,
          offset,
          from.remaining(),
          Pointer.toBuffer(from),
          0,
          null,
          event);
    } catch (CLException e) {
      throw failure("upload", e);
    }
    note(Kind.UPLOAD, "upload", event);
  }

  private void download(Buffer from, long offset, ByteBuffer to, boolean blocking) {
    finishBeforePinning(to);
    cl_event event = newEvent();
    try {
      CL.clEnqueueReadBuffer(
          id(), from.id(), blocking, offset, to.remaining(), Pointer.toBuffer(to), 0, null, event);
    } catch (CLException e) {
      throw failure("download", e);
    }
    note(Kind.DOWNLOAD, "download", event);
  }

  /**
   * JOCL pins a Java array for the whole call, which holds up the garbage collector and can give
   * other threads a false OutOfMemoryError. So the wait for earlier commands comes first.
   */
  private void finishBeforePinning(ByteBuffer host) {
    if (!host.isDirect()) {
      finish();
    }
  }

  public void copy(Buffer from, long fromOffset, Buffer to, long toOffset, long bytes) {
    cl_event event = newEvent();
    try {
      CL.clEnqueueCopyBuffer(id(), from.id(), to.id(), fromOffset, toOffset, bytes, 0, null, event);
    } catch (CLException e) {
      throw failure("copy", e);
    }
    note(Kind.COPY, "copy", event);
  }

  /** Sets every 32-bit word of a range. */
  public void fill(Buffer buffer, long offset, long bytes, int word) {
    cl_event event = newEvent();
    Pointer pattern = Pointer.to(new int[] {word});
    try {
      CL.clEnqueueFillBuffer(
          id(), buffer.id(), pattern, Integer.BYTES, offset, bytes, 0, null, event);
    } catch (CLException e) {
      throw failure("fill a buffer", e);
    }
    note(Kind.COPY, "fill", event);
  }

  /** Waits for earlier commands, then lends a range to the host: with no copy on a CPU device. */
  public ByteBuffer map(Buffer buffer, long offset, int bytes) {
    long access = CL.CL_MAP_READ | CL.CL_MAP_WRITE;
    try {
      return CL.clEnqueueMapBuffer(
              id(), buffer.id(), true, access, offset, bytes, 0, null, null, null)
          .order(ByteOrder.nativeOrder());
    } catch (CLException e) {
      throw failure("map a buffer", e);
    }
  }

  /** Gives back the very object that {@link #map} returned. */
  public void unmap(Buffer buffer, ByteBuffer mapped) {
    try {
      CL.clEnqueueUnmapMemObject(id(), buffer.id(), mapped, 0, null, null);
    } catch (CLException e) {
      throw failure("unmap a buffer", e);
    }
  }

  /** Queues a kernel with the arguments that it has now. */
  public void launch(Kernel kernel, Range range) {
    cl_event event = newEvent();
    long[] global = range.global;
    try {
      CL.clEnqueueNDRangeKernel(
          id(), kernel.id(), global.length, null, global, range.local, 0, null, event);
    } catch (CLException e) {
      throw failure("launch " + kernel.name(), e);
    }
    note(Kind.KERNEL, kernel.name(), event);
  }

  /** Submits all commands so far and returns their end point, which the caller closes. */
  public Event mark() {
    cl_event event = new cl_event();
    try {
      CL.clEnqueueMarkerWithWaitList(id(), 0, null, event);
    } catch (CLException e) {
      throw failure("mark a queue", e);
    }
    Event mark = context.own(new Event(context, event));
    flush();
    return mark;
  }

  /** Holds back later commands, but not the host, until another queue reaches {@code event}. */
  public void after(Event event) {
    try {
      CL.clEnqueueBarrierWithWaitList(id(), 1, event.asList(), null);
    } catch (CLException e) {
      throw failure("order two queues", e);
    }
  }

  /** Submits all commands so far, without waiting. */
  public void flush() {
    try {
      CL.clFlush(id());
    } catch (CLException e) {
      throw failure("start its work", e);
    }
  }

  /** Waits for all commands so far. */
  public void finish() {
    try {
      CL.clFinish(id());
    } catch (CLException e) {
      throw failure("finish its work", e);
    }
  }

  /** Finishes, and returns the commands since the last call: none unless the queue profiles. */
  public List<CommandTime> takeProfile() {
    finish();
    try {
      List<CommandTime> times = new ArrayList<>();
      for (Timed command : timed) {
        long start = clock(command.event, CL.CL_PROFILING_COMMAND_START);
        long end = clock(command.event, CL.CL_PROFILING_COMMAND_END);
        times.add(new CommandTime(command.kind, command.name, start, end));
      }
      releaseEvents();
      return times;
    } catch (CLException e) {
      throw failure("time its commands", e);
    }
  }

  private static long clock(cl_event event, int moment) {
    long[] nanos = new long[1];
    CL.clGetEventProfilingInfo(event, moment, Long.BYTES, Pointer.to(nanos), null);
    return nanos[0];
  }

  private @Nullable cl_event newEvent() {
    return profiling ? new cl_event() : null;
  }

  private void note(Kind kind, String name, @Nullable cl_event event) {
    if (event != null) {
      timed.add(new Timed(kind, name, event));
    }
  }

  private void releaseEvents() {
    while (!timed.isEmpty()) {
      CL.clReleaseEvent(timed.remove(timed.size() - 1).event);
    }
  }

  private DeviceException failure(String action, CLException cause) {
    return ErrorCodes.of(context.device(), action, cause);
  }

  cl_command_queue id() {
    requireOpen();
    return id;
  }

  @Override
  void release() {
    try {
      CL.clFinish(id);
      releaseEvents();
    } finally {
      CL.clReleaseCommandQueue(id);
    }
  }
}
