package org.madworkbench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.madworkbench.app.cli.Outcome.iqa;
import static org.madworkbench.testing.Fixtures.input;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OptimizeCommandTest {
  @TempDir Path folder;

  @Test
  void aBadFileIsARowAndTheRestGoOn() throws IOException {
    Outcome outcome =
        iqa(
            "optimize",
            input("cut.png"),
            input("ref-gray.png"),
            "--output",
            folder,
            "--format=csv");

    assertThat(outcome.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(outcome.rows().get(0).get("error")).contains("cut.png", "cut off");
    Map<String, String> row = outcome.rows().get(1);
    assertThat(row)
        .containsEntry("verdict", "imperceptible")
        .containsEntry("original_bytes", Long.toString(Files.size(input("ref-gray.png"))))
        .containsEntry("bytes", Long.toString(Files.size(Path.of(row.get("distorted")))))
        .containsKeys("codec", "quality");
    assertThat(outcome.err())
        .containsPattern("Saved [0-9.]+ kB of [0-9.]+ kB \\(\\d+%\\) in 1 image; 1 failed");
  }

  @Test
  void wrongUsageIsRefusedBeforeAnythingIsWritten() {
    iqa("optimize", input("ref.png"), "--output", folder, "--codec=gif")
        .assertRefused(ExitCode.USAGE, "--codec");
    iqa("optimize", folder, "--output", folder.resolve("web"))
        .assertRefused(ExitCode.BAD_INPUT, "no images");
    assertThat(folder).isEmptyDirectory();
  }
}
