package org.madworkbench.metric;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.madworkbench.mad.MadResult;
import org.madworkbench.parallel.Workers;

/** Two images of one size, and the means to measure them. One thread uses it at a time. */
public final class ImagePair {
  private final OpaqueImage reference;
  private final OpaqueImage distorted;
  private final Workers workers;
  private final Supplier<MadResult> engine;
  private @Nullable MadResult mad;

  /** {@code engine} computes the MAD of these two images; it is called at most once. */
  public ImagePair(
      OpaqueImage reference, OpaqueImage distorted, Workers workers, Supplier<MadResult> engine) {
    if (reference.width() != distorted.width() || reference.height() != distorted.height()) {
      throw new IllegalArgumentException("the images differ in size");
    }
    this.reference = reference;
    this.distorted = distorted;
    this.workers = workers;
    this.engine = engine;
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

  MadResult mad() {
    if (mad == null) {
      mad = engine.get();
    }
    return mad;
  }

  /** What the engine found, if a metric has asked it. */
  public Optional<MadResult> madIfMeasured() {
    return Optional.ofNullable(mad);
  }
}
