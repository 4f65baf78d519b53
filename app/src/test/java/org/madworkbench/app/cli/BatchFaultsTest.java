package org.madworkbench.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.madworkbench.app.cli.Outcome.iqa;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.app.Main;
import org.madworkbench.dataset.SmallImages;
import org.madworkbench.dataset.scorefile.ScoreFile;
import org.madworkbench.testing.Prerequisites;

/** Real processes that are killed, interrupted, or left with nowhere to write. */
@Timeout(300)
class BatchFaultsTest {
  private static final int PAIRS = 240;

  @TempDir Path folder;
  private Path manifest;
  private Process process;

  @BeforeEach
  void writePairs() throws IOException {
    Prerequisites.require(Files.isExecutable(Path.of("/bin/sh")), "a POSIX system");
    manifest = SmallImages.manifest(folder, 20, PAIRS / 20);
    // By reference, as most manifests are, so that the score file grows steadily.
    List<String> lines = Files.readAllLines(manifest);
    lines.subList(1, lines.size()).sort(null);
    Files.write(manifest, lines);
  }

  @AfterEach
  void leaveNoProcess() throws InterruptedException {
    if (process != null) {
      process.destroyForcibly().waitFor();
    }
  }

  /**
   * The engine is fixed because under auto the engine column depends on timing, and the threads so
   * that a large machine does not finish before it can be stopped.
   */
  private List<String> arguments(Path output) {
    return List.of(
        "batch",
        "--engine",
        "java",
        "--threads=2",
        "--resume",
        "--pairs",
        manifest.toString(),
        "--output",
        output.toString());
  }

  private void start(Path output, String... wrapper) throws IOException {
    List<String> line = new ArrayList<>(List.of(wrapper));
    line.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    line.addAll(
        List.of(
            "-XX:-UsePerfData",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName()));
    line.addAll(arguments(output));
    process =
        new ProcessBuilder(line)
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("log.txt").toFile())
            .start();
  }

  private String log() throws IOException {
    return Files.readString(folder.resolve("log.txt"));
  }

  private static long scored(Path output) throws IOException {
    Path jobFile = Path.of(output + ".job");
    if (!Files.exists(jobFile)) {
      return 0;
    }
    try (Stream<String> lines = Files.lines(jobFile)) {
      return lines.filter(line -> line.contains("\"images\"") && line.endsWith("}")).count();
    }
  }

  private void awaitScored(Path output, long pairs) throws IOException, InterruptedException {
    while (process.isAlive() && scored(output) < pairs) {
      Thread.sleep(1);
    }
  }

  private void assertResumesToTheUninterruptedFile(Path output) throws IOException {
    Path whole = folder.resolve("whole-" + output.getFileName());
    assertThat(iqa(arguments(whole).toArray()).exitCode()).isZero();
    assertThat(iqa(arguments(output).toArray()).exitCode()).isZero();
    assertThat(output).hasSameBinaryContentAs(whole);
    assertThat(scored(output)).as("pairs that were ever recorded").isEqualTo(PAIRS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"scores.csv", "scores.json"})
  void killedAtRandomMoments(String name) throws IOException, InterruptedException {
    Path output = folder.resolve(name);
    Random random = new Random(name.length());
    int killedInMidRun = 0;
    for (int kill = 0; kill < 4; kill++) {
      long before = scored(output);
      start(output);
      if (kill == 2) {
        // Somewhere in starting up and taking the file over.
        Thread.sleep(300 + random.nextInt(600));
      } else {
        awaitScored(output, before + 1 + random.nextInt(30));
      }
      process.destroyForcibly().waitFor();
      assertThat(scored(output)).as(log()).isGreaterThanOrEqualTo(before);
      killedInMidRun += scored(output) < PAIRS ? 1 : 0;
    }

    assertThat(killedInMidRun).isPositive();
    assertResumesToTheUninterruptedFile(output);
  }

  @Test
  void aSecondProcessIsTurnedAwayAndASignalStopsTheFirstInGoodOrder() throws Exception {
    Path output = folder.resolve("scores.json");
    start(output);
    awaitScored(output, 3);
    signal("STOP");

    Outcome second = iqa(arguments(output).toArray());
    signal("TERM");
    signal("CONT");
    process.waitFor();

    assertThat(second.exitCode()).isEqualTo(ExitCode.DEVICE_OR_OUTPUT);
    assertThat(second.err()).contains("is being written by another run");
    assertThat(log()).contains("stopped", "--resume").doesNotContain("Exception");
    assertThat(ScoreFile.read(output).sheet().lines()).hasSize((int) scored(output));
    assertResumesToTheUninterruptedFile(output);
  }

  private void signal(String name) throws IOException, InterruptedException {
    String command = "kill -" + name + " " + process.pid();
    assertThat(new ProcessBuilder("/bin/sh", "-c", command).start().waitFor()).isZero();
  }

  /** A limit on file size fails a write part way, as a full disk does. */
  @ParameterizedTest
  @CsvSource({
    "scores.csv, 900, scores.csv:",
    "scores.json, 900, scores.json:",
    "s.csv, 0, s.csv.job:"
  })
  void aFullDiskLeavesWholeRows(String name, int padding, String full) throws Exception {
    SmallImages.text(
        manifest,
        Files.readString(manifest).replace(",even,", ",even" + "x".repeat(padding) + ","));
    Path output = folder.resolve(name);

    start(output, "/bin/sh", "-c", "ulimit -f 40; exec \"$@\"", "sh");

    assertThat(process.waitFor()).as(log()).isEqualTo(ExitCode.DEVICE_OR_OUTPUT);
    assertThat(log()).contains("iqa: cannot write", full).doesNotContain("Exception");
    assertThat(output).content().endsWith("\n");
    assertThat(ScoreFile.read(output).sheet().lines())
        .hasSizeLessThan(PAIRS)
        .allSatisfy(
            line -> assertThat(line.cells()).last().asString().matches("[0-9]+\\.[0-9]{8,}"));
    assertResumesToTheUninterruptedFile(output);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aReadOnlyFolderIsAClearMessageAndCostsNothing(boolean earlierRun) throws Exception {
    Path locked = Files.createDirectory(folder.resolve("locked"));
    Path output = locked.resolve("scores.csv");
    if (earlierRun) {
      iqa(arguments(output).toArray());
    }
    String before = earlierRun ? Files.readString(output) : null;
    Files.setPosixFilePermissions(locked, PosixFilePermissions.fromString("r-xr-xr-x"));

    if (Files.isWritable(locked)) {
      // Permissions bind root only once it has given up the right to override them.
      Prerequisites.require(Files.isExecutable(Path.of("/usr/bin/setpriv")), "setpriv");
      start(output, "/usr/bin/setpriv", "--bounding-set=-dac_override", "--inh-caps=-all");
    } else {
      start(output);
    }

    assertThat(process.waitFor()).as(log()).isEqualTo(ExitCode.DEVICE_OR_OUTPUT);
    assertThat(log()).contains("cannot write", "scores.csv", "permission denied");
    assertThat(Files.exists(output) ? Files.readString(output) : null).isEqualTo(before);
  }
}
