package org.madworkbench.score;

import org.jspecify.annotations.Nullable;
import org.madworkbench.image.Luma;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadResult;
import org.madworkbench.mad.PreparedReference;
import org.madworkbench.metric.OpaqueImage;

/** A reference as seen over one background, and the way to compute MAD against it. */
final class ReferenceView implements AutoCloseable {
  private final OpaqueImage image;
  private final MadEngine engine;
  private final boolean reused;
  private @Nullable PreparedReference prepared;
  private boolean closed;

  private ReferenceView(OpaqueImage image, MadEngine engine, boolean reused) {
    this.image = image;
    this.engine = engine;
    this.reused = reused;
  }

  /** For one pair: it keeps nothing, and need not be closed. */
  static ReferenceView once(OpaqueImage image, MadEngine engine) {
    return new ReferenceView(image, engine, false);
  }

  /** For many pairs: the engine analyses the image when MAD is first wanted. */
  static ReferenceView reused(OpaqueImage image, MadEngine engine) {
    return new ReferenceView(image, engine, true);
  }

  OpaqueImage image() {
    return image;
  }

  MadResult mad(Luma distorted, Detail detail) {
    return reused
        ? prepared().score(distorted, detail)
        : engine.score(image.luma(), distorted, detail);
  }

  private synchronized PreparedReference prepared() {
    if (closed) {
      throw new IllegalStateException("the reference is closed");
    }
    if (prepared == null) {
      prepared = engine.prepare(image.luma());
    }
    return prepared;
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (prepared != null) {
      prepared.close();
      prepared = null;
    }
  }
}
