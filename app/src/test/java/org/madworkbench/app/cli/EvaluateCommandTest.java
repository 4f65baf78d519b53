package org.madworkbench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.madworkbench.app.cli.Outcome.iqa;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.dataset.SmallImages;

class EvaluateCommandTest {
  /** Within type b, MAD ranks the pairs backwards. PSNR is right, and mine is a user's own. */
  private static final String SCORES =
      """
      reference,distorted,width,bpp,mad,psnr,mine,type,level,mos
      r.png,d/1.png,64,1.5,10,inf,-6,a,1,6
      r.png,d/2.png,64,1.4,20,40,-5,A,2,5
      r.png,d/3.png,64,1.3,30,35,-4,a,3,4
      r.png,d/4.png,64,1.2,60,30,-3,b,1,3
      r.png,d/5.png,64,1.1,50,25,-2,b,2,2
      r.png,d/6.png,64,1.0,40,20,-1,b,3,1
      """;

  @TempDir Path folder;

  private Path file(String name, String content) {
    return SmallImages.text(folder.resolve(name), content);
  }

  private Outcome evaluate(String scores, Object... more) {
    List<Object> line =
        new ArrayList<>(List.of("evaluate", "--format", "csv", file("s.csv", scores)));
    line.addAll(List.of(more));
    return iqa(line.toArray());
  }

  private static List<String> kendall(Outcome outcome) {
    assertThat(outcome.exitCode()).as(outcome.err()).isZero();
    return outcome.rows().stream()
        .map(r -> String.join(" ", r.get("metric"), r.get("group"), r.get("count"), r.get("krocc")))
        .toList();
  }

  @Test
  void everyMetricOverallAndByGroupWithOneSignEach() {
    Outcome outcome = evaluate(SCORES, "--by", "Type");

    assertThat(outcome.out())
        .startsWith("metric,group,count,srocc,krocc,plcc,rmse,srocc_low,srocc_high\n");
    assertThat(kendall(outcome))
        .containsExactly(
            "mad all 6 0.6",
            "mad a 3 1",
            "mad b 3 -1",
            "psnr all 5 1",
            "psnr a 2 1",
            "psnr b 3 1",
            "mine all 6 1",
            "mine a 3 1",
            "mine b 3 1");
    assertThat(outcome.rows().get(3)).containsEntry("plcc", "").containsEntry("rmse", "");
    assertThat(outcome.err()).contains("psnr (all, a): left out 1 infinite score", "at least 6");
  }

  @Test
  void theMetricToTestAgainstNeedNotBeListedButMustExist() {
    Outcome outcome = evaluate(SCORES, "--metrics", "mine", "--against", "MAD");
    // Spearman's is 1 for mine, and 1 - 6 * 8 / 210 for MAD.
    assertThat(outcome.rows().get(0).get("srocc_difference")).startsWith("0.228571");
    assertThat(outcome.out())
        .isEqualTo(evaluate(SCORES, "--metrics", "mine", "--against", "mad").out());
    evaluate(SCORES, "--against", "lpips").assertRefused(2, "lpips", "mad, psnr, mine");
  }

  @Test
  void filesThatDoNotJoinSayWhy() {
    evaluate(SCORES, file("o.csv", "file,lpips\nd/1.png,1\n"))
        .assertRefused(3, "o.csv", "a column to join it by (distorted)");
    evaluate(SCORES, file("o.csv", "file,mos\nd/1.png,1\n"))
        .assertRefused(3, "o.csv", "(file, mos) names the distorted image");
    evaluate(SCORES, file("o.csv", "distorted,lpips\nd/1.jpg,1\n"))
        .assertRefused(3, "extensions differ, as in d/1.jpg and d/1.png");
    evaluate(SCORES, file("o.csv", "distorted,lpips\ne/1.png,1\n"))
        .assertRefused(3, "different folders, as in e/1.png and d/1.png");
    evaluate(SCORES, file("o.csv", SCORES.replace("d/", "d/x").replace("mine", "yours")))
        .assertRefused(3, "no distorted image in common", "o.csv has yours", "s.csv has mine");
  }

  @Test
  void aDmosThatRisesWithQualityStillAgrees() {
    String kadid = SCORES.replace("mos", "dmos");

    Outcome inferred = evaluate(kadid, "--metrics", "mad");
    Outcome told = evaluate(kadid, "--metrics", "mad", "--higher-rating", "worse");

    assertThat(kendall(inferred)).containsExactly("mad all 6 0.6");
    assertThat(inferred.err()).contains("a higher dmos is better");
    assertThat(kendall(told)).containsExactly("mad all 6 -0.6");
    assertThat(told.err()).contains("mad: runs against the ratings");
  }

  @Test
  void aFileSavedByAGermanSpreadsheetGivesTheSame() {
    String german =
        "\uFEFFVersuch 3\r\n\r\n"
            + SCORES
                .replace(',', ';')
                .replaceAll("([0-9])\\.([0-9])", "$1,$2")
                .replace(";10;", ";10,0;");

    assertThat(evaluate(german).out()).isEqualTo(evaluate(SCORES).out()).isNotEmpty();
  }

  @Test
  void totalsBelowTheTableAreNotPairs() {
    Outcome outcome = evaluate(SCORES + "Mittelwert,,64,1,35,30,-3,,,3.5\n,Total,,,210,,,,,21\n");

    assertThat(outcome.out()).isEqualTo(evaluate(SCORES).out());
    assertThat(outcome.err()).contains("line 8, a total", "line 9, a total");
  }

