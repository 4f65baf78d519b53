package org.madworkbench.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.madworkbench.app.cli.Outcome.iqa;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.dataset.SmallImages;
import org.madworkbench.dataset.scorefile.ScoreFile;
import org.madworkbench.dataset.sheet.Sheet;
import org.xml.sax.InputSource;

/** {@code --fail-if}, {@code --junit}, {@code --maps} and {@code --report}. */
class BatchGateTest {
  private static final String GATE = "--fail-if=psnr<30";

  @TempDir Path folder;

  @BeforeEach
  void twoGoodPairs() {
    for (String name : List.of("a", "b&c")) {
      SmallImages.write(folder.resolve("ref/" + name + ".png"), 1, 0);
      SmallImages.write(folder.resolve("dist/" + name + ".png"), 1, 1);
    }
  }

  private Outcome batchInto(String output, Object... options) {
    List<Object> line =
        new ArrayList<>(
            List.of(
                "batch",
                "--metrics",
                "psnr",
                "--resume",
                "--engine",
                "vector",
                "--output",
                folder.resolve(output),
                "--reference",
                folder.resolve("ref"),
                "--distorted",
                folder.resolve("dist")));
    line.addAll(List.of(options));
    return iqa(line.toArray());
  }

  private Outcome batch(Object... options) {
    return batchInto("scores.csv", options);
  }

  private List<String> errors(String file) {
    Sheet sheet = ScoreFile.read(folder.resolve(file)).sheet();
    return sheet.cells(sheet.columns().indexOf("error"));
  }

  private String junit(String query) throws Exception {
    return XPathFactory.newInstance()
        .newXPath()
        .evaluate(query, new InputSource(folder.resolve("j.xml").toUri().toString()));
  }

  @Test
  void aResumedRunJudgesTheRowsThatItKept() throws Exception {
    assertThat(batch(GATE).exitCode()).isZero();
    SmallImages.write(folder.resolve("dist/b&c.png"), 1, 20);
    assertThat(batch().exitCode()).isZero();
    Outcome outcome =
        batch(GATE, "--junit", folder.resolve("j.xml"), "--report", folder.resolve("r.html"));
    assertThat(outcome.exitCode()).isEqualTo(1);
    assertThat(outcome.err()).contains("b&c.png fails on psnr<30");
    assertThat(junit("concat(/testsuite/@tests, ' ', /testsuite/@failures)")).isEqualTo("2 1");
    assertThat(junit("//testcase[failure]/@name")).endsWith("b&c.png");
    assertThat(folder.resolve("r.html")).content(UTF_8).contains("1 of 2 pairs failed", "base64,");
  }

  @Test
  void anImageWithNoPartnerOnEitherSideIsAnErrorUntilItHasOne() throws Exception {
    SmallImages.write(folder.resolve("ref/lost.png"), 1, 0);
    SmallImages.write(folder.resolve("dist/stray.png"), 1, 0);
    assertThat(batch().exitCode()).isZero();
    assertThat(batch(GATE, "--junit", folder.resolve("j.xml")).exitCode()).isEqualTo(3);
    assertThat(errors("scores.csv"))
        .hasSize(4)
        .anyMatch(e -> e.contains("lost.png"))
        .anyMatch(e -> e.contains("stray.png"));
    assertThat(junit("count(//error)")).isEqualTo("2");
    assertThat(batch(GATE).exitCode()).isEqualTo(3);
    assertThat(batch().exitCode()).isZero();
    assertThat(errors("scores.csv")).containsExactly("", "");
    assertThat(batch(GATE).exitCode()).isEqualTo(3);

    SmallImages.write(folder.resolve("dist/lost.png"), 1, 1);
    SmallImages.write(folder.resolve("ref/stray.png"), 1, 1);
    assertThat(batch(GATE).exitCode()).isZero();
    assertThat(errors("scores.csv")).containsExactly("", "", "", "");
  }

  @Test
  void anImageThatVanishesAfterItWasScoredNoLongerPasses() throws IOException {
    assertThat(batch(GATE).exitCode()).isZero();
    Files.delete(folder.resolve("dist/a.png"));
    Outcome outcome = batch(GATE);
    assertThat(outcome.exitCode()).as(outcome.err()).isEqualTo(3);
    assertThat(errors("scores.csv")).hasSize(2).anyMatch(error -> error.contains("a.png"));
    SmallImages.write(folder.resolve("dist/a.png"), 1, 1);
    assertThat(batch(GATE).exitCode()).isZero();
    assertThat(errors("scores.csv")).containsExactly("", "");
  }

