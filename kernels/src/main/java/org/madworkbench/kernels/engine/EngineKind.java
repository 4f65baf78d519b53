package org.madworkbench.kernels.engine;

import java.util.Locale;
import org.madworkbench.kernels.resident.OpenClEngine;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;

/** The engines that a user can ask for. */
public enum EngineKind {
  /** Whichever finishes the job first, start-up included. */
  AUTO,
  /** All in Java, with MAD on JTransforms: the reference for the others. */
  JAVA,
  /** All in Java, with MAD on many lines side by side. */
  VECTOR,
  /** Java, with block statistics by an OpenCL variant. */
  HYBRID,
  /** All on an OpenCL device. */
  OPENCL;

  /** Whether it measures this metric, or one that it is derived from, by code of its own. */
  public boolean hasOwn(Metric metric) {
    return metric.sources().stream().anyMatch(this::hasOwn)
        || switch (this) {
          case AUTO, JAVA -> true;
          case VECTOR, HYBRID -> metric.equals(Metrics.MAD);
          case OPENCL -> OpenClEngine.METRICS.contains(metric);
        };
  }

  /** The name that users type. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
