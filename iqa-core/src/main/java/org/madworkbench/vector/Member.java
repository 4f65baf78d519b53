package org.madworkbench.vector;

import org.jspecify.annotations.Nullable;

/** One thread's buffers, which are small enough to stay in its caches. */
final class Member {
  /** For a {@link LaneTransform} along either axis. */
  final double[][] slots;

  /** Room for an element that is no part of a transform. */
  final double[] spare;

  final TileSums first;
  private final int tileRows;
  private @Nullable TileSums second;

  Member(PlaneLayout layout) {
    slots = Lanes.elements(Math.max(layout.alongX.slots(), layout.alongY.slots()) + 1);
    spare = slots[slots.length - 1];
    tileRows = layout.grid.tileRows();
    first = new TileSums(tileRows);
  }

  /** Where point {@code index} of a transform goes. */
  double[] input(int index) {
    return slots[LaneTransform.input(index)];
  }

  /** Only detection needs two sets of sums. */
  TileSums second() {
    if (second == null) {
      second = new TileSums(tileRows);
    }
    return second;
  }
}
