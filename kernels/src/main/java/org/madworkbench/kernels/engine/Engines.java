package org.madworkbench.kernels.engine;

import org.madworkbench.kernels.hybrid.HybridEngine;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;

/** Opens the engine that a user asked for. */
public final class Engines {
  private Engines() {}

  /** The {@code auto} engine. */
  public static MadEngine open() {
    return open(EngineRequest.of(EngineKind.AUTO));
  }

  public static MadEngine open(EngineRequest request) {
    return switch (request.effectiveKind()) {
      case AUTO, JAVA -> new JavaEngine(request.threads());
      case HYBRID -> HybridEngine.open(request.device(), request.variant(), request.threads());
      case OPENCL -> throw new UnsupportedOperationException("no opencl engine");
    };
  }
}
