package org.madworkbench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.madworkbench.app.cli.Outcome.iqa;
import static org.madworkbench.testing.Fixtures.input;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.io.OutsideProgram;
import org.madworkbench.score.Scorer;
import org.madworkbench.sweep.Sweep;
import org.madworkbench.testing.Fixtures;
import org.madworkbench.testing.Prerequisites;

class SweepCommandTest {
  private static final Path REFERENCE = input("ref.png");

  @TempDir Path folder;

  @Test
  void theSavedFileIsTheSmallestThatMeetsTheTarget() throws IOException {
    Outcome outcome =
        iqa("sweep", REFERENCE, "--target", "mad=20", "--output", folder, "--format", "csv");
    assertThat(outcome.exitCode()).isZero();
    List<Map<String, String>> chosen =
        outcome.rows().stream().filter(row -> row.get("chosen").equals("true")).toList();
    assertThat(chosen).hasSize(1);
    Path saved = Path.of(chosen.get(0).get("distorted"));
    long bytes = Files.size(saved);

    assertThat(folder.toFile().listFiles()).containsExactly(saved.toFile());
    assertThat(mad(iqa("compare", REFERENCE, saved, "--format", "csv").rows().get(0)))
        .isLessThanOrEqualTo(20)
        .isCloseTo(mad(chosen.get(0)), within(2e-3));
    assertThat(outcome.rows())
        .filteredOn(row -> Long.parseLong(row.get("bytes")) < bytes)
        .isNotEmpty()
        .allMatch(row -> mad(row) > 20);
  }

