package org.madworkbench.kernels.lab;

import java.util.Locale;
import java.util.Optional;
import org.madworkbench.kernels.hybrid.HybridEngine;
import org.madworkbench.kernels.resident.OpenClEngine;
import org.madworkbench.mad.Stage;
import org.madworkbench.metric.Measurement;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;

/** The precision in which a measurement was made. */
enum Arithmetic {
  SINGLE,
  DOUBLE,
  /** Some of the work in each. */
  MIXED;

  /** Known for the metrics that more than one engine has. */
  static Optional<Arithmetic> of(Metric metric, Measurement measured) {
    if (!metric.equals(Metrics.MAD)) {
      return OpenClEngine.METRICS.contains(metric) ? Optional.of(SINGLE) : Optional.empty();
    }
    return Optional.of(
        switch (measured.engine()) {
          case OpenClEngine.NAME -> measured.stages().containsKey(Stage.REDONE) ? MIXED : SINGLE;
          case HybridEngine.NAME -> MIXED;
          default -> DOUBLE;
        });
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
