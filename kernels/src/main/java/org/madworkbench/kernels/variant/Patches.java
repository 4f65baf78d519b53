package org.madworkbench.kernels.variant;

import static org.madworkbench.kernels.variant.Structure.divideUp;

import java.util.List;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.kernels.runtime.Kernel;
import org.madworkbench.kernels.runtime.ProgramSource;
import org.madworkbench.kernels.runtime.Range;
import org.madworkbench.mad.CellGrid;

/** A work-group for each patch of blocks, which it builds from tiles: see {@code tiled.cl}. */
final class Patches implements Structure {
  /** A block reaches this many tiles past its first. */
  private static final int BORDER = 3;

  private static final int TILES_ACROSS = 128;
  private static final int TILE_PIXELS = CellGrid.STEP * CellGrid.STEP;
  private static final int MERGE_OPERATIONS = 25;

  @Override
  public Launcher open(Rig rig, Settings settings) {
    Kernel kernel = rig.kernel();
    long group = settings.groupSize();
    return (batch, first, end) ->
        rig.queue(0)
            .launch(
                batch.bind(kernel, first, end), Range.of((end - first) * group).inGroupsOf(group));
  }

  @Override
  public int units(Batch batch, Settings settings) {
    return divideUp(batch.grid().columns(), tiles(settings) - BORDER)
        * divideUp(batch.grid().rows(), settings.unroll())
        * batch.subbands();
  }

  @Override
  public BlockWork work(Device device, Settings settings, CellGrid grid) {
    int height = settings.unroll();
    int across = divideUp(grid.columns(), tiles(settings) - BORDER);
    // Each patch measures its own border of tiles, in columns that go down the whole patch.
    double columnsPerBlock =
        (grid.columns() + (double) BORDER * across) * divideUp(grid.rows(), height) / grid.cells();
    double tiles = columnsPerBlock * (height + BORDER);
    // Down a column, tiles merge into pairs and those into stacks. Across, three merges make a
    // block.
    double merges = columnsPerBlock * ((height + 2) + height) + 3;
    return new BlockWork(
        tiles * TILE_PIXELS * Float.BYTES,
        BlockWork.RESULT_BYTES,
        tiles * (TILE_PIXELS * BlockWork.PER_PIXEL + BlockWork.PER_GROUP)
            + merges * MERGE_OPERATIONS
            + BlockWork.PER_RESULT);
  }

  @Override
  public int firstSlice() {
    return 1024;
  }

  @Override
  public Settings defaults(Device device) {
    boolean gpu = device.type() == Device.Type.GPU;
    int vector = gpu ? 1 : Structure.vectorWidth(device, 4);
    Settings settings =
        new Settings(Math.min(TILES_ACROSS / vector, largestGroup(device)), vector, 8, 1);
    return localBytes(settings) <= device.localMemoryBytes()
        ? settings
        : settings.with(Knob.UNROLL, 4);
  }

  @Override
  public List<Integer> choices(Knob knob, Device device) {
    boolean gpu = device.type() == Device.Type.GPU;
    return switch (knob) {
      case GROUP_SIZE ->
          gpu
              ? Structure.powersOfTwo(32, Math.min(256, largestGroup(device)))
              : Structure.powersOfTwo(4, Math.min(32, largestGroup(device)));
      case VECTOR_WIDTH -> gpu ? List.of(1, 2, 4) : List.of(1, 4, 8, 16);
      case UNROLL -> List.of(2, 4, 8, 16);
      default -> List.of();
    };
  }

  @Override
  public ProgramSource configure(ProgramSource source, Device device, Settings settings) {
    if (localBytes(settings) > device.localMemoryBytes()) {
      throw new DeviceException(
          "it needs "
              + localBytes(settings)
              + " bytes of local memory, and "
              + device.name()
              + " has "
              + device.localMemoryBytes());
    }
    return source
        .define("GROUP", settings.groupSize())
        .define("VECTOR", settings.vectorWidth())
        .define("UNROLL", settings.unroll());
  }

  private static int largestGroup(Device device) {
    return Integer.highestOneBit(device.maxWorkGroupSize());
  }

  private static int tiles(Settings settings) {
    return settings.groupSize() * settings.vectorWidth();
  }

  private static long localBytes(Settings settings) {
    return (5L * tiles(settings) + BORDER) * settings.unroll() * Float.BYTES;
  }
}
