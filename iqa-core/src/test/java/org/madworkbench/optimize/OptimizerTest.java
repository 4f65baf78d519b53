package org.madworkbench.optimize;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.madworkbench.testing.Fixtures.input;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.dataset.pairs.FolderListing;
import org.madworkbench.image.Credits;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Pictures;
import org.madworkbench.image.PngWriting;
import org.madworkbench.io.InputException;
import org.madworkbench.io.OutputException;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Verdict;
import org.madworkbench.optimize.Optimized.Status;
import org.madworkbench.score.Score;
import org.madworkbench.score.Scorer;
import org.madworkbench.sweep.Codecs;
import org.madworkbench.sweep.Goal;
import org.madworkbench.sweep.Target;
import org.madworkbench.table.Cell;
import org.madworkbench.table.JsonRows;
import org.madworkbench.table.Row;
import org.madworkbench.testing.Fixtures;

class OptimizerTest {
  private static final Scorer SCORER = new Scorer();

  @TempDir Path folder;
  private Path site;
  private Path web;

  @BeforeEach
  void makeFolders() throws IOException {
    site = Files.createDirectory(folder.resolve("site"));
    web = folder.resolve("web");
  }

  @Test
  void eachKindOfImageGetsItsSmallestGoodFile() throws IOException {
    add("photos/cup.png", input("ref.png"));
    add("text.png", Fixtures.verdict("red-text.ref.png"));
    add("sky.png", Fixtures.verdict("sky-banding.ref.png"));
    add("hole.png", input("ref-hole.png"));
    add("pan.png", Fixtures.reportedImage("pan.png"));
    add("icon.png", input("small.png"));
    add("cut.png", input("cut.png"));
    add("notes.txt", input("ref.png"));

    Map<String, Optimized> results = run(new Optimizer(SCORER));

    assertThat(written())
        .containsExactlyInAnyOrder(
            "photos/cup.png.webp",
            "text.png.webp",
            "sky.png.webp",
            "hole.png.webp",
            "pan.png",
            "icon.png.webp");
    assertThat(results.get("cut.png").error()).contains("cut.png", "cut off");
    for (String exact : List.of("text.png", "sky.png", "icon.png", "pan.png")) {
      assertThat(results.get(exact).row().get("psnr").plain()).as(exact).isEqualTo("inf");
    }
    assertThat(Pictures.read(web.resolve("hole.png.webp")).hasTransparency()).isTrue();
    Optimized photo = results.get("cup.png");
    Score onDisk = SCORER.score(photo.source(), photo.file().orElseThrow());
    assertThat(onDisk.value(Metrics.DAMAGE)).isBetween(0.9, 1.0);
    assertThat(photo.row().get("damage")).isEqualTo(new Cell.Real(onDisk.value(Metrics.DAMAGE)));
    assertThat(photo.bytes()).isEqualTo(Files.size(photo.file().orElseThrow()));
  }

  @Test
  void whenNothingSmallerWillDoTheOriginalIsKeptUnlessBrowsersCannotShowIt() throws IOException {
    add("a.jpg", Fixtures.located("photo.jpg"));
    add("b.tif", Fixtures.located("photo.tif"));

    Map<String, Optimized> results =
        run(new Optimizer(SCORER, Goal.of(Target.parse("psnr=90")), List.of(Codecs.JPEG)));

    assertThat(written()).containsExactlyInAnyOrder("a.jpg", "b.tif.png");
    assertThat(results.get("a.jpg").row().get("notes").plain()).startsWith("original kept");
    for (String name : written()) {
      assertThat(new String(Files.readAllBytes(web.resolve(name)), UTF_8))
          .contains("© Example Studio")
          .doesNotContain("Secretville");
    }
  }

  @Test
  void anAnimationThatBrowsersCannotShowStaysAnimated() {
    Picture animation = Pictures.read(Fixtures.reportedImage("pan-lossless.webp"));

    Picture copy = Pictures.decode(PngWriting.animation(animation, Credits.NONE), "copy");

    assertThat(copy.isAnimated()).isTrue();
    assertThat(SCORER.score(animation, copy).value(Metrics.PSNR)).isInfinite();
  }

