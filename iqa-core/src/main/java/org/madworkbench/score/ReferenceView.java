package org.madworkbench.score;

import java.util.HashMap;
import java.util.Map;
import org.madworkbench.metric.ImagePair;
import org.madworkbench.metric.Meter;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.OpaqueImage;

/** A reference as seen over one background, with a prepared meter for each metric in use. */
final class ReferenceView implements AutoCloseable {
  private final OpaqueImage image;
  private final Scorer scorer;
  private final Map<Metric, Meter> meters = new HashMap<>();
  private boolean closed;

  ReferenceView(OpaqueImage image, Scorer scorer) {
    this.image = image;
    this.scorer = scorer;
  }

  ImagePair pairWith(OpaqueImage distorted) {
    return new ImagePair(
        image,
        distorted,
        scorer.workers(),
        scorer.detail(),
        (metric, pair) -> meter(metric).measure(pair));
  }

  private synchronized Meter meter(Metric metric) {
    if (closed) {
      throw new IllegalStateException("the reference is closed");
    }
    return meters.computeIfAbsent(metric, absent -> scorer.meters().openPrepared(metric, image));
  }

  @Override
  public synchronized void close() {
    closed = true;
    meters.values().forEach(Meter::close);
    meters.clear();
  }
}