  @Test
  void anUnreachableTargetSaysSoAndSavesNothing() {
    Outcome outcome =
        iqa(
            "sweep",
            REFERENCE,
            "--codec=jpeg",
            "--metrics=psnr",
            "--target=psnr=90",
            "--output",
            folder);
    assertThat(outcome.exitCode()).isEqualTo(ExitCode.CONDITION_HELD);
    assertThat(outcome.err()).contains("no file reaches PSNR 90 or higher", "the closest is");
    assertThat(outcome.out()).contains("JPEG", "PSNR: higher is better");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aDrawingIsSavedLosslessAndASmallOriginalAsItIs() {
    assertThat(
            iqa(
                    "sweep",
                    Fixtures.verdict("red-text.ref.png"),
                    "--target=damage=imperceptible",
                    "--output",
                    folder)
                .out())
        .contains("red-text.ref-lossless.webp");
    assertThat(iqa("sweep", input("dst.jpg"), "--target=psnr=90", "--output", folder).out())
        .contains("nothing smaller meets the target");
    assertThat(folder.resolve("dst.jpg")).hasSameBinaryContentAs(input("dst.jpg"));
  }

  @Test
  void aCorpusGivesRatesAPlotAndTimesAndSurvivesABadImage() throws IOException {
    Path corpus = Files.createDirectory(folder.resolve("corpus"));
    Files.copy(REFERENCE, corpus.resolve("a; $(b).png"));
    Files.copy(input("ref-gray.png"), corpus.resolve("c.png"));
    Files.copy(input("cut.png"), corpus.resolve("cut.png"));
    Prerequisites.require(new OutsideProgram("cwebp", "webp").isInstalled(), "cwebp");
    Path plot = folder.resolve("curves.svg");
    Path scores = folder.resolve("scores.csv");

    Outcome outcome =
        iqa(
            "sweep",
            corpus,
            "--quality=20,50,80",
            "--metrics=psnr",
            "--encoder=fast.webp=cwebp -m 0 -q {quality} {input} -o {output}",
            "--bd-rate=webp",
            "--plot",
            plot,
            "--scores",
            scores,
            "--format=csv");

    assertThat(outcome.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(outcome.rows())
        .map(row -> Path.of(row.get("image")).getFileName().toString())
        .containsExactly("all", "a; $(b).png", "c.png", "cut.png");
    assertThat(outcome.rows().get(3)).containsEntry("bd_rate", "");
    double[] rates =
        outcome.rows().stream()
            .limit(3)
            .mapToDouble(row -> Double.parseDouble(row.get("bd_rate")))
            .toArray();
    assertThat(rates[0]).isPositive().isCloseTo((rates[1] + rates[2]) / 2, within(1e-6));
    assertThat(plot).content().contains("<svg", ">fast<", ">webp<", "mean of 2 images");
    assertThat(Files.readAllLines(scores))
        .hasSize(1 + 2 * 2 * 3 + 1)
        .element(1)
        .asString()
        .matches(".*,[0-9]+\\.[0-9]+");
  }

  @Test
  void withNoTargetEveryFileIsSavedBesideAnUntouchedOriginal() throws IOException {
    Path original = Files.copy(input("dst.jpg"), folder.resolve("photo.jpg"));
    Outcome outcome = iqa("sweep", original, "--codec=jpg", "--metrics=psnr", "--output", folder);
    assertThat(outcome.exitCode()).isZero();
    assertThat(folder.toFile().list())
        .hasSize(1 + Sweep.QUALITIES.size())
        .contains("photo-q50.jpg");
    assertThat(original).hasSameBinaryContentAs(input("dst.jpg"));
  }

  @Test
  void transparencyIsKeptUnlessJpegIsAskedFor() {
    Outcome usual = iqa("sweep", input("ref-hole.png"), "--metrics=psnr", "--format=csv");
    assertThat(usual.rows()).map(row -> row.get("codec")).containsOnly("webp");
    assertThat(usual.err()).contains("leaving out jpeg");

    Outcome asked =
        iqa("sweep", input("ref-hole.png"), "--metrics=psnr", "--format=csv", "--codec=jpeg");
    assertThat(asked.rows()).map(row -> row.get("codec")).containsOnly("jpeg");
    assertThat(asked.err()).contains("lose the transparency");
  }

  @Test
  void theScoresSurviveAFailureToSave() throws IOException {
    Path blocked = Files.createFile(folder.resolve("file"));
    Outcome outcome =
        iqa("sweep", REFERENCE, "--metrics=psnr", "--target=psnr=30", "--output", blocked);
    assertThat(outcome.exitCode()).isEqualTo(ExitCode.DEVICE_OR_OUTPUT);
    assertThat(outcome.out()).contains("WebP").doesNotContain("Saved");
  }

  @Test
  void aBadOriginalIsOneLine() {
    iqa("sweep", input("small.png"), "--target=mad=20")
        .assertRefused(ExitCode.BAD_INPUT, "small.png", "34x34");
  }

  @Test
  void aMetricThatIsBlindToTheDamageDoesNotChooseAlone() {
    Path night = Fixtures.verdict("night.ref.png");

    Outcome guarded =
        iqa(
            "sweep",
            night,
            "--codec=webp",
            "--metrics=mad",
            "--target=mad=0",
            "--output",
            folder,
            "--format=csv");
    Outcome lifted =
        iqa(
            "sweep",
            night,
            "--codec=webp",
            "--target=mad=0",
            "--target=damage=severe",
            "--output",
            folder);

    Path saved =
        guarded.rows().stream()
            .filter(row -> row.get("chosen").equals("true"))
            .map(row -> Path.of(row.get("distorted")))
            .findAny()
            .orElseThrow();
    assertThat(new Scorer().score(night, saved).verdict()).isEqualTo("slight");
    assertThat(guarded.err()).contains("passed over", "damage=severe", "slight damage, MAD 0.000");
    assertThat(guarded.out().lines().findFirst().orElseThrow())
        .endsWith("error,codec,quality,chosen,settings,encode_ms");
    assertThat(lifted.out()).contains("-q1.webp", "strong damage");
  }

  @Test
  void aTargetWithNoGradePrintsTheVerdict() {
    Outcome outcome =
        iqa(
            "sweep",
            REFERENCE,
            "--codec=jpeg",
            "--metrics=psnr",
            "--target=psnr=20",
            "--output",
            folder);

    assertThat(outcome.out())
        .containsPattern("Saved .*, severe damage, MAD [0-9.]+, PSNR [0-9.]+ dB");
  }

  private static double mad(Map<String, String> row) {
    return Double.parseDouble(row.get("mad"));
  }
}
