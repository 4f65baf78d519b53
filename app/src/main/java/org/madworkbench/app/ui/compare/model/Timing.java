package org.madworkbench.app.ui.compare.model;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.madworkbench.kernels.engine.EngineRequest;
import org.madworkbench.mad.MadResult;
import org.madworkbench.mad.Stage;

/**
 * How long each stage of one whole pair took, and on what.
 *
 * @param first whether it is this engine's first, whose time includes planning and warming up
 */
public record Timing(String label, boolean first, Map<Stage, Duration> stages) {
  static Timing of(EngineRequest request, MadResult result, List<Timing> earlier) {
    StringBuilder label = new StringBuilder(result.engine());
    request.variant().ifPresent(variant -> label.append(" · ").append(variant));
    request.device().ifPresent(device -> label.append(" · device ").append(device));
    boolean first = earlier.stream().noneMatch(timing -> timing.label.contentEquals(label));
    return new Timing(label.toString(), first, result.timings());
  }
}
