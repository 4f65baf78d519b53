package org.madworkbench.kernels.device;

import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.testing.Prerequisites;

/** Shapes that run another kind of device's code paths on the one at hand. */
public final class TestShapes {
  private TestShapes() {}

  /**
   * Groups that share lines through so little local memory that longer ones go to global memory.
   */
  public static DeviceShape smallGpu(Device device) {
    requireSharedLines(device);
    return new DeviceShape(1, 32, 1, 4096, 256 << 20, 1L << 30, 4L << 30, device.hasDoubles());
  }

  /** PoCL 5's compiler ends the process on the GPU's shape, which the product never gives a CPU. */
  public static void requireSharedLines(Device device) {
    boolean pocl5 = device.platform().startsWith("Portable") && device.driver().startsWith("5.");
    Prerequisites.require(!pocl5, "an OpenCL runtime other than PoCL 5");
  }

  public static DeviceShape limited(Device device, long largestAllocation, boolean doubles) {
    DeviceShape own = DeviceShape.of(device);
    return new DeviceShape(
        own.floatLanes(),
        own.threads(),
        own.computeUnits(),
        own.localBytes(),
        own.batchBytes(),
        largestAllocation,
        own.memoryBytes(),
        doubles);
  }
}