  @Test
  void noImageAtAllIsNoPassAndLeavesNoEarlierResults() throws Exception {
    Object[] options = {
      GATE, "--junit", folder.resolve("j.xml"), "--report", folder.resolve("r.html")
    };
    assertThat(batch(options).exitCode()).isZero();
    Files.delete(folder.resolve("dist/a.png"));
    Files.delete(folder.resolve("dist/b&c.png"));
    assertThat(batch(options).exitCode()).isEqualTo(3);
    assertThat(junit("count(//error)")).isEqualTo("2");
    Files.delete(folder.resolve("dist"));
    assertThat(batch(options).exitCode()).isEqualTo(3);
    assertThat(junit("count(//error)")).isEqualTo("1");
    assertThat(folder.resolve("r.html")).content(UTF_8).contains("Nothing was scored");
  }

  @Test
  void anImageInAFormatThatCannotBeReadIsNoPassButANoteIs() {
    SmallImages.text(folder.resolve("ref/readme.txt"), "");
    assertThat(batch(GATE).exitCode()).isZero();
    SmallImages.text(folder.resolve("ref/logo.svg"), "<svg/>");
    assertThat(batch(GATE).exitCode()).isEqualTo(3);
  }

  @Test
  void mapsAreRefusedWhereTheNextRunWouldScoreThem() {
    batch("--maps", folder.resolve("dist/maps")).assertRefused(2, "--maps is inside");
  }

  @Test
  void aReportDoesNotTellWhereOnTheDiskItsImagesWere() {
    Path manifest =
        SmallImages.text(
            folder.resolve("p.csv"),
            "reference,distorted\nref/a.png,dist/gone.png\nref/a.png,dist/a.png\nref/a.png,"
                + folder.resolve("dist/b&c.png")
                + "\nref/a.png,"
                + folder.resolve("lost.png"));
    iqa(
        "batch",
        "--pairs",
        manifest,
        "--output",
        folder.resolve("s.csv"),
        "--report",
        folder.resolve("r.html"));
    assertThat(folder.resolve("r.html"))
        .content(UTF_8)
        .contains("gone.png: no such file")
        .doesNotContain(folder.getFileName().toString());
  }

  @Test
  void gatedShardsMergeIntoTheFileOfOneRun() {
    SmallImages.write(folder.resolve("ref/lost.png"), 1, 0);
    batch(GATE);
    batchInto("1.csv", GATE, "--shard", "1/2");
    batchInto("2.csv", GATE, "--shard", "2/2");
    iqa(
        "merge",
        folder.resolve("1.csv"),
        folder.resolve("2.csv"),
        "--output",
        folder.resolve("all.csv"));
    assertThat(folder.resolve("all.csv")).hasSameTextualContentAs(folder.resolve("scores.csv"));
  }

  @Test
  void mapsAreThoseOfCompareAndLostOnesAreMadeAgain() throws IOException {
    Path maps = folder.resolve("maps");
    assertThat(batch("--maps", maps).exitCode()).isZero();
    Files.delete(maps.resolve("a.png.appearance.pfm"));
    assertThat(batch("--maps", maps).exitCode()).isZero();
    iqa(
        "compare",
        folder.resolve("ref/a.png"),
        folder.resolve("dist/a.png"),
        "--engine",
        "vector",
        "--maps",
        folder.resolve("single"));
    assertThat(maps.resolve("a.png.appearance.pfm"))
        .hasSameBinaryContentAs(folder.resolve("single/a.png.appearance.pfm"));
    assertThat(maps.resolve("b&c.png.detection.png")).exists();
  }

  @Test
  void compareAndOptimizeWriteReportsToo() {
    Path page = folder.resolve("r.html");
    iqa(
        "compare",
        folder.resolve("ref/a.png"),
        folder.resolve("dist/a.png"),
        folder.resolve("none.png"),
        "--report",
        page);
    assertThat(page).content(UTF_8).contains("1 pair could not be scored", "base64,");
    assertThat(
            iqa(
                    "optimize",
                    folder.resolve("ref"),
                    "--output",
                    folder.resolve("web"),
                    "--report",
                    page)
                .exitCode())
        .isZero();
    assertThat(page).content(UTF_8).contains("b&amp;c.png", "codec", "base64,");
    iqa(
            "compare",
            folder.resolve("ref/a.png"),
            "--report",
            folder.resolve("dist/a.png"),
            folder.resolve("ref/a.png"))
        .assertRefused(2, ".html");
  }
}
