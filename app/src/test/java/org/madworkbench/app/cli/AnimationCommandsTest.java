package org.madworkbench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.madworkbench.app.cli.Outcome.iqa;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.image.ApngWriter;
import org.madworkbench.testing.Fixtures;

class AnimationCommandsTest {
  private static final Path ORIGINAL = Fixtures.reportedImage("pan.png");
  private static final Path RUINED = Fixtures.reportedImage("pan-one-frame-ruined.webp");
  private static final Path LOSSLESS = Fixtures.reportedImage("pan-lossless.webp");

  @TempDir Path folder;

  private static void assertRuinedThenLossless(List<Map<String, String>> rows) {
    assertThat(Double.parseDouble(rows.get(0).get("psnr"))).isBetween(18.43, 18.45);
    assertThat(rows.get(0).get("notes")).contains("frame 3 of 4");
    assertThat(rows.get(1).get("psnr")).isEqualTo("inf");
  }

  @Test
  void compareFailsOnOneRuinedFrame() {
    Outcome outcome =
        iqa(
            "compare",
            ORIGINAL,
            RUINED,
            LOSSLESS,
            "--engine=java",
            "--format=csv",
            "--fail-if",
            "damage > slight");

    assertThat(outcome.exitCode()).isEqualTo(ExitCode.CONDITION_HELD);
    assertRuinedThenLossless(outcome.rows());
  }

  @Test
  void batchScoresEveryFrame() throws IOException {
    Path manifest =
        Files.writeString(
            folder.resolve("pairs.csv"),
            "reference,distorted\n%s,%s\n%s,%s\n".formatted(ORIGINAL, RUINED, ORIGINAL, LOSSLESS));
    Path scores = folder.resolve("scores.csv");

    assertThat(
            iqa("batch", "--pairs", manifest, "--output", scores, "--metrics=psnr", "--engine=java")
                .exitCode())
        .isZero();

    assertRuinedThenLossless(new Outcome(0, Files.readString(scores), "").rows());
  }

  @Test
  void sweepRefusesAnAnimation() {
    iqa("sweep", ORIGINAL, "--engine=java")
        .assertRefused(ExitCode.BAD_INPUT, "pan.png", "animation");
  }

  /** Each side's frames take 118 MB. */
  @Test
  void aLongAnimationNeedsTheMemoryOfAFewFrames() throws Exception {
    ApngWriter writer = new ApngWriter();
    for (int i = 0; i < 150; i++) {
      writer.add(ApngWriter.flat(512, 512, 0xFF000000 | i), 40);
    }
    Path file = Files.write(folder.resolve("long.png"), writer.bytes());

    Outcome outcome =
        Outcome.iqaIn(
            folder, List.of("-Xmx48m"), "compare", file, file, "--metrics=psnr", "--engine=java");

    assertThat(outcome.err()).contains("of 150");
    assertThat(outcome.exitCode()).isZero();
  }
}
