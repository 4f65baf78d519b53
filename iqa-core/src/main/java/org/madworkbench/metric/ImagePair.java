package org.madworkbench.metric;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import org.madworkbench.mad.Detail;
import org.madworkbench.parallel.Workers;

/** Two images of one size, and the means to measure them. One thread uses it at a time. */
public final class ImagePair {
  private final OpaqueImage reference;
  private final OpaqueImage distorted;
  private final Workers workers;
  private final Detail detail;
  private final BiFunction<Metric, ImagePair, Measurement> meters;
  private final Map<Metric, Measurement> measured = new HashMap<>();

  /** {@code meters} measures a metric for this pair; it is called at most once for each metric. */
  public ImagePair(
      OpaqueImage reference,
      OpaqueImage distorted,
      Workers workers,
      Detail detail,
      BiFunction<Metric, ImagePair, Measurement> meters) {
    if (reference.width() != distorted.width() || reference.height() != distorted.height()) {
      throw new IllegalArgumentException("the images differ in size");
    }
    this.reference = reference;
    this.distorted = distorted;
    this.workers = workers;
    this.detail = detail;
    this.meters = meters;
  }

  /** A pair that {@code engine} measures with nothing prepared. */
  public static ImagePair on(
      Engine engine, OpaqueImage reference, OpaqueImage distorted, Workers workers, Detail detail) {
    return new ImagePair(
        reference,
        distorted,
        workers,
        detail,
        (metric, pair) -> {
          try (Meter meter = engine.open(metric)) {
            return meter.measure(pair);
          }
        });
  }

  public OpaqueImage reference() {
    return reference;
  }

  public OpaqueImage distorted() {
    return distorted;
  }

  public int width() {
    return reference.width();
  }

  public int height() {
    return reference.height();
  }

  /** The threads that a metric may use. */
  public Workers workers() {
    return workers;
  }

  /** Whether maps are wanted. */
  public Detail detail() {
    return detail;
  }

  /** What the pair's engine finds for a metric that fits. It is measured on first use. */
  public Measurement measurement(Metric metric) {
    // Not computeIfAbsent: a derived metric comes back here for its sources.
    Measurement measurement = measured.get(metric);
    if (measurement == null) {
      measurement = meters.apply(metric, this);
      measured.put(metric, measurement);
    }
    return measurement;
  }
}
