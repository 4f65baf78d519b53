package org.madworkbench.kernels.runtime;

import org.jspecify.annotations.Nullable;

/** The work-items of a launch, in one to three dimensions. Immutable, so make it once. */
public final class Range {
  /** One work-item. */
  public static final Range TASK = of(1).inGroupsOf(1);

  final long[] global;
  final long @Nullable [] local;

  private Range(long[] global, long @Nullable [] local) {
    this.global = global;
    this.local = local;
  }

  /** Exactly these work-items, grouped as the driver likes. */
  public static Range of(long... items) {
    return new Range(items.clone(), null);
  }

  /** Rounds each dimension up to whole groups, so the kernel must ignore the surplus. */
  public Range inGroupsOf(long... group) {
    if (group.length != global.length) {
      throw new IllegalArgumentException("a group needs one size for each dimension");
    }
    long[] rounded = new long[global.length];
    for (int i = 0; i < rounded.length; i++) {
      rounded[i] = (global[i] + group[i] - 1) / group[i] * group[i];
    }
    return new Range(rounded, group.clone());
  }
}