  @Test
  void shardsAreStackedAndNoRowCountsTwice() {
    List<String> lines = SCORES.lines().toList();
    Path rest = file("rest.csv", lines.get(0) + "\n" + String.join("\n", lines.subList(3, 7)));

    Outcome outcome = evaluate(String.join("\n", lines.subList(0, 4)), rest);

    assertThat(outcome.err()).contains("left out 1 row already read");
    assertThat(outcome.out()).isEqualTo(evaluate(SCORES).out());
  }

  @Test
  void anotherProgramsScoresAreJoinedByName() {
    Path theirs = file("theirs.csv", "dist_img;lpips\n3.PNG;0,3\n1.png;0,1\n2.png;0,2\n9.png;0\n");

    Outcome outcome = evaluate(SCORES, theirs, "--metrics", "lpips");

    assertThat(kendall(outcome)).containsExactly("lpips all 3 1");
    assertThat(outcome.err()).contains("to 3 of the 6 rows");
  }

  @Test
  void aJoinNeverGuessesOrDropsAColumnThatDiffers() {
    Path ratings = file("ratings.csv", "distorted,mos\n1.png,1\n2.png,2\n");
    Path names = file("names.csv", "distorted,x\n1.png,1\n2.png,2\n");

    evaluate(SCORES, ratings).assertRefused(3, "mos", "ratings.csv", "differs");
    evaluate(SCORES.replace("d/2.png", "e/1.png"), names).assertRefused(3, "d/1.png", "e/1.png");
  }

  @Test
  void wordsAmongTheNumbersAndConstantScoresAreReported() {
    Outcome outcome = evaluate("mad,flat,mos\n1,7,3\nabout 2,7,2\n3,7,1\n4,7,n/a\n");

    assertThat(kendall(outcome)).containsExactly("mad all 2 1", "flat all 3 ");
    assertThat(outcome.err())
        .contains("'about 2' on line 3", "1 row with no finite mos", "flat: no correlation");
  }

  @Test
  void whatCannotBeEvaluatedIsRefused() {
    evaluate(SCORES.replace("mos", "opinion")).assertRefused(3, "--rating");
    evaluate(SCORES.replace("mine", "dmos")).assertRefused(3, "dmos or mos");
    evaluate(SCORES, "--by", "codec").assertRefused(3, "no column 'codec'");
    evaluate("dist_img,dmos,var\na.png,1,2\n").assertRefused(3, "no scores");
    assertThat(kendall(evaluate(SCORES.replace("mos", "opinion"), "--rating", "opinion")))
        .hasSize(3);
  }

  @Test
  void thePlotHasAPanelForEachMetric() throws IOException {
    Path plot = folder.resolve("plot.png");

    assertThat(evaluate(SCORES, "--plot", plot).exitCode()).isZero();

    BufferedImage image = ImageIO.read(plot.toFile());
    int panel = image.getWidth() / 3;
    for (int i = 0; i < 3; i++) {
      int[] pixels = image.getRGB(i * panel, 0, panel, image.getHeight(), null, 0, panel);
      assertThat(Arrays.stream(pixels).anyMatch(rgb -> (rgb & 0xff) - (rgb >> 16 & 0xff) > 80))
          .as("blue points in panel " + i)
          .isTrue();
    }
  }

  @Test
  void anotherColumnsCommaMakesNoFractionOfThousands() {
    evaluate(
            "distorted,crop,size,mos\na.jpg,\"0,0\",950,2.0\nb.jpg,\"0,0\",\"1,200\",2.5\n",
            "--metrics=size")
        .assertRefused(3, "s.csv: line 3", "'1,200' in size");
  }

  @Test
  void ratingsOnDifferentScalesAreNotPooled() {
    String csiq = "distorted,mad,dmos\na.png,10,0.1\nb.png,90,0.9\n";
    Path live = file("live.csv", "distorted,mad,dmos\nc.png,20,25\nd.png,80,70\n");
    Path more = file("more.csv", "distorted,mad,dmos\nc.png,20,0.2\nd.png,95,1\n");

    evaluate(csiq, live).assertRefused(3, "s.csv (0.1 to 0.9)", "live.csv (25 to 70)", "scales");
    Outcome pooled = evaluate(csiq, more);
    assertThat(kendall(pooled)).containsExactly("mad all 4 1");
    assertThat(pooled.err()).contains("one scale", "more.csv (0.2 to 1)");
  }

  @Test
  void imagesOfOneNameAreJoinedByTheirFolders() {
    StringBuilder ours = new StringBuilder("distorted,mos\n");
    StringBuilder theirs = new StringBuilder("distorted,lpips\n");
    int clips = 20_000;
    for (int i = 0; i < clips; i++) {
      ours.append(i % 2 == 0 ? "" : "run/").append("clip" + i + "/out.png," + i + "\n");
      int other = clips - 1 - i;
      theirs
          .append(other % 2 == 0 ? "D:\\data\\" : "")
          .append("clip" + other + "\\out.png," + other + "\n");
    }

    assertThat(kendall(evaluate(ours.toString(), file("theirs.csv", theirs.toString()))))
        .containsExactly("lpips all 20000 1");
  }
}
