package org.madworkbench.app.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.madworkbench.app.cli.Outcome.iqa;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.dataset.SmallImages;
import org.madworkbench.dataset.sheet.Names;

/** Sources that are not what they seem. */
class OptimizeSourcesTest {
  @TempDir Path folder;

  private Outcome optimize(String output, String... options) {
    return iqa(
        Stream.concat(
                Stream.of(
                    "optimize", folder, "--output", folder.resolve(output), "--engine", "vector"),
                Stream.of(options))
            .toArray());
  }

  @Test
  void anEarlierOutputIsNotCompressedAgainButAFileBesideItIsASource() {
    SmallImages.write(folder.resolve("a.png"), 1, 3);
    assertThat(optimize("web").exitCode()).isZero();
    SmallImages.write(folder.resolve("web/own.png"), 2, 3);
    assertThat(optimize("second", "--format", "csv").rows())
        .map(row -> Names.fileName(row.get("reference")))
        .containsExactly("a.png", "own.png");
  }

  @Test
  void aKeptOriginalGetsItsTrueExtensionAndLosesACommentThatNamesAPlace() throws IOException {
    String jpeg = Files.readString(Outcome.sample("camera-q10.jpg"), ISO_8859_1);
    int afterJfif = 20;
    String comments = "\u00ff\u00fe\0\u0009Paris 7" + "\u00ff\u00fe\0\u0009(c) Foo";
    Files.writeString(
        folder.resolve("a.tif"), new StringBuilder(jpeg).insert(afterJfif, comments), ISO_8859_1);
    assertThat(optimize("web", "--codec", "png").exitCode()).isZero();
    assertThat(folder.resolve("web/a.tif.jpg"))
        .content(ISO_8859_1)
        .contains("(c) Foo")
        .doesNotContain("Paris");
  }

  @Test
  void aTargetBeyondAnExactCopyIsRefused() {
    optimize("web", "--target", "ssimulacra2=150").assertRefused(2, "not even an exact copy");
  }

  @Test
  void aSweepCountsTheImagesThatItCouldNotRead() {
    SmallImages.text(folder.resolve("bad.png"), "no picture");
    assertThat(iqa("sweep", folder, "--format", "csv").rows())
        .singleElement()
        .satisfies(row -> assertThat(row.get("error")).contains("bad.png"));
    SmallImages.write(folder.resolve("a.png"), 1, 3);
    assertThat(
            iqa(
                    "sweep",
                    folder,
                    "--bd-rate",
                    "jpeg",
                    "--metrics",
                    "psnr",
                    "--quality",
                    "30,60,90",
                    "--format",
                    "csv")
                .rows()
                .get(0))
        .containsEntry("reason", "the mean of only 1 of 2 images");
  }
}
