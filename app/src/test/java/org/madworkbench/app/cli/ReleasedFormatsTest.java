package org.madworkbench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.madworkbench.app.cli.Outcome.iqa;
import static org.madworkbench.app.cli.Outcome.sample;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.madworkbench.app.ui.compare.model.MapKind;
import org.madworkbench.app.ui.compare.model.ViewOptions;
import org.madworkbench.app.ui.compare.view.Layout;
import org.madworkbench.app.ui.dataset.model.Rows;
import org.madworkbench.app.ui.kit.Settings;
import org.madworkbench.dataset.scorefile.ScoreFile;
import org.madworkbench.score.Version;
import org.madworkbench.testing.Fixtures;

/** Files that release 0.1.0 wrote. Its manifest has a column of words named damage. */
class ReleasedFormatsTest {
  private static final Path RELEASED = Fixtures.released("0.1.0");

  @TempDir Path folder;

  @BeforeEach
  void copyTheFilesAndTheirImages() throws IOException {
    List<Path> files = new ArrayList<>(List.of(sample("camera.png"), sample("camera-q30.jpg")));
    Stream.of("ref.png", "dst.jpg", "dst-lossy.webp", "dst-palette.png")
        .map(Fixtures::input)
        .forEach(files::add);
    try (Stream<Path> released = Files.list(RELEASED)) {
      released.forEach(files::add);
    }
    for (Path file : files) {
      Files.copy(file, folder.resolve(file.getFileName()));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "pairs.csv, whole.csv, --verbose",
    "pairs.csv, whole.json, '--metrics=mad,psnr,ssim'",
    "pairs.csv, part-2.csv, --shard=2/2",
    "large.csv, all.csv, --metrics=all"
  })
  void aJobResumesWithItsOwnColumnsAndScores(String pairs, String name, String option)
      throws IOException {
    Path output = folder.resolve(name);
    String before = Files.readString(output);

    Outcome outcome =
        iqa(
            "batch",
            "--engine=java",
            "--pairs",
            folder.resolve(pairs),
            "-o",
            output,
            "--resume",
            option);

    assertThat(outcome.exitCode()).isZero();
    assertThat(outcome.err()).contains("version has changed");
    assertThat(output).hasContent(before.replace("0.1.0", Version.NUMBER));
  }

  @Test
  void shardsMerge() {
    Path merged = folder.resolve("merged.csv");

    iqa("merge", folder.resolve("part-2.csv"), folder.resolve("part-1.csv"), "-o", merged);

    assertThat(merged).hasSameBinaryContentAs(RELEASED.resolve("whole.csv"));
  }

  @Test
  void scoresEvaluate() {
    Outcome outcome = iqa("evaluate", folder.resolve("whole.json"), "--format=csv");

    assertThat(outcome.rows())
        .map(row -> row.get("metric"))
        .containsExactly("mad", "mad_detection", "mad_appearance", "psnr", "ssim");
    assertThat(outcome.rows().get(0)).containsEntry("srocc", "1");
  }

  @Test
  void scoresOpenInTheWindowWithEveryCell() {
    ScoreFile file = ScoreFile.read(folder.resolve("whole.csv"));
    Rows rows = Rows.finished(file.sheet(), file.images());

    assertThat(rows.columns().inTable())
        .map(column -> column.text(rows.snapshot().get(0)))
        .containsExactly(
            "dst.jpg", "67.463", "28.20", "0.8522", "blocks", "2.500", "0.538", "ref.png", "");
  }

  @Test
  void theWindowsSettingsHold() {
    Settings settings = new Settings(folder.resolve("window.properties"));
    List<String> problems = new ArrayList<>();
    settings.onProblem(problems::add);

    ViewOptions options = new ViewOptions(settings);

    assertThat(options.map()).isEqualTo(MapKind.APPEARANCE);
    assertThat(options.layout()).isEqualTo(Layout.WIPE);
    assertThat(options.overlay()).isFalse();
    assertThat(problems).isEmpty();
  }

  @Test
  void aNoteTypedIntoAJobOutlastsItsRescoring() throws IOException {
    Path output = folder.resolve("whole.csv");
    String edited = Files.readString(output).replace(",,,blocks,", ",seen,,blocks,");
    Files.writeString(output, edited);

    iqa("batch", "--engine=java", "--pairs", folder.resolve("pairs.csv"), "-o", output, "--resume");

    assertThat(output)
        .hasContent(edited.replace("0.1.0", Version.NUMBER))
        .content()
        .contains("seen");
  }
}
