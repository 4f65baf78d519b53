package org.madworkbench.kernels.runtime;

import org.jocl.CL;
import org.jocl.CLException;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_kernel;

/**
 * A kernel and its arguments, for one thread at a time. Arguments stay set between launches, and
 * setting one to the value it has costs no call into the driver.
 */
public final class Kernel extends Resource {
  /** The argument for a {@code __local} pointer. */
  public record Local(long bytes) {}

  private final cl_kernel id;
  private final String name;
  private final Object[] current;

  Kernel(Context context, cl_kernel id, String name) {
    super(context);
    this.id = id;
    this.name = name;
    Info count = (n, v, s) -> CL.clGetKernelInfo(id, CL.CL_KERNEL_NUM_ARGS, n, v, s);
    current = new Object[(int) count.number()];
  }

  public String name() {
    return name;
  }

  /** Sets the arguments from the first onwards; see {@link #set}. */
  public Kernel with(Object... arguments) {
    for (int i = 0; i < arguments.length; i++) {
      set(i, arguments[i]);
    }
    return this;
  }

  /** Sets one argument: a {@link Buffer}, {@link Local}, Integer, Long, Float or Double. */
  public Kernel set(int index, Object value) {
    if (index >= current.length) {
      throw new DeviceException("kernel " + name + " takes only " + current.length + " arguments");
    }
    if (value instanceof Buffer buffer) {
      // A kernel does not keep its arguments alive, so one that is already set may be gone.
      buffer.requireOpen();
    }
    if (value.equals(current[index])) {
      return this;
    }
    try {
      if (value instanceof Buffer buffer) {
        CL.clSetKernelArg(id(), index, Sizeof.cl_mem, Pointer.to(buffer.id()));
      } else if (value instanceof Integer number) {
        CL.clSetKernelArg(id(), index, Integer.BYTES, Pointer.to(new int[] {number}));
      } else if (value instanceof Long number) {
        CL.clSetKernelArg(id(), index, Long.BYTES, Pointer.to(new long[] {number}));
      } else if (value instanceof Float number) {
        CL.clSetKernelArg(id(), index, Float.BYTES, Pointer.to(new float[] {number}));
      } else if (value instanceof Double number) {
        CL.clSetKernelArg(id(), index, Double.BYTES, Pointer.to(new double[] {number}));
      } else if (value instanceof Local local) {
        CL.clSetKernelArg(id(), index, local.bytes(), null);
      } else {
        throw new IllegalArgumentException("not a kernel argument: " + value.getClass());
      }
    } catch (CLException e) {
      throw ErrorCodes.of(context.device(), "set argument " + index + " of " + name, e);
    }
    current[index] = value;
    return this;
  }

  /** The largest work-group that this kernel's registers and local memory allow. */
  public int maxWorkGroupSize() {
    Device device = context.device();
    Info size =
        (n, v, s) ->
            CL.clGetKernelWorkGroupInfo(id(), device.id, CL.CL_KERNEL_WORK_GROUP_SIZE, n, v, s);
    long limit = ErrorCodes.attempt(device, "describe " + name, size::number);
    return (int) Math.min(Integer.MAX_VALUE, limit);
  }

  cl_kernel id() {
    requireOpen();
    return id;
  }

  @Override
  void release() {
    CL.clReleaseKernel(id);
  }
}
