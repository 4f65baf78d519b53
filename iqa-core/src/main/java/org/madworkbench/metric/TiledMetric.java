package org.madworkbench.metric;

import org.madworkbench.tile.TileCache;

/** A metric that works on linear light, tile by tile, and can keep its reference's tiles. */
abstract class TiledMetric extends Metric {
  /**
   * A larger reference is worked out again for each pair: fetching its planes from memory saves
   * only a third of the time.
   */
  private static final long MOST_PREPARED_BYTES =
      Math.min(160L << 20, Runtime.getRuntime().maxMemory() / 32);

  private final double nanosecondsPerPixel;
  private final int workingBytesPerPixel;
  private final int preparedBytesPerPixel;

  TiledMetric(
      Facts facts,
      double nanosecondsPerPixel,
      int workingBytesPerPixel,
      int preparedBytesPerPixel) {
    super(facts);
    this.nanosecondsPerPixel = nanosecondsPerPixel;
    this.workingBytesPerPixel = workingBytesPerPixel;
    this.preparedBytesPerPixel = preparedBytesPerPixel;
  }

  abstract Measurement measure(ImagePair pair, TileCache reference);

  @Override
  public final double measure(ImagePair pair) {
    return pair.measurement(this).value(this);
  }

  @Override
  public final Cost cost(int width, int height) {
    boolean kept = (long) width * height * preparedBytesPerPixel <= MOST_PREPARED_BYTES;
    return Cost.perPixel(
        width, height, nanosecondsPerPixel, workingBytesPerPixel, kept ? preparedBytesPerPixel : 0);
  }

  @Override
  public final Meter openMeter() {
    return new Meter() {
      private volatile TileCache kept = TileCache.NONE;

      @Override
      public void prepare(OpaqueImage reference) {
        if (cost(reference.width(), reference.height()).preparedBytes() > 0) {
          kept = new TileCache();
        }
      }

      @Override
      public Measurement measure(ImagePair pair) {
        return TiledMetric.this.measure(pair, kept);
      }

      @Override
      public void close() {
        kept = TileCache.NONE;
      }
    };
  }
}
