package org.madworkbench.kernels.lab;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.kernels.runtime.CommandTime.Kind;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.kernels.runtime.Kernel;
import org.madworkbench.kernels.runtime.ProgramSource;
import org.madworkbench.kernels.runtime.Queue;
import org.madworkbench.kernels.runtime.Range;
import org.madworkbench.table.Cell;
import org.madworkbench.table.Row;

/** What a device charges before any arithmetic: an empty launch, transfers and a copy. */
public final class Probe {
  private static final int SMALL = 4 << 10;

  /** One 2048x2048 subband. */
  private static final int LARGE = 16 << 20;

  private Probe() {}

  /** One operation's time; {@code bytes} is 0 for a launch. */
  public record Cost(Device device, String operation, int bytes, Timing time) {
    public Row row() {
      return Rows.of(operation, "", device.name(), "")
          .putAll(Rows.timing(Optional.of(time)))
          .put("bytes", bytes == 0 ? Cell.EMPTY : new Cell.Whole(bytes))
          .put("gb_per_s", bytes == 0 ? Double.NaN : bytes / time.median() / 1e6);
    }
  }

  /** Copies are timed by the device, as kernels are; the rest by the wall clock. */
  public static List<Cost> run(Device device, Duration budget) {
    List<Cost> costs = new ArrayList<>();
    try (Context context = device.open()) {
      Queue queue = context.queue();
      Queue timed = context.profilingQueue();
      Buffer from = context.buffer(LARGE);
      Buffer to = context.buffer(LARGE);
      ProgramSource nothing = new ProgramSource("empty", "kernel void empty(global int *a) {}", "");
      Kernel empty = context.build(nothing).kernel("empty").with(from);
      Runnable launch =
          () -> {
            queue.launch(empty, Range.TASK);
            queue.finish();
          };
      launch.run();
      costs.add(new Cost(device, "launch", 0, Timing.of(budget, launch)));

      for (int bytes : List.of(SMALL, LARGE)) {
        byte[] noise = new byte[bytes];
        new SplittableRandom(bytes).nextBytes(noise);
        ByteBuffer sent = context.pinned(bytes).bytes().put(0, noise);
        ByteBuffer received = context.pinned(bytes).bytes();
        Runnable upload =
            () -> {
              queue.write(from, 0, sent);
              queue.finish();
            };
        costs.add(new Cost(device, "upload", bytes, Timing.of(budget, upload)));
        Timing copy =
            Timing.ofReadings(
                budget,
                () -> {
                  timed.copy(from, 0, to, 0, bytes);
                  return SubbandTime.busyMillis(timed.takeProfile(), Kind.COPY);
                });
        costs.add(new Cost(device, "copy", bytes, copy));
        Timing download = Timing.of(budget, () -> queue.read(to, 0, received));
        costs.add(new Cost(device, "download", bytes, download));
        if (!received.equals(sent)) {
          throw new DeviceException(device.name() + " gave back other bytes than it was sent");
        }
      }
    }
    return costs;
  }
}
