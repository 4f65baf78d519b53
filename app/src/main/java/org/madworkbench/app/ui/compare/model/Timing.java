package org.madworkbench.app.ui.compare.model;

import java.time.Duration;
import java.util.Map;
import org.madworkbench.kernels.engine.EngineRequest;
import org.madworkbench.mad.MadResult;
import org.madworkbench.mad.Stage;

/** How long each stage of one whole pair took, and on what. */
public record Timing(String label, Map<Stage, Duration> stages) {
  static Timing of(EngineRequest request, MadResult result) {
    StringBuilder label = new StringBuilder(result.engine());
    request.variant().ifPresent(variant -> label.append(" · ").append(variant));
    request.device().ifPresent(device -> label.append(" · device ").append(device));
    return new Timing(label.toString(), result.timings());
  }
}
