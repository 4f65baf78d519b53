package org.madworkbench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.madworkbench.app.cli.Outcome.iqa;
import static org.madworkbench.app.cli.Outcome.sample;
import static org.madworkbench.testing.Fixtures.conformance;
import static org.madworkbench.testing.Fixtures.input;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.metric.Verdict;
import org.madworkbench.testing.Fixtures;

class CompareCommandTest {
  private static final Path REFERENCE = input("ref.png");
  private static final Path DISTORTED = input("dst.jpg");

  @TempDir Path folder;

  @Test
  void textExplainsTheScore() {
    Outcome outcome = iqa("compare", conformance("camera.png"), conformance("camera.jpeg30.png"));
    assertThat(outcome.exitCode()).isZero();
    assertThat(outcome.err()).isEmpty();
    assertThat(outcome.out())
        .contains(
            """
            Verdict       noticeable (decided by SSIMULACRA2)

            Damage              2.23      lower is better
            MAD                35.455     lower is better
              detection       654.5       weight 0.48
              appearance        2.399     weight 0.52
            SSIMULACRA2        50.59      higher is better
            Butteraugli         1.971     lower is better
              max               5.222
            PSNR               31.26 dB   higher is better
            """);
  }

  @Test
  void csvHasTheAgreedColumnsAndTheAuthorsValues() throws IOException {
    Path distorted = conformance("chelsea.jpeg20.png");
    Outcome outcome =
        iqa(
            "compare",
            conformance("chelsea.png"),
            distorted,
            "--format=csv",
            "--metrics=all",
            "--engine=java");
    // These columns are a promise to users, so a new metric may only follow them.
    assertThat(outcome.out())
        .startsWith(
            "reference,distorted,width,height,bytes,bpp,mad,mad_detection,mad_appearance,psnr,ssim,"
                + "ms_ssim,gmsd,delta_e,engine,version,notes,error,"
                + "damage,verdict,ssimulacra2,butteraugli,butteraugli_max");
    Map<String, String> row = outcome.rows().get(0);
    assertThat(Double.parseDouble(row.get("mad"))).isCloseTo(26.4569077, within(1e-6));
    assertThat(Double.parseDouble(row.get("bpp")))
        .isCloseTo(8.0 * Files.size(distorted) / (451 * 300), within(1e-9));
    assertThat(row)
        .containsEntry("width", "451")
        .containsEntry("engine", "java")
        .containsEntry("error", "");
  }

