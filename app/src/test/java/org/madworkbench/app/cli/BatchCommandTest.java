package org.madworkbench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.madworkbench.app.cli.Outcome.iqa;
import static org.madworkbench.dataset.SmallImages.text;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.dataset.SmallImages;
import org.madworkbench.testing.Fixtures;

/** {@code iqa batch} and {@code iqa merge}. */
class BatchCommandTest {
  @TempDir Path folder;
  private Path manifest;

  @BeforeEach
  void eightPairs() {
    manifest = SmallImages.manifest(folder, 2, 4);
  }

  private Outcome batch(String output, Object... options) {
    List<Object> line = new ArrayList<>(List.of("batch", "--engine", "java", "--pairs", manifest));
    line.addAll(List.of("--output", folder.resolve(output)));
    line.addAll(List.of(options));
    return iqa(line.toArray());
  }

  private Outcome merge(String output, String... parts) {
    List<Object> line = new ArrayList<>(List.of("merge", "--output", folder.resolve(output)));
    List.of(parts).forEach(part -> line.add(folder.resolve(part)));
    return iqa(line.toArray());
  }

  private void shards(int count, String extension) {
    for (int k = 1; k <= count; k++) {
      assertThat(batch(k + extension, "--shard", k + "/" + count).exitCode()).isZero();
    }
  }

  @Test
  void twoFoldersGiveScoresASummaryAndWhatWasLeftOut() throws IOException {
    SmallImages.write(folder.resolve("dist/stray.png"), 9, 0);
    SmallImages.write(folder.resolve("dist/r0_same.png"), 0, 0);
    Path output = folder.resolve("scores.csv");

    Outcome outcome =
        iqa(
            "batch",
            "--reference",
            folder.resolve("ref"),
            "--distorted",
            folder.resolve("dist"),
            "--output",
            output,
            "--metrics",
            "psnr");

    assertThat(outcome.exitCode()).isZero();
    assertThat(outcome.err()).contains("9 pairs", "stray.png: no reference has this name");
    assertThat(outcome.out()).contains("mean", "median", "95%", "without 1 infinite");
    assertThat(outcome.out().lines().dropWhile(line -> !line.startsWith("worst by psnr")).skip(1))
        .hasSize(5)
        .first()
        .asString()
        .contains("_n4.png");
    assertThat(Files.readAllLines(output))
        .hasSize(10)
        .startsWith("reference,distorted,width,height,bytes,bpp,psnr,engine,version,notes,error");
  }

  @Test
  void colourDamageThatMadCannotSeeIsInTheSummary() throws IOException {
    // Two colours of one luma.
    for (int colour : new int[] {0x808080, 0xe4572e}) {
      BufferedImage image = new BufferedImage(48, 48, BufferedImage.TYPE_INT_RGB);
      Arrays.fill(((DataBufferInt) image.getRaster().getDataBuffer()).getData(), colour);
      ImageIO.write(image, "png", folder.resolve(Integer.toHexString(colour) + ".png").toFile());
    }
    text(manifest, "ref,dist\n808080.png,e4572e.png\n");

    assertThat(batch("scores.csv").out())
        .contains("Verdicts: 1 severe")
        .containsPattern("e4572e.png +severe +butteraugli +[0-9.]+ +0.000 ");
  }

