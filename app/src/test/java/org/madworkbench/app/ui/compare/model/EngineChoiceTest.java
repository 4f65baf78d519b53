package org.madworkbench.app.ui.compare.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.app.ui.kit.Settings;
import org.madworkbench.kernels.engine.EngineKind;
import org.madworkbench.kernels.engine.EngineRequest;

class EngineChoiceTest {
  @Test
  void eachChoiceOutlivesARestartAndReplacesTheLast(@TempDir Path folder) {
    Path file = folder.resolve("window.properties");
    for (EngineRequest chosen :
        List.of(
            new EngineRequest(EngineKind.HYBRID, OptionalInt.of(1), Optional.of("simd"), 2),
            new EngineRequest(EngineKind.AUTO, OptionalInt.empty(), Optional.empty(), 2))) {
      Settings settings = new Settings(file);
      new EngineChoice(settings).remember(chosen);
      settings.save();

      assertThat(new EngineChoice(new Settings(file)).remembered(2)).isEqualTo(chosen);
    }
  }
}
