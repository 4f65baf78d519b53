package org.madworkbench.kernels.variant;

import org.madworkbench.mad.CellGrid;

/**
 * What a variant's source asks of the device for each block, counted from that source. Caches may
 * serve many of the bytes, and a compiler may fuse a multiplication with an addition.
 *
 * @param bytesRead from global memory, which includes channels that pass through it
 * @param operations additions, multiplications, divisions and roots of floats
 */
public record BlockWork(double bytesRead, double bytesWritten, double operations) {
  /** Two operations in the first pass, and eight in {@code add_pixel}. */
  static final int PER_PIXEL = 10;

  /** Scaling the first pass's sum, and {@code average}. */
  static final int PER_GROUP = 4;

  /** Those of {@code describe}. */
  static final int PER_RESULT = 12;

  static final int RESULT_BYTES = 3 * Float.BYTES;
  static final int BLOCK_BYTES = CellGrid.BLOCK * CellGrid.BLOCK * Float.BYTES;

  /** {@code two-pass.cl}. */
  static final BlockWork TWO_PASSES =
      new BlockWork(
          2 * BLOCK_BYTES,
          RESULT_BYTES,
          CellGrid.BLOCK * CellGrid.BLOCK * PER_PIXEL + PER_GROUP + PER_RESULT);

  /** What {@code row-sums.cl} needs beyond that: it adds four sums of each row to the block's. */
  BlockWork withRowSums() {
    return new BlockWork(bytesRead, bytesWritten, operations + 4 * CellGrid.BLOCK);
  }

  public double bytes() {
    return bytesRead + bytesWritten;
  }

  /** Its arithmetic intensity, which is its place along a roofline. */
  public double operationsPerByte() {
    return operations / bytes();
  }
}
