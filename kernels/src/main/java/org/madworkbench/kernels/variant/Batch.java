package org.madworkbench.kernels.variant;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.kernels.runtime.Kernel;
import org.madworkbench.kernels.runtime.PinnedMemory;
import org.madworkbench.kernels.runtime.Queue;
import org.madworkbench.kernels.runtime.Resource;
import org.madworkbench.kernels.runtime.TooLargeException;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.CellStatistics;

/**
 * The subbands of one launch and their statistics, in single precision, on the host and on the
 * device. {@code moments.cl} describes the layout.
 */
public final class Batch implements AutoCloseable {
  /** The numbers of subbands into which an image's twenty divide evenly. */
  static final List<Integer> SIZES = List.of(1, 2, 4, 10, 20);

  /** How many arguments {@link #bind} sets. */
  static final int ARGUMENTS = 6;

  /**
   * How far the kernels' rounding may move the appearance score. It is largest on stripes, where
   * every block rounds the same way and nothing averages out.
   */
  public static final double APPEARANCE_ERROR = 4.5e-5;

  /** Below this spread per mean, rounding pixels to floats could pass {@link #APPEARANCE_ERROR}. */
  static final float LEAST_RELATIVE_SPREAD = 0x1p-7f;

  /** Below this spread, after {@link #GAIN}, fourth powers come near underflow. */
  static final float LEAST_SPREAD = 0x1p-25f;

  /** Lifts the tiny magnitudes of flat areas as far as the largest, about 512, allow. */
  private static final double GAIN = 0x1p18;

  /** Vector loads run past the last row's end, and stray stores land on a canary. */
  private static final int MARGIN_BYTES = 256;

  private static final int CANARY = 0x7FC0CA4A;

  private final CellGrid grid;
  private final int subbands;
  private final int pitch;
  private final int height;
  private final List<Resource> resources = new ArrayList<>();
  private final Buffer pixels;
  private final Buffer statistics;
  private final ByteBuffer hostPixels;
  private final ByteBuffer hostStatistics;
  private final FloatBuffer input;
  private final FloatBuffer output;

  public Batch(Context context, CellGrid grid, int subbands) {
    this.grid = grid;
    this.subbands = subbands;
    pitch = CellGrid.STEP * grid.tileColumns();
    height = CellGrid.STEP * grid.tileRows();
    long pixelBytes = (long) Float.BYTES * pitch * height * subbands + MARGIN_BYTES;
    if (pixelBytes > Math.min(Integer.MAX_VALUE, context.device().largestAllocationBytes())) {
      throw new TooLargeException(
          context.device().name()
              + " cannot hold "
              + subbands
              + " subbands of "
              + grid
              + " at once");
    }
    int statisticsBytes = Float.BYTES * 3 * grid.cells() * subbands;
    try {
      pixels = own(context.buffer(pixelBytes));
      statistics = own(context.buffer(statisticsBytes + MARGIN_BYTES));
      PinnedMemory pinnedPixels = own(context.pinned((int) pixelBytes));
      hostPixels = pinnedPixels.bytes();
      hostStatistics = own(context.pinned(statisticsBytes)).bytes();
    } catch (DeviceException e) {
      resources.forEach(Resource::close);
      throw e;
    }
    hostPixels.put((int) pixelBytes - MARGIN_BYTES, new byte[MARGIN_BYTES]);
    input = hostPixels.asFloatBuffer();
    output = hostStatistics.asFloatBuffer();
  }

  /** Whether a kernel may leave a block of this mean and std to the host, rounding allowed for. */
  public static boolean isBeyondSinglePrecision(double mean, double std) {
    return std < 1.01 * Math.max(mean * LEAST_RELATIVE_SPREAD, LEAST_SPREAD / GAIN);
  }

  /** Whether this std from {@link #get} marks a block that the kernel left to the host. */
  public static boolean isLeftToHost(double std) {
    return std < 0;
  }

  public CellGrid grid() {
    return grid;
  }

  public int subbands() {
    return subbands;
  }

  /** Stores one row of magnitudes. Threads may store different rows at once. */
  public void putRow(int subband, int y, double[] row) {
    if (y < height) {
      int start = (subband * height + y) * pitch;
      for (int x = 0; x < pitch; x++) {
        input.put(start + x, (float) (row[x] * GAIN));
      }
    }
  }

  /** Stores a whole subband, given as {@code [y][x]}. */
  public void put(int subband, double[][] plane) {
    for (int y = 0; y < height; y++) {
      putRow(subband, y, plane[y]);
    }
  }

  /** Copies out one subband's statistics; see {@link #isLeftToHost}. */
  public void get(int subband, CellStatistics into) {
    int cells = grid.cells();
    int start = 3 * cells * subband;
    widen(start, 1 / GAIN, into.std());
    widen(start + cells, 1, into.skewness());
    widen(start + 2 * cells, 1, into.kurtosis());
  }

  private void widen(int start, double factor, double[] into) {
    for (int i = 0; i < into.length; i++) {
      into[i] = output.get(start + i) * factor;
    }
  }

  Kernel bind(Kernel kernel, int first, int end) {
    return kernel.with(pixels, statistics, grid.columns(), grid.rows(), first, end);
  }

  /** Blocks, because JOCL hands every non-blocking transfer to a thread, which costs more. */
  void upload(Queue queue) {
    queue.write(pixels, 0, hostPixels);
  }

  void download(Queue queue) {
    queue.read(statistics, 0, hostStatistics);
  }

  /** Fills the statistics with NaN, so that an earlier run's cannot pass for the next one's. */
  void poison(Queue queue) {
    queue.fill(statistics, 0, statistics.bytes(), CANARY);
  }

  boolean deviceHoldsThePixels(Queue queue) {
    ByteBuffer onDevice = ByteBuffer.allocate(hostPixels.capacity());
    queue.read(pixels, 0, onDevice);
    return onDevice.equals(hostPixels);
  }

  boolean canaryIsIntact(Queue queue) {
    ByteBuffer margin = ByteBuffer.allocate(MARGIN_BYTES).order(ByteOrder.nativeOrder());
    queue.read(statistics, hostStatistics.capacity(), margin);
    while (margin.hasRemaining()) {
      if (margin.getInt() != CANARY) {
        return false;
      }
    }
    return true;
  }

  private <T extends Resource> T own(T resource) {
    resources.add(resource);
    return resource;
  }

  @Override
  public void close() {
    resources.forEach(Resource::close);
  }
}
