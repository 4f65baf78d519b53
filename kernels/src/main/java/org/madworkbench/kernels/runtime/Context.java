package org.madworkbench.kernels.runtime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jocl.CL;
import org.jocl.CLException;
import org.jocl.cl_context;
import org.jocl.cl_context_properties;
import org.jocl.cl_device_id;

/**
 * A started device. It is safe for several threads, and closing it waits for its queues and then
 * closes whatever it made that is still open.
 */
public final class Context implements AutoCloseable {
  private final Device device;
  private final cl_context id;
  private final Set<Resource> open = new LinkedHashSet<>();
  private final DriverWaits waits = new DriverWaits();
  private volatile boolean closed;

  Context(Device device) {
    this.device = device;
    PoclCache.requireRoomFor(device);
    cl_context_properties properties = new cl_context_properties();
    properties.addProperty(CL.CL_CONTEXT_PLATFORM, device.platformId);
    cl_device_id[] devices = {device.id};
    id =
        ErrorCodes.attempt(
            device,
            "start",
            () ->
                SignalGuard.during(
                    () -> CL.clCreateContext(properties, 1, devices, null, null, null)));
    ExitGuard.opened();
  }

  public Device device() {
    return device;
  }

  public DriverWaits waits() {
    return waits;
  }

  /** A new in-order queue. */
  public Queue queue() {
    return own(new Queue(this, false));
  }

  /** A new in-order queue that times each command: see {@link Queue#takeProfile}. */
  public Queue profilingQueue() {
    return own(new Queue(this, true));
  }

  /** Uninitialised device memory. Most drivers report a shortage only at its first use. */
  public Buffer buffer(long bytes) {
    return own(Buffer.allocate(this, CL.CL_MEM_READ_WRITE, bytes));
  }

  /** An OpenCL 2.0 pipe, on a device that {@linkplain Device#hasPipes has them}. */
  public Buffer pipe(int packetBytes, int packets) {
    return own(Buffer.pipe(this, packetBytes, packets));
  }

  /** Host memory that the device reads and writes at full speed. */
  public PinnedMemory pinned(int bytes) {
    return own(new PinnedMemory(this, bytes));
  }

  /** Loads the program from the disk cache, or compiles it and stores it there. */
  public Program build(ProgramSource source) {
    return own(
        waits.get(
            DriverWaits.For.COMPILER, () -> Program.build(this, source, ProgramCache.standard())));
  }

  /** Loads a precompiled program; {@code name} is for messages. */
  public Program load(String name, byte[] binary, String options) {
    return own(Program.load(this, name, binary, options));
  }

  cl_context id() {
    if (closed) {
      throw new IllegalStateException("Context is closed");
    }
    return id;
  }

  synchronized <T extends Resource> T own(T resource) {
    open.add(resource);
    return resource;
  }

  synchronized void forget(Resource resource) {
    open.remove(resource);
  }

  @Override
  public void close() {
    List<Resource> remaining;
    synchronized (this) {
      if (closed) {
        return;
      }
      closed = true;
      remaining = new ArrayList<>(open);
    }
    Collections.reverse(remaining);
    // Queues go first, because a transfer may still be using pinned memory.
    remaining.stream().filter(Queue.class::isInstance).forEach(Resource::close);
    remaining.forEach(Resource::close);
    try {
      CL.clReleaseContext(id);
    } catch (CLException lost) {
      // See Resource.close.
    }
    ExitGuard.closed();
  }
}
