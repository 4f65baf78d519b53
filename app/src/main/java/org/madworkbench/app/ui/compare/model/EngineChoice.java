package org.madworkbench.app.ui.compare.model;

import java.util.OptionalInt;
import org.madworkbench.app.ui.kit.Settings;
import org.madworkbench.kernels.engine.EngineKind;
import org.madworkbench.kernels.engine.EngineRequest;

/** The engine that the user last chose on the Engine page. */
public record EngineChoice(Settings settings) {
  private static final String ENGINE = "compare.engine";
  private static final String DEVICE = "compare.device";
  private static final String VARIANT = "compare.variant";

  public EngineRequest remembered(int threads) {
    return new EngineRequest(
        settings.get(ENGINE, EngineKind.AUTO),
        settings
            .parse(DEVICE, text -> OptionalInt.of(Integer.parseInt(text.strip())))
            .orElse(OptionalInt.empty()),
        settings.parse(VARIANT, String::strip),
        threads);
  }

  public void remember(EngineRequest request) {
    settings.put(ENGINE, request.kind());
    settings.put(DEVICE, request.device().isPresent() ? request.device().getAsInt() : "");
    settings.put(VARIANT, request.variant().orElse(""));
  }
}
