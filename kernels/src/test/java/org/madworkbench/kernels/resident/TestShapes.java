package org.madworkbench.kernels.resident;

import org.madworkbench.kernels.runtime.Device;

/** Shapes that run another kind of device's code paths on the one at hand. */
final class TestShapes {
  private TestShapes() {}

  /**
   * Groups that share lines through so little local memory that longer ones go to global memory.
   */
  static DeviceShape smallGpu(Device device) {
    return new DeviceShape(1, 32, 1, 4096, 256 << 20, 1L << 30, 4L << 30, device.hasDoubles());
  }

  static DeviceShape limited(Device device, long largestAllocation, boolean doubles) {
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
