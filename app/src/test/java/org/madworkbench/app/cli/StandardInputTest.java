package org.madworkbench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.madworkbench.app.cli.Outcome.iqa;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.testing.Fixtures;

class StandardInputTest {
  private static final Path REFERENCE = Fixtures.input("ref.png");
  private static final Path DISTORTED = Fixtures.input("dst.jpg");

  @TempDir Path folder;

  private static Outcome piping(Path file, Object... arguments) throws IOException {
    InputStream before = System.in;
    try (InputStream content = Files.newInputStream(file)) {
      System.setIn(content);
      return iqa(arguments);
    } finally {
      System.setIn(before);
    }
  }

  private static Map<String, String> compare(Path piped, Object... images) throws IOException {
    List<Object> line = new ArrayList<>(List.of("compare", "--metrics=psnr", "--format=csv"));
    line.addAll(List.of(images));
    return piping(piped, line.toArray()).rows().get(0);
  }

  @Test
  void eitherImageScoresAsItsFileDoes() throws IOException {
    Map<String, String> expected = new HashMap<>(compare(REFERENCE, REFERENCE, DISTORTED));
    assertThat(compare(REFERENCE, "-", DISTORTED))
        .containsEntry("reference", "stdin")
        .containsEntry("psnr", expected.get("psnr"));

    expected.put("distorted", "stdin");
    assertThat(compare(DISTORTED, REFERENCE, "-")).isEqualTo(expected);
    assertThat(compare(DISTORTED, REFERENCE, "-", REFERENCE)).isEqualTo(expected);
  }

  @Test
  void refusesEmptyInputAndASecondDash() throws IOException {
    piping(Fixtures.input("empty.png"), "compare", REFERENCE, "-")
        .assertRefused(ExitCode.BAD_INPUT, "stdin", "empty");
    piping(REFERENCE, "compare", "-", "-").assertRefused(2, "only one image");
  }

  @Test
  void sweepNamesItsFileAfterIt() throws IOException {
    Outcome outcome =
        piping(
            REFERENCE,
            "sweep",
            "--codec=jpeg",
            "--metrics=psnr",
            "--engine=java",
            "--output",
            folder,
            "-");

    assertThat(outcome.exitCode()).isZero();
    assertThat(folder.resolve("stdin-q50.jpg")).isNotEmptyFile();
  }
}
