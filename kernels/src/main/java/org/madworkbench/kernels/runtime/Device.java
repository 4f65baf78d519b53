package org.madworkbench.kernels.runtime;

import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import org.jocl.CL;
import org.jocl.CLException;
import org.jocl.cl_device_id;
import org.jocl.cl_platform_id;

/** An OpenCL device and the facts about it. It holds no resource until {@link #open}. */
public final class Device {
  /** The kinds of device, in the order in which they are listed. */
  public enum Type {
    GPU,
    CPU,
    /** An FPGA board or its emulator, which is used only when asked for. */
    ACCELERATOR;

    public String label() {
      return this == ACCELERATOR ? name().toLowerCase(Locale.ROOT) : name();
    }
  }

  final cl_platform_id platformId;
  final cl_device_id id;
  final Standing standing;
  private final String name;
  private final String platform;
  private final String driver;
  private final Type type;
  private final Set<String> extensions;
  private final long memoryBytes;
  private final long largestAllocationBytes;
  private final long localMemoryBytes;
  private final int maxWorkGroupSize;
  private final int computeUnits;
  private final int preferredVectorWidth;
  private int index;

  Device(cl_platform_id platformId, cl_device_id id) {
    this.platformId = platformId;
    this.id = id;
    Info platformName = (n, v, s) -> CL.clGetPlatformInfo(platformId, CL.CL_PLATFORM_NAME, n, v, s);
    platform = platformName.text();
    name = info(CL.CL_DEVICE_NAME).text();
    driver = info(CL.CL_DRIVER_VERSION).text();
    long kinds = info(CL.CL_DEVICE_TYPE).number();
    if ((kinds & CL.CL_DEVICE_TYPE_GPU) != 0) {
      type = Type.GPU;
    } else {
      type = (kinds & CL.CL_DEVICE_TYPE_CPU) != 0 ? Type.CPU : Type.ACCELERATOR;
    }
    extensions = Set.copyOf(Arrays.asList(info(CL.CL_DEVICE_EXTENSIONS).text().split("\\s+", -1)));
    memoryBytes = info(CL.CL_DEVICE_GLOBAL_MEM_SIZE).number();
    largestAllocationBytes = info(CL.CL_DEVICE_MAX_MEM_ALLOC_SIZE).number();
    localMemoryBytes = info(CL.CL_DEVICE_LOCAL_MEM_SIZE).number();
    maxWorkGroupSize =
        (int) Math.min(Integer.MAX_VALUE, info(CL.CL_DEVICE_MAX_WORK_GROUP_SIZE).number());
    computeUnits = (int) info(CL.CL_DEVICE_MAX_COMPUTE_UNITS).number();
    preferredVectorWidth = (int) info(CL.CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT).number();
    standing =
        new Standing(
            type,
            name,
            info(CL.CL_DEVICE_VERSION).text(),
            (int) info(CL.CL_DEVICE_VENDOR_ID).number(),
            sharesMemory(),
            computeUnits,
            info(CL.CL_DEVICE_MAX_CLOCK_FREQUENCY).number());
  }

  @SuppressWarnings("deprecation") // OpenCL 2.0 deprecates the query, and offers no other.
  private boolean sharesMemory() {
    try {
      return info(CL.CL_DEVICE_HOST_UNIFIED_MEMORY).number() != 0;
    } catch (CLException unanswered) {
      return true;
    }
  }

  private Info info(int parameter) {
    return (size, value, needed) -> CL.clGetDeviceInfo(id, parameter, size, value, needed);
  }

  /**
   * JOCL waits for each unmap and non-blocking transfer on a thread of its own, which corrupts
   * Oclgrind's state. There, pinned memory is plain memory and every transfer blocks.
   */
  boolean allowsOneThreadOnly() {
    return platform.equals("Oclgrind");
  }

  void number(int position) {
    index = position;
  }

  /** Starts the device, which takes 0.1 to 0.6 s. */
  public Context open() {
    return new Context(this);
  }

  /** Its place in {@link Devices#all}, which is what {@code --device} takes. */
  public int index() {
    return index;
  }

  public String name() {
    return name;
  }

  public String platform() {
    return platform;
  }

  /** The driver's version. */
  public String driver() {
    return driver;
  }

  /** Platform, name and driver: the key for whatever is stored per device. */
  public String identity() {
    return platform + " / " + name + " / " + driver;
  }

  public Type type() {
    return type;
  }

  /** Whether it may be used without being asked for: it has OpenCL 1.2, and is not llvmpipe. */
  public boolean isDependable() {
    return standing.isDependable();
  }

  public boolean hasExtension(String extension) {
    return extensions.contains(extension);
  }

  public boolean hasDoubles() {
    return hasExtension("cl_khr_fp64");
  }

  /** Whether it has OpenCL 2.0 pipes. */
  public boolean hasPipes() {
    try {
      return info(CL.CL_DEVICE_MAX_PIPE_ARGS).number() > 0;
    } catch (CLException olderThanPipes) {
      return false;
    }
  }

  public long memoryBytes() {
    return memoryBytes;
  }

  public long largestAllocationBytes() {
    return largestAllocationBytes;
  }

  public long localMemoryBytes() {
    return localMemoryBytes;
  }

  public int maxWorkGroupSize() {
    return maxWorkGroupSize;
  }

  public int computeUnits() {
    return computeUnits;
  }

  /** How many floats it likes in a vector: 1 on most GPUs, 4 to 16 on a CPU. */
  public int preferredVectorWidth() {
    return preferredVectorWidth;
  }

  @Override
  public String toString() {
    return index + " (" + name + ")";
  }
}
