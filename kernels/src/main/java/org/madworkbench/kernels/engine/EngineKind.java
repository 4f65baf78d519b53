package org.madworkbench.kernels.engine;

import java.util.Locale;

/** The engines that a user can ask for. */
public enum EngineKind {
  /** Whichever finishes the job first, start-up included. */
  AUTO,
  /** All in Java, in double precision. */
  JAVA,
  /** Java, with block statistics by an OpenCL variant. */
  HYBRID,
  /** All on an OpenCL device. */
  OPENCL;

  /** The name that users type. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