  @Test
  void resumingKeepsTheJobsMetricsAndWhetherTheyWereNamed() throws IOException {
    Files.copy(Fixtures.input("small.png"), folder.resolve("small.png"));
    text(manifest, "ref,dist\nsmall.png,small.png\nref/r0.png,dist/r0_n1.png\n");

    assertThat(batch("named.csv", "--metrics=mad").exitCode()).isEqualTo(ExitCode.BAD_INPUT);
    String named = Files.readString(folder.resolve("named.csv"));
    assertThat(batch("named.csv", "--resume").exitCode()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(folder.resolve("named.csv")).hasContent(named);

    assertThat(batch("usual.csv").exitCode()).isZero();
    assertThat(batch("usual.csv", "--resume").err()).contains("2 of 2 already scored");
    Outcome renamed =
        batch("usual.csv", "--resume", "--metrics=damage,mad,ssimulacra2,butteraugli,psnr,ssim");
    assertThat(renamed.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
  }

  @Test
  void aBadRowIsExitCode3AndTheRestAreWritten() throws IOException {
    text(manifest, Files.readString(manifest) + "ref/r0.png,gone.png\n,dist/r0_n1.png\n");

    Outcome outcome = batch("scores.csv");

    assertThat(outcome.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(outcome.err()).contains("row 9:", "gone.png", "row 10: the row names no image");
    assertThat(Files.readAllLines(folder.resolve("scores.csv"))).hasSize(11);
  }

  @ParameterizedTest
  @CsvSource({
    "scores.txt, --verbose, .csv or .json",
    "scores.csv, --shard=0/2, K runs from 1 to N",
    "scores.csv, --shard=2, not K/N",
    "scores.csv, --dataset=x, name one source",
    "pairs.csv, --overwrite, would replace the input",
  })
  void wrongUsage(String output, String option, String cause) {
    batch(output, option).assertRefused(ExitCode.USAGE, cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {".csv", ".json"})
  void shardsMergeInAnyOrderToTheUnshardedFile(String extension) throws IOException {
    SmallImages.write(folder.resolve("=1+1.png"), 0, 5);
    String formula = "ref/r0.png,=1+1.png,\"@x, \"\"y\"\"\",-1.5\n";
    text(
        manifest,
        Files.readString(manifest).replace("ref/r1.png,dist/r1_n1.png,odd,99.5\n", formula)
            + formula);
    batch("whole" + extension);
    shards(3, extension);

    Outcome outcome =
        merge(
            "merged" + extension,
            "3" + extension,
            "1" + extension,
            "1" + extension + ".job",
            "2" + extension);

    assertThat(outcome.exitCode()).isZero();
    Path merged = folder.resolve("merged" + extension);
    assertThat(merged).hasSameBinaryContentAs(folder.resolve("whole" + extension));
    assertThat(merged)
        .content()
        .contains(extension.equals(".csv") ? ",'=1+1.png," : "\"distorted\":\"=1+1.png\"");
    assertThat(batch("merged" + extension, "--resume").err()).contains("9 of 9 already scored");
    assertThat(merged).hasSameBinaryContentAs(folder.resolve("whole" + extension));
  }

  @Test
  void mergingConvertsBetweenFormatsAndTakesEmptyShards() {
    text(manifest, "ref,dist,id\nref/r0.png,ref/r0.png,007\n");
    batch("whole.csv");
    batch("whole.json");
    shards(2, ".json");

    assertThat(merge("merged.csv", "1.json", "2.json").exitCode()).isZero();
    assertThat(merge("merged.json", "whole.csv").exitCode()).isZero();

    assertThat(folder.resolve("merged.csv")).hasSameBinaryContentAs(folder.resolve("whole.csv"));
    assertThat(folder.resolve("merged.json")).hasSameBinaryContentAs(folder.resolve("whole.json"));
  }

  @Test
  void mergeFindsGapsOverlapsAndUnlikeSettings() throws IOException {
    shards(4, ".csv");
    batch("half.csv", "--shard", "2/2");
    batch("black.csv", "--shard", "4/4", "--background", "black");

    merge("m.csv", "1.csv", "2.csv", "3.csv").assertRefused(3, "gap", "7 to 8 of 8", "shard 4/4");
    merge("m.csv", "1.csv", "4.csv").assertRefused(3, "gap", "shard 2/4, 3/4");
    merge("m.csv", "1.csv", "2.csv", "3.csv", "half.csv").assertRefused(3, "overlap", "half.csv");
    merge("m.csv", "1.csv", "2.csv", "2.csv", "half.csv").assertRefused(3, "overlap", "2.csv");
    merge("m.csv", "1.csv", "2.csv", "3.csv", "black.csv").assertRefused(3, "background");
    merge("3.csv", "1.csv", "2.csv", "half.csv").assertRefused(4, "already exists");
    String second = Files.readString(folder.resolve("2.csv"));
    text(folder.resolve("2.csv"), second.substring(0, second.length() - 3));
    merge("m.csv", "1.csv", "2.csv", "half.csv").assertRefused(3, "1 of its 2 rows", "--resume");
    assertThat(folder.resolve("m.csv")).doesNotExist();
  }

  @Test
  void withoutJobFilesMergeStillFindsOverlapsAndSaysWhatItCannotCheck() throws IOException {
    shards(2, ".csv");
    Files.delete(folder.resolve("1.csv.job"));
    Files.delete(folder.resolve("2.csv.job"));

    merge("m.csv", "1.csv", "2.csv", "1.csv").assertRefused(3, "overlap", "r0_n1.png");
    assertThat(merge("m.csv", "1.csv", "2.csv").err()).contains("no job file", "8 rows");
  }

  @Test
  void mergeChecksWhichRowsEachFileHas() throws IOException {
    shards(2, ".csv");
    Path second = folder.resolve("2.csv");
    List<String> lines = Files.readAllLines(second);

    text(second, Files.readString(folder.resolve("1.csv")));
    merge("m.csv", "1.csv", "2.csv").assertRefused(3, "2.csv: line 2 holds dist/r0_n1.png");
    Files.write(second, Stream.of(0, 1, 2, 3, 3).map(lines::get).toList());
    merge("m.csv", "1.csv", "2.csv").assertRefused(3, "2.csv: it lacks the row of dist/r1_n4.png");
    text(second, String.join("\n", lines).replaceFirst("(\n([^,]*,){6})", "$1" + "7") + "\n");
    merge("m.csv", "1.csv", "2.csv").assertRefused(3, "2.csv: the mad on line 2 is not the one");
    assertThat(folder.resolve("m.csv")).doesNotExist();

    Files.write(second, Stream.of(0, 4, 3, 2, 1).map(lines::get).toList());
    assertThat(merge("sorted.csv", "1.csv", "2.csv").exitCode()).isZero();
    text(second, String.join("\n", lines));
    assertThat(merge("unended.csv", "1.csv", "2.csv").exitCode()).isZero();
  }

  @Test
  void mergeRefusesATornRowWithOrWithoutAJobFile() throws IOException {
    batch("s.csv", "--metrics=psnr");
    Path file = folder.resolve("s.csv");
    String whole = Files.readString(file);
    List<String> torn =
        List.of(
            whole.substring(0, whole.length() - 2),
            whole.substring(0, whole.lastIndexOf(',')) + "\n");

    for (String content : torn) {
      text(file, content);
      merge("m.csv", "s.csv").assertRefused(3, "7 of its 8 rows");
    }
    Files.delete(folder.resolve("s.csv.job"));
    for (String content : torn) {
      text(file, content);
      merge("m.csv", "s.csv").assertRefused(3, "s.csv: line 9", "cut off");
    }
  }

  @Test
  void evaluateSaysHowMuchOfAJobItHasAndLeavesOutATornRow() throws IOException {
    shards(2, ".csv");
    Path first = folder.resolve("1.csv");
    Path second = folder.resolve("2.csv");
    assertThat(iqa("evaluate", first, second).err()).doesNotContain("unfinished", "scale");
    assertThat(iqa("evaluate", first, first).err()).contains("unfinished", "4 of its 8 pairs");

    String whole = Files.readString(second);
    text(second, whole.substring(0, whole.length() - 9));
    Outcome outcome = iqa("evaluate", first, second, "--format=csv");

    assertThat(outcome.err()).contains("line 5, which is cut off", "7 of its 8 pairs");
    assertThat(outcome.rows()).isNotEmpty().allMatch(row -> row.get("count").equals("7"));
  }

  @Test
  void theJobFileAloneKeepsItsMetricsAndNotesButBarsNoOtherJob() throws IOException {
    Files.copy(Fixtures.input("small.png"), folder.resolve("small.png"));
    text(manifest, "ref,dist\nsmall.png,small.png\n");
    Path file = folder.resolve("s.csv");
    batch("s.csv", "--metrics=all");
    String whole = Files.readString(file);

    Files.delete(file);
    assertThat(batch("s.csv", "--resume").err())
        .contains("1 of 1 already scored", "note: small.png: too small");
    assertThat(file).hasContent(whole);

    Files.delete(file);
    assertThat(batch("s.csv", "--resume", "--metrics=psnr").exitCode()).isZero();
    assertThat(file).content().contains(",bpp,psnr,engine,");
  }
}
