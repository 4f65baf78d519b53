package org.madworkbench.metric;

import java.util.stream.Stream;
import org.madworkbench.image.MemoryNeed;

/** The memory that scoring takes. Every limit and budget follows from here. */
public record Footprint(Selection selection) implements MemoryNeed {
  /** The most that one pair takes at any moment. Metrics run in turn, so the hungriest counts. */
  @Override
  public long bytes(int width, int height) {
    return images(width, height)
        + costs(width, height).mapToLong(Cost::workingBytes).max().orElse(0);
  }

  /** A pair that is being scored against a prepared reference. */
  public long whileScored(int width, int height) {
    return bytes(width, height) + prepared(width, height);
  }

  /** A pair that is decoded and waits its turn, with its prepared reference. */
  public long whileWaiting(int width, int height) {
    return images(width, height) + prepared(width, height);
  }

  private static long images(int width, int height) {
    return 2 * MemoryNeed.DECODING.bytes(width, height);
  }

  private long prepared(int width, int height) {
    return costs(width, height).mapToLong(Cost::preparedBytes).sum();
  }

  private Stream<Cost> costs(int width, int height) {
    return selection.plan(width, height).stream().map(metric -> metric.cost(width, height));
  }
}