  @Test
  void jsonIsAnArrayEvenForOnePairAndSpellsOutInfinity() {
    assertThat(iqa("compare", REFERENCE, REFERENCE, "--format", "json").out())
        .startsWith("[\n{\"reference\":")
        .contains("\"mad\":0,", "\"psnr\":\"inf\",\"ssim\":1,")
        .endsWith("}\n]\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "csv", "json"})
  void colourDamageIsShownInEveryFormatAloneAndInAList(String format) {
    Path reference = sample("chelsea.png");
    Path gray = sample("chelsea-gray.png");
    for (Outcome outcome :
        new Outcome[] {
          iqa("compare", reference, gray, "--format", format),
          iqa("compare", reference, sample("chelsea-q50.webp"), gray, "--format", format)
        }) {
      assertThat(outcome.out()).containsOnlyOnce("strong").doesNotContain("imperceptible");
    }
  }

  @Test
  void aVerdictComesWithItsGroundsAndMadAndOnlyFromDamage() {
    Path reference = Fixtures.verdict("digit.ref.png");
    Path distorted = Fixtures.verdict("digit.png");
    String grounds = "severe (decided by Butteraugli, in 16x24 pixels at 384, 312)";

    Outcome alone =
        iqa("compare", reference, distorted, "--metrics=damage", "--fail-if=damage>slight");

    assertThat(alone.out()).contains(grounds, "22.964");
    assertThat(alone.err()).hasLineCount(1).contains(grounds, "MAD is 22.964");
    assertThat(iqa("compare", reference, distorted, "--metrics=mad").out())
        .contains("22.964")
        .doesNotContain(Stream.of(Verdict.values()).map(Verdict::word).toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"--engine=java", "--metrics=all", "--metrics=damage", "--fail-if=damage>slight"})
  void aMetricThatWasNotNamedIsLeftOutOfASmallImage(String option) {
    Outcome outcome =
        iqa("compare", input("small.png"), input("small.png"), "--format=csv", option);

    assertThat(outcome.exitCode()).isZero();
    assertThat(outcome.rows().get(0))
        .containsEntry("mad", "")
        .containsEntry("verdict", "imperceptible");
    assertThat(outcome.rows().get(0).get("notes")).contains("MAD needs at least 34x34");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--metrics=mad,psnr",
        "--metrics=all,mad",
        "--fail-if=mad>40",
        "--fail-if=mad_detection>9"
      })
  void aNamedMetricRefusesASmallImage(String option) {
    iqa("compare", input("small.png"), input("small.png"), option)
        .assertRefused(ExitCode.BAD_INPUT, "small.png", "34x34");
  }

  @Test
  void mapsIncludeButterauglis() {
    iqa("compare", REFERENCE, DISTORTED, "--maps", folder);

    assertThat(folder.toFile().list())
        .hasSize(6)
        .contains("dst.jpg.butteraugli.png", "dst.jpg.butteraugli.pfm");
  }

  @ParameterizedTest
  @CsvSource({
    "ref.png, missing.png, missing.png, no such file",
    "missing.png, ref.png, missing.png, no such file",
    "ref.png, narrower.png, narrower.png, ref.png"
  })
  void aBadInputIsOneLine(String reference, String distorted, String name, String cause) {
    iqa("compare", input(reference), input(distorted), "--format", "json")
        .assertRefused(ExitCode.BAD_INPUT, name, cause);
  }

  @Test
  void oneBadFileDoesNotCostTheOthers() {
    Outcome outcome =
        iqa(
            "compare",
            REFERENCE,
            DISTORTED,
            input("cut.png"),
            REFERENCE,
            "--format=csv",
            "--fail-if=mad>1");
    assertThat(outcome.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(outcome.rows())
        .map(row -> row.get("mad").isEmpty())
        .containsExactly(false, true, false);
    assertThat(outcome.rows().get(1).get("error")).contains("cut.png");
    assertThat(outcome.err()).contains("cut.png", "dst.jpg fails on mad>1");
  }

  @ParameterizedTest
  @CsvSource({
    "dst.jpg, mad>67, 1",
    "dst.jpg, mad>68, 0",
    "dst.jpg, gmsd > 0.001, 1",
    "dst.jpg, mad_detection<1, 0",
    "ref.png, mad>0, 0",
    "ref.png, mad>=0, 1",
    "ref.png, psnr<100, 0",
    "ref-gray.png, delta_e>5, 1",
    "ref-gray.png, mad>0, 0",
    "ref-gray.png, damage > noticeable, 1",
    "ref.png, damage>imperceptible, 0",
    "ref.png, damage>=imperceptible, 1",
    "ref.png, damage<slight, 1",
    "ref.png, Verdict <= Imperceptible, 1",
    "ref.png, damage<imperceptible, 0",
    "dst.jpg, damage>severe, 0"
  })
  void aConditionSetsTheExitCodeAndBringsItsMetric(String distorted, String condition, int code) {
    Outcome outcome =
        iqa("compare", REFERENCE, input(distorted), "--metrics=psnr", "--fail-if", condition);
    assertThat(outcome.exitCode()).isEqualTo(code);
    assertThat(outcome.out()).contains("PSNR");
    assertThat(outcome.err()).hasLineCount(code);
  }

  @Test
  void aBackgroundChangesTheScoreAndIsNoted() {
    Outcome white = iqa("compare", REFERENCE, input("ref-hole.png"));
    Outcome gray = iqa("compare", REFERENCE, input("ref-hole.png"), "--background", "808080");
    assertThat(white.out()).contains("173.777");
    assertThat(gray.out()).contains("MAD").doesNotContain("173.777");
    assertThat(gray.err()).contains("composited over 808080");
  }

  @Test
  void filesOfOneNameGetSeparateMaps() throws IOException {
    Path twin = Files.copy(REFERENCE, folder.resolve("dst.jpg"));
    Path maps = folder.resolve("new/maps");

    assertThat(
            iqa("compare", REFERENCE, DISTORTED, twin, "--maps", maps, "--metrics=psnr").exitCode())
        .isZero();

    assertThat(maps.toFile().list())
        .hasSize(8)
        .contains("dst.jpg.detection.png", "dst.jpg.appearance.pfm", "dst.jpg-2.appearance.png");
    assertThat(
            Files.mismatch(
                maps.resolve("dst.jpg.detection.pfm"), maps.resolve("dst.jpg-2.detection.pfm")))
        .isNotNegative();
  }

  @Test
  void theScoresSurviveAFailureToSaveMaps() throws IOException {
    Outcome outcome =
        iqa("compare", REFERENCE, DISTORTED, "--maps", Files.createFile(folder.resolve("file")));
    assertThat(outcome.exitCode()).isEqualTo(ExitCode.DEVICE_OR_OUTPUT);
    assertThat(outcome.out()).contains("67.463");
    assertThat(outcome.err()).hasLineCount(1).contains("cannot write");
  }
}
