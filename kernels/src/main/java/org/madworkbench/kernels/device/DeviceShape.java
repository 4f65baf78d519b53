package org.madworkbench.kernels.device;

import org.madworkbench.kernels.runtime.Device;

/**
 * How the kernels are fitted to a device.
 *
 * @param floatLanes image lines in a vector of floats: 1 on a GPU
 * @param threads work-items in a group: 1 on a CPU
 * @param localBytes local memory that a group may use
 * @param batchBytes the most that the subbands of one launch should take
 * @param largestAllocation the largest buffer that the device gives out
 * @param memoryBytes all of its memory
 */
public record DeviceShape(
    int floatLanes,
    int threads,
    int computeUnits,
    long localBytes,
    long batchBytes,
    long largestAllocation,
    long memoryBytes,
    boolean doubles) {

  /** Items that one group sums before the host takes over. */
  public static final int CHUNK = 256;

  /**
   * Twice as many spend more time at the transform's barriers, and half as many leave units idle.
   */
  private static final int GPU_THREADS = 128;

  public static DeviceShape of(Device device) {
    boolean cpu = device.type() == Device.Type.CPU;
    return new DeviceShape(
        cpu ? (device.preferredVectorWidth() >= 16 ? 16 : 8) : 1,
        cpu ? 1 : Math.min(GPU_THREADS, Integer.highestOneBit(device.maxWorkGroupSize())),
        device.computeUnits(),
        // Drivers keep a little for themselves.
        device.localMemoryBytes() - 256,
        // A CPU wants its subbands in cache, and a GPU wants enough of them to keep busy.
        (cpu ? Math.max(8L, 2L * device.computeUnits()) : 768L) << 20,
        device.largestAllocationBytes(),
        device.memoryBytes(),
        device.hasDoubles());
  }

  public boolean isVectorised() {
    return floatLanes > 1;
  }

  public Precision finest() {
    return doubles ? Precision.DOUBLE : Precision.SINGLE;
  }

  public int lanes(Precision precision) {
    return isVectorised() && precision == Precision.DOUBLE ? floatLanes / 2 : floatLanes;
  }
}
