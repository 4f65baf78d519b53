package org.madworkbench.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.madworkbench.app.Main;

class GuiCommandTest {
  @Test
  void aBadBackgroundIsRefusedBeforeTheWindowOpens() {
    Outcome outcome = Outcome.iqa("gui", "--background", "mauve");

    assertThat(outcome.exitCode()).isEqualTo(ExitCode.USAGE);
    assertThat(outcome.err()).contains("--background: 'mauve' is not a colour");
  }

  @Test
  void withoutADisplayItPointsToCompare() throws Exception {
    Process iqa =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.awt.headless=true",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName())
            .start();

    String error = new String(iqa.getErrorStream().readAllBytes(), UTF_8);

    assertThat(iqa.waitFor()).isEqualTo(ExitCode.DEVICE_OR_OUTPUT);
    assertThat(error).contains("no display", "iqa compare").doesNotContain("Exception");
  }
}
