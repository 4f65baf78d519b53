package org.madworkbench.kernels.lab;

import java.time.Duration;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.kernels.runtime.CommandTime;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.kernels.runtime.Kernel;
import org.madworkbench.kernels.runtime.Program;
import org.madworkbench.kernels.runtime.ProgramSource;
import org.madworkbench.kernels.runtime.Queue;
import org.madworkbench.kernels.runtime.Range;

/**
 * A device's two measured limits. A kernel that does few operations for each byte meets the first,
 * and one that does many meets the second.
 *
 * @param copyRate gigabytes read and written each second by a copy within global memory
 * @param peak thousands of millions of operations each second, a multiply-add counting as two
 */
public record Roofline(Device device, double copyRate, double peak) {
  /** Two buffers of this size are more than most caches hold. */
  private static final int COPY_BYTES = 128 << 20;

  private static final int CHAINS = 8;
  private static final int ROUNDS = 1024;

  /** Enough for each compute unit that starting and ending the launch hardly count. */
  private static final int LANES_PER_UNIT = 16_384;

  /** Empty for a device that cannot run the two kernels, such as a board with no compiler. */
  public static Optional<Roofline> measure(Context context, Duration budget) {
    Device device = context.device();
    int width = Math.min(16, Integer.highestOneBit(Math.max(1, device.preferredVectorWidth())));
    long bytes = Math.min(COPY_BYTES, Long.highestOneBit(device.largestAllocationBytes()));
    long lanes = Math.min((long) LANES_PER_UNIT * device.computeUnits(), bytes / Float.BYTES);
    ProgramSource source =
        ProgramSource.resource(Roofline.class, "roofline.cl")
            .define("REAL", width == 1 ? "float" : "float" + width)
            .define("CHAINS", CHAINS)
            .define("ROUNDS", ROUNDS);
    try (Program program = context.build(source);
        Buffer from = context.buffer(bytes);
        Buffer to = context.buffer(bytes);
        Kernel copy = program.kernel("copy");
        Kernel multiplyAdd = program.kernel("multiply_add");
        Queue queue = context.profilingQueue()) {
      queue.fill(from, 0, bytes, Float.floatToIntBits(1));
      double copying = millis(queue, copy.with(from, to), bytes / (4 * Float.BYTES), budget);
      double computing = millis(queue, multiplyAdd.with(to, 0.5f), lanes / width, budget);
      return Optional.of(
          new Roofline(
              device, 2 * bytes / copying / 1e6, 2.0 * CHAINS * ROUNDS * lanes / computing / 1e6));
    } catch (DeviceException cannotRun) {
      return Optional.empty();
    }
  }

  private static double millis(Queue queue, Kernel kernel, long items, Duration budget) {
    int group = Integer.highestOneBit(Math.min(256, kernel.maxWorkGroupSize()));
    Range range = Range.of(items).inGroupsOf(group);
    // The first launch may compile, and is the first to touch the memory.
    queue.launch(kernel, range);
    queue.takeProfile();
    DoubleSupplier launch =
        () -> {
          queue.launch(kernel, range);
          return SubbandTime.busyMillis(queue.takeProfile(), CommandTime.Kind.KERNEL);
        };
    return Timing.ofReadings(budget, launch).median();
  }

  /** The rate that the two limits allow a kernel that has no help from a cache. */
  public double at(double operationsPerByte) {
    return Math.min(peak, copyRate * operationsPerByte);
  }
}
