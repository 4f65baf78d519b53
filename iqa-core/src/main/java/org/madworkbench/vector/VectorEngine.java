package org.madworkbench.vector;

import org.madworkbench.mad.HostEngine;

/** MAD in plain Java and double precision, with many lines side by side in vector registers. */
public final class VectorEngine extends HostEngine {
  public static final String NAME = "vector";

  /** Far more than two transforms in double differ by, so that this engine stays within 1e-6. */
  private static final double APPEARANCE_ERROR = 1e-6;

  /** Uses every core. */
  public VectorEngine() {
    this(Runtime.getRuntime().availableProcessors());
  }

  /** Uses at most this many threads for each call. The scores do not depend on it. */
  public VectorEngine(int threads) {
    super(NAME, threads, VectorAnalyser::new, (reference, distorted) -> APPEARANCE_ERROR);
  }
}
