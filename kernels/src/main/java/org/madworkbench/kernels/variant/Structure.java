package org.madworkbench.kernels.variant;

import java.util.List;
import java.util.stream.IntStream;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.ProgramSource;
import org.madworkbench.mad.CellGrid;

/** The host's half of a variant: how its work is divided and launched. */
interface Structure {
  /** Queues the units of a batch from {@code first} up to {@code end}. */
  @FunctionalInterface
  interface Launcher {
    void enqueue(Batch batch, int first, int end);
  }

  Launcher open(Rig rig, Settings settings);

  /** How many units of work the batch is; by default, its blocks. */
  default int units(Batch batch, Settings settings) {
    return batch.grid().cells() * (batch.subbands() / subbandsTogether());
  }

  /** So many units that even a slow device does them well within a watchdog's patience. */
  int firstSlice();

  default Settings defaults(Device device) {
    return new Settings(1, 1, 1, subbandsTogether());
  }

  /** Empty for a knob that it does not have. */
  default List<Integer> choices(Knob knob, Device device) {
    return List.of();
  }

  default ProgramSource configure(ProgramSource source, Device device, Settings settings) {
    return source;
  }

  default BlockWork work(Device device, Settings settings, CellGrid grid) {
    return BlockWork.TWO_PASSES;
  }

  /** How many subbands a kernel takes side by side. */
  default int subbandsTogether() {
    return 1;
  }

  static List<Integer> powersOfTwo(int from, int upTo) {
    return IntStream.iterate(Math.min(from, upTo), n -> n <= upTo, n -> 2 * n).boxed().toList();
  }

  /** The widest vector that the device likes, kept within a range. */
  static int vectorWidth(Device device, int least) {
    return Math.max(least, Math.min(16, Integer.highestOneBit(device.preferredVectorWidth())));
  }

  static int divideUp(int count, int each) {
    return (count + each - 1) / each;
  }
}