  @Test
  void aSecondRunRedoesOnlyWhatChanged() throws IOException {
    add("same.png", input("ref-gray.png"));
    add("edited.png", input("ref-gray.png"));
    add("lost.png", input("ref-gray.png"));
    Row first = run(quick()).get("same.png").row();
    add("edited.png", input("dst-gray.png"));
    Files.delete(web.resolve("lost.png.jpg"));

    Map<String, Optimized> second = run(quick());

    assertThat(second.get("same.png").status()).isEqualTo(Status.UNCHANGED);
    assertThat(JsonRows.object(first.columns(), second.get("same.png").row()))
        .isEqualTo(JsonRows.object(first.columns(), first));
    assertThat(second.get("edited.png").status()).isEqualTo(Status.WRITTEN);
    assertThat(second.get("lost.png").status()).isEqualTo(Status.WRITTEN);

    run(new Optimizer(SCORER, Goal.of(Target.of(Verdict.STRONG)), List.of(Codecs.WEBP)));
    assertThat(written())
        .containsExactlyInAnyOrder("same.png.webp", "edited.png.webp", "lost.png.webp");
    assertThat(web.resolve(Ledger.NAME)).content().doesNotContain(folder.toString());
  }

  @Test
  void filesOfOthersAreNeitherReplacedNorRemoved() throws IOException {
    add("a.png", input("ref-gray.png"));
    add("b.png", input("ref-gray.png"));
    Files.createDirectory(web);
    Path theirs = Files.writeString(web.resolve("a.png.jpg"), "theirs");
    assertThat(run(quick()).get("a.png").error()).contains("a.png.jpg", "did not write");
    Path retouched = Files.writeString(web.resolve("b.png.jpg"), "retouched");

    assertThat(run(quick()).get("b.png").status()).isEqualTo(Status.FAILED);
    run(new Optimizer(SCORER, Goal.of(Target.of(Verdict.STRONG)), List.of(Codecs.WEBP)));

    assertThat(theirs).hasContent("theirs");
    assertThat(retouched).hasContent("retouched");
  }

  @Test
  void noOutputTakesThePlaceOrTheNameOfASource() throws IOException {
    add("a.png", input("ref-gray.png"));
    add("a.png.jpg", input("dst.jpg"));
    web = site.resolve("out");
    run(quick());
    assertThat(run(quick())).containsOnlyKeys("a.png", "a.png.jpg");
    assertThat(Pictures.read(web.resolve("a.png.jpg")).isGray()).isFalse();

    Path earlierOutput = web.resolve("a.png.jpg");
    byte[] before = Files.readAllBytes(earlierOutput);
    new Optimizer(SCORER, Goal.of(Target.of(Verdict.SEVERE)), Codecs.FOR_THE_WEB)
        .run(List.of(earlierOutput), web);
    assertThat(earlierOutput).hasBinaryContent(before);

    assertThatThrownBy(() -> quick().run(List.of(site), site)).isInstanceOf(InputException.class);
    assertThat(
            quick()
                .run(List.of(site.resolve("a.png"), web.resolve("a.png")), folder.resolve("other"))
                .get(1)
                .error())
        .contains("same name");
  }

  @Test
  void aRunThatIsCutOffAnywhereIsFinishedByTheNext() throws IOException {
    add("a.png", input("ref-gray.png"));
    run(quick());
    // As if it had been killed after writing the file, amid the line that tells of it.
    String ledger = Files.readString(web.resolve(Ledger.NAME));
    Files.writeString(web.resolve(Ledger.NAME), ledger.substring(0, ledger.indexOf('\n') + 30));
    add("a.png", input("dst-gray.png"));

    assertThat(run(quick()).get("a.png").status()).isEqualTo(Status.WRITTEN);
    assertThat(run(quick()).get("a.png").status()).isEqualTo(Status.UNCHANGED);
  }

  @Test
  void aSecondRunAtTheSameTimeIsRefused() throws IOException {
    add("a.png", input("ref-gray.png"));
    try (Ledger unused = Ledger.open(web)) {
      assertThatThrownBy(() -> run(quick()))
          .isInstanceOf(OutputException.class)
          .hasMessageContaining("another run");
    }
  }

  private static Optimizer quick() {
    return new Optimizer(SCORER, Goal.of(Target.of(Verdict.NOTICEABLE)), List.of(Codecs.JPEG));
  }

  private void add(String name, Path content) throws IOException {
    Files.createDirectories(site.resolve(name).getParent());
    Files.copy(content, site.resolve(name), StandardCopyOption.REPLACE_EXISTING);
  }

  private Map<String, Optimized> run(Optimizer optimizer) {
    return optimizer.run(List.of(site), web).stream()
        .collect(
            Collectors.toMap(result -> result.source().getFileName().toString(), result -> result));
  }

  private List<String> written() {
    return FolderListing.files(web);
  }
}
