package org.madworkbench.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.dataset.SmallImages;
import org.madworkbench.gate.Gate;
import org.madworkbench.image.Pictures;
import org.madworkbench.image.Rgb;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.score.Scorer;
import org.madworkbench.table.Row;
import org.madworkbench.testing.Prerequisites;

class ReportTest {
  private static final String MARKUP =
      "</div></script><img src=x onerror=\"document.title='run'\">&amp;";

  @TempDir Path folder;
  private final Scorer scorer = new Scorer().withMetrics(List.of(Metrics.PSNR));

  private String write(Report report) throws IOException {
    report.write(folder.resolve("report.html"));
    return Files.readString(folder.resolve("report.html"));
  }

  private static BufferedImage picture(String page, String description) throws IOException {
    Matcher image =
        Pattern.compile("alt=\"" + description + "\"[^>]*base64,([^\"]+)").matcher(page);
    assertThat(image.find()).isTrue();
    return ImageIO.read(
        new ByteArrayInputStream(Base64.getDecoder().decode(image.group(1).replace("&#61;", "="))));
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }

  /** Opens the page in Chromium, runs {@code script} in it, and returns what that returns. */
  private String inBrowser(String page, String script) throws IOException, InterruptedException {
    Optional<Path> chromium =
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .map(entry -> Path.of(entry, "chromium"))
            .filter(Files::isExecutable)
            .findFirst();
    Prerequisites.require(chromium.isPresent(), "Chromium");
    Path driven =
        Files.writeString(
            folder.resolve("driven.html"),
            page
                + "<script>onload = () => { document.body.textContent = '[[' + (() => {"
                + script
                + "})() + ']]'; }</script>");
    List<String> command =
        new ArrayList<>(
            List.of(
                chromium.orElseThrow().toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--window-size=1400,900",
                "--user-data-dir=" + folder.resolve("profile"),
                "--dump-dom",
                driven.toUri().toString()));
    if (System.getProperty("user.name").equals("root")) {
      command.add(1, "--no-sandbox");
    }
    Path dom = folder.resolve("dom.txt");
    Process browser =
        new ProcessBuilder(command)
            .redirectOutput(dom.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      assertThat(browser.waitFor(2, TimeUnit.MINUTES)).isTrue();
    } finally {
      browser.destroyForcibly();
    }
    Matcher answer = Pattern.compile("\\[\\[(.*)]]</body>").matcher(Files.readString(dom));
    assertThat(answer.find()).as("the script ran to its end").isTrue();
    return answer.group(1);
  }

  @Test
  void thePicturesAreThePixelsThatWereScored() throws IOException {
    Path reference = SmallImages.write(folder.resolve("a.png"), 1, 0);
    BufferedImage veil = new BufferedImage(48, 48, BufferedImage.TYPE_INT_ARGB);
    veil.setRGB(5, 7, 0xFF102030);
    Path distorted = folder.resolve("b.png");
    ImageIO.write(veil, "png", distorted.toFile());
    Scorer overRed = scorer.withBackground(new Rgb(200, 0, 0));
    Report report = new Report("t", overRed, Gate.OPEN);
    report.add(
        ScoreRow.of(reference, distorted, overRed.score(reference, distorted)),
        reference,
        distorted);
    String page = write(report);
    assertThat(pixels(picture(page, "The original")))
        .isEqualTo(pixels(Pictures.read(reference).toBufferedImage()));
    assertThat(pixels(picture(page, "The copy"))).containsOnly(0xFFC80000, 0xFF102030);
    assertThat(picture(page, "The copy").getRGB(5, 7)).isEqualTo(0xFF102030);
    assertThat(page).doesNotContain("http:", "https:", folder.toString());
  }

  @Test
  void imagesThatChangedSinceAreNotShownAsTheScoredOnes() throws IOException {
    Path reference = SmallImages.write(folder.resolve("a.png"), 1, 0);
    Path distorted = SmallImages.write(folder.resolve("b.png"), 1, 5);
    Report report = new Report("t", scorer, Gate.OPEN);
    report.add(
        ScoreRow.of(reference, distorted, scorer.score(reference, distorted)),
        reference,
        distorted);
    SmallImages.write(distorted, 1, 6);
    assertThat(write(report))
        .contains("have changed since they were scored")
        .doesNotContain("base64,");
  }

  @Test
  void theSizeIsBoundedHoweverManyRowsThereAre() throws IOException {
    Path reference = SmallImages.write(folder.resolve("a.png"), 1, 0);
    Path distorted = SmallImages.write(folder.resolve("b.png"), 1, 5);
    Row row =
        ScoreRow.of(reference, distorted, scorer.score(reference, distorted))
            .put("remark", "x".repeat(5000));
    Report report = new Report("t", scorer, Gate.OPEN);
    IntStream.range(0, 20_000).forEach(any -> report.add(row, reference, distorted));
    String page = write(report);
    assertThat(page.length()).isLessThan(6_500_000);
    assertThat(page.split("<article", -1)).hasSize(1 + 12);
    assertThat(page.contains("of 20000 rows")).isTrue();
  }

  @Test
  void tenThousandRowsSortAndFilterInABrowserAndNamesStayText() throws Exception {
    Path reference = SmallImages.write(folder.resolve("a.png"), 1, 0);
    Path distorted = SmallImages.write(folder.resolve("b.png"), 1, 9);
    Report report = new Report(MARKUP, scorer, Gate.OPEN);
    for (int i = 0; i < 10_000; i++) {
      report.add(
          new Row()
              .put("reference", "r")
              .put("distorted", "n" + i)
              .put("psnr", 200.0 - i / 100.0)
              .put(MARKUP, MARKUP));
    }
    report.add(
        ScoreRow.of(reference, distorted, scorer.score(reference, distorted))
            .put("distorted", "<i>worst"),
        reference,
        distorted);
    report.add(
        new Row().put("reference", "r").put("distorted", "lost").put("error", "no such file"));
    String script =
        """
        const cell = (row, column) => document.querySelector('#pairs tbody').rows[row].cells[column].textContent;
        const seen = [cell(0, 0), cell(0, 2), cell(1, 0).length, cell(2, 0), document.querySelectorAll('#pairs tr').length];
        const psnr = [...document.querySelectorAll('#pairs th')].find(title => title.textContent === 'PSNR');
        psnr.click();
        psnr.click();
        seen.push(cell(0, 0));
        const box = document.getElementById('filter');
        box.value = 'N999 onerror';
        box.dispatchEvent(new Event('input'));
        seen.push(document.getElementById('shown').textContent);
        const slider = document.querySelector('.wipe input');
        slider.value = 25;
        slider.dispatchEvent(new Event('input'));
        const before = document.querySelector('.wipe .before');
        seen.push(getComputedStyle(before).clipPath.includes('75%'), before.getBoundingClientRect().width);
        seen.push(document.images.length, document.title.length, document.querySelectorAll('h3 i').length);
        return seen.join('|');
        """;
    assertThat(inBrowser(write(report), script).split("\\|", -1))
        .containsExactly(
            "lost",
            "no such file",
            "8",
            "n9999",
            "101",
            "n0",
            "11 of 10002 shown",
            "true",
            "48",
            "5",
            "" + MARKUP.length(),
            "0");
  }
}
