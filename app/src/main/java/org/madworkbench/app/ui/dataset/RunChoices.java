package org.madworkbench.app.ui.dataset;

import java.util.List;
import java.util.stream.Collectors;
import org.madworkbench.app.ui.kit.Settings;
import org.madworkbench.kernels.engine.EngineKind;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Selection;

/** The metrics and the engine of the next run, remembered between sessions. */
final class RunChoices {
  private static final String METRICS = "dataset.metrics";
  private static final String ENGINE = "dataset.engine";

  private final Settings settings;

  RunChoices(Settings settings) {
    this.settings = settings;
  }

  List<Metric> metrics() {
    return Metrics.withoutParts(
        settings.parse(METRICS, Selection::parse).orElse(Selection.DEFAULT).metrics());
  }

  void setMetrics(List<Metric> metrics) {
    settings.put(METRICS, metrics.stream().map(Metric::name).collect(Collectors.joining(",")));
  }

  EngineKind engine() {
    return settings.get(ENGINE, EngineKind.AUTO);
  }

  void setEngine(EngineKind engine) {
    settings.put(ENGINE, engine);
  }
}
