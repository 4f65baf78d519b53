package org.madworkbench.kernels.variant;

import static org.madworkbench.kernels.variant.Structure.divideUp;

import java.util.List;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.Kernel;
import org.madworkbench.kernels.runtime.ProgramSource;
import org.madworkbench.kernels.runtime.Range;

/** A work-item for each block, or for each vector of blocks, on one queue for each replica. */
record BlockRange(int replicas, boolean vectorised) implements Structure {
  static final BlockRange PLAIN = new BlockRange(1, false);
  static final BlockRange VECTORISED = new BlockRange(1, true);
  static final BlockRange REPLICATED = new BlockRange(4, false);

  @Override
  public Launcher open(Rig rig, Settings settings) {
    Kernel kernel = rig.kernel();
    rig.queue(replicas - 1);
    int group = Math.min(settings.groupSize(), kernel.maxWorkGroupSize());
    return (batch, first, end) -> {
      int share = divideUp(end - first, replicas);
      for (int replica = 0, from = first; from < end; replica++, from += share) {
        int to = Math.min(end, from + share);
        rig.queue(replica)
            .launch(batch.bind(kernel, from, to), Range.of(to - from).inGroupsOf(group));
      }
    };
  }

  @Override
  public int units(Batch batch, Settings settings) {
    return divideUp(batch.grid().columns(), settings.vectorWidth())
        * batch.grid().rows()
        * batch.subbands();
  }

  @Override
  public int firstSlice() {
    return 4096;
  }

  @Override
  public Settings defaults(Device device) {
    int group = Math.min(64, Integer.highestOneBit(device.maxWorkGroupSize()));
    return new Settings(group, vectorised ? Structure.vectorWidth(device, 4) : 1, 1, 1);
  }

  @Override
  public List<Integer> choices(Knob knob, Device device) {
    return switch (knob) {
      case GROUP_SIZE ->
          Structure.powersOfTwo(8, Math.min(256, Integer.highestOneBit(device.maxWorkGroupSize())));
      case VECTOR_WIDTH -> vectorised ? List.of(4, 8, 16) : List.of();
      default -> List.of();
    };
  }

  @Override
  public ProgramSource configure(ProgramSource source, Device device, Settings settings) {
    return source.define("VECTOR", settings.vectorWidth()).define("REPLICAS", replicas);
  }
}
