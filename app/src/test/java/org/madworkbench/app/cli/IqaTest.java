package org.madworkbench.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.madworkbench.app.cli.Outcome.iqa;
import static org.madworkbench.testing.Fixtures.input;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.score.Version;

class IqaTest {
  @TempDir Path folder;

  static Set<String> commands() {
    return Iqa.fullParser().getSubcommands().keySet();
  }

  @ParameterizedTest
  @MethodSource("commands")
  void everyCommandIsListedAndHasHelp(String command) {
    assertThat(iqa("--help").out()).contains("  " + command + " ");
    Outcome help = iqa(command, "--help");
    assertThat(help.exitCode()).isZero();
    assertThat(help.out()).contains("iqa " + command);
    assertThat(iqa(command, "-h")).isEqualTo(help);
  }

  @Test
  void printsItsVersion() {
    assertThat(iqa("--version").out().strip()).isEqualTo("MAD Workbench " + Version.NUMBER);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "compre a b | did you mean compare",
        "compare a | DIST",
        "compare a b --formt csv | did you mean --format",
        "compare a b --format xml | xml",
        "compare a b --metrics vmaf | ms_ssim",
        "compare a b --background pink | RRGGBB",
        "compare a b --threads 0 | at least 1",
        "compare a b --engine cuda | cuda",
        "compare a b --fail-if mad | in quotes",
        "compare a b --fail-if mad>4,5 | mad>4,5",
        "compare a b --fail-if vmaf<90 | not a metric",
        "sweep a --codec gif | jxl",
        "sweep a --target 20 | mad=20"
      })
  void wrongUsageIsOneLine(String line, String hint) {
    iqa((Object[]) line.split(" ", -1)).assertRefused(ExitCode.USAGE, hint, "--help");
  }

  @Test
  void onlyVerboseShowsAStackTrace() {
    assertThat(iqa("compare", "a", "b").err()).doesNotContain("\tat ");
    assertThat(iqa("compare", "a", "b", "--verbose").err()).contains("\tat ");
    assertThat(iqa("--verbose", "compare", "a", "b").err()).contains("\tat ");
  }

  @Test
  void aFailedStandardOutputIsReported() {
    OutputStream closedPipe =
        new OutputStream() {
          @Override
          public void write(int value) throws IOException {
            throw new IOException("Broken pipe");
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    String[] line = {"compare", input("ref.png").toString(), input("dst.png").toString()};
    new Outcome(Iqa.run(line, closedPipe, err), "", err.toString(UTF_8))
        .assertRefused(ExitCode.DEVICE_OR_OUTPUT, "standard output", "Broken pipe");
  }

  @Test
  void aSmallHeapIsARefusalWithARemedy() throws Exception {
    ImageIO.write(
        new BufferedImage(2000, 2000, BufferedImage.TYPE_BYTE_GRAY),
        "png",
        folder.resolve("big.png").toFile());
    Outcome.iqaIn(folder, List.of("-Xmx48m"), "compare", "big.png", "big.png", "--engine", "java")
        .assertRefused(ExitCode.BAD_INPUT, "big.png", "2000", "-Xmx");
  }

  @ParameterizedTest
  @ValueSource(strings = {"de-DE", "tr-TR", "ar-EG"})
  void theLocaleChangesNothing(String language) {
    Locale usual = Locale.getDefault();
    for (String format : List.of("TEXT", "CSV", "JSON")) {
      Object[] line = {
        "compare",
        input("ref.png"),
        input("dst.png"),
        input("ref-gray.png"),
        "--format",
        format,
        "--metrics",
        "MAD,SSIM",
        "--background",
        "WHITE",
        "--engine",
        "JAVA",
        "--fail-if",
        "SSIM<0.95"
      };
      Outcome expected = iqa(line);
      assertThat(expected.exitCode()).isEqualTo(ExitCode.CONDITION_HELD);
      Locale.setDefault(Locale.forLanguageTag(language));
      try {
        assertThat(iqa(line)).isEqualTo(expected);
      } finally {
        Locale.setDefault(usual);
      }
    }
  }

  @Test
  void awkwardFileNamesStayFileNames() throws Exception {
    List<String> names =
        List.of(
            "-hills.png",
            "--x=1.png",
            "@list",
            "=1+1.png",
            "a 'b' \"c\",.png",
            "${user.home}",
            "%n%s.png",
            "help");
    for (String name : names) {
      Files.copy(input("dst.png"), folder.resolve(name));
    }
    Files.copy(input("ref.png"), folder.resolve("-ref.png"));
    Files.writeString(folder.resolve("list"), "--version");
    List<String> line = new ArrayList<>(List.of("compare", "--format", "csv", "-ref.png"));
    line.addAll(names);

    Outcome outcome =
        Outcome.iqaIn(folder, List.of("-Duser.language=tr", "-Duser.country=TR"), line.toArray());

    assertThat(outcome.err()).isEmpty();
    assertThat(outcome.rows())
        .allSatisfy(row -> assertThat(row.get("mad")).startsWith("67.46"))
        .map(row -> row.get("distorted"))
        .containsExactly(
            "'-hills.png",
            "'--x=1.png",
            "'@list",
            "'=1+1.png",
            names.get(4),
            names.get(5),
            names.get(6),
            "help");
  }
}
