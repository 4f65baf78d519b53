package org.madworkbench.dataset.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.madworkbench.dataset.SmallImages.text;
import static org.madworkbench.dataset.scorefile.IfExists.OVERWRITE;
import static org.madworkbench.dataset.scorefile.IfExists.REFUSE;
import static org.madworkbench.dataset.scorefile.IfExists.RESUME;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.dataset.SmallImages;
import org.madworkbench.dataset.pairs.FolderPairs;
import org.madworkbench.dataset.pairs.Manifest;
import org.madworkbench.dataset.pairs.Pair;
import org.madworkbench.dataset.scorefile.CannotResumeException;
import org.madworkbench.dataset.scorefile.IfExists;
import org.madworkbench.dataset.scorefile.ScoreFile;
import org.madworkbench.dataset.scorefile.Shard;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.dataset.sheet.Sheet;
import org.madworkbench.image.Rgb;
import org.madworkbench.io.OutputException;
import org.madworkbench.metric.Metrics;
import org.madworkbench.parallel.Workers;
import org.madworkbench.score.Scorer;

class BatchTest {
  private static final Batch.Listener DEAF = (index, cells) -> {};

  @TempDir Path folder;
  private Path manifest;
  private Path output;

  @BeforeEach
  void twelvePairs() {
    manifest = SmallImages.manifest(folder, 3, 4);
    output = folder.resolve("out/scores.csv");
  }

  private Batch batch(Scorer scorer) {
    return new Batch(Manifest.read(manifest), scorer);
  }

  /** Returns how many pairs reached the engine. */
  private int run(IfExists ifExists) {
    CountingEngine engine = new CountingEngine();
    batch(new Scorer(engine)).run(output, ifExists, DEAF);
    return engine.scored.get();
  }

  private List<String> column(String name) {
    Sheet sheet = ScoreFile.read(output).sheet();
    return sheet.cells(sheet.require(Role.of(name)));
  }

  private byte[] uninterrupted() throws IOException {
    Path file = folder.resolve("whole-" + output.getFileName());
    batch(new Scorer()).run(file, OVERWRITE, DEAF);
    return Files.readAllBytes(file);
  }

  private Path jobFile() {
    return Path.of(output + ".job");
  }

  @Test
  void rowsFollowTheInputAndHoldEachPairsOwnScore() {
    run(REFUSE);

    List<Pair> pairs = Manifest.read(manifest).pairs();
    assertThat(column("distorted")).isEqualTo(pairs.stream().map(Pair::distorted).toList());
    assertThat(column("mos")).isEqualTo(pairs.stream().map(p -> p.extras().get(1)).toList());
    for (int i = 0; i < pairs.size(); i++) {
      Pair pair = pairs.get(i);
      double alone =
          new Scorer()
              .score(folder.resolve(pair.reference()), folder.resolve(pair.distorted()))
              .mad();
      assertThat(Double.parseDouble(column("mad").get(i))).isCloseTo(alone, within(1e-7));
    }
  }

  @Test
  void anOutputThatLinksToANewFileResumes() throws IOException {
    Path target = Files.createDirectory(folder.resolve("disk")).resolve("real.csv");
    output = Files.createSymbolicLink(folder.resolve("link.csv"), target);

    assertThat(run(REFUSE)).isEqualTo(12);

    assertThat(run(RESUME)).isZero();
    assertThat(output).isSymbolicLink();
    assertThat(target).hasBinaryContent(uninterrupted());
  }

  @Test
  void eachReferenceIsPreparedOnceAndFewAreHeldAtATime() {
    manifest = SmallImages.manifest(folder, 60, 2);
    CountingEngine engine = new CountingEngine();

    batch(new Scorer(engine).withThreads(2)).run(output, REFUSE, DEAF);

    assertThat(engine.prepared).hasValue(60);
    assertThat(engine.held).hasValue(0);
    assertThat(engine.mostHeld).hasValueLessThanOrEqualTo(8);
  }

  @Test
  void badFilesAreRowsAndResumingRetriesOnlyThem() throws IOException {
    byte[] expected = uninterrupted();
    text(folder.resolve("dist/r0_n2.png"), "not an image");
    SmallImages.write(folder.resolve("dist/r1_n1.png"), 1, 2, 40);
    Files.delete(folder.resolve("ref/r2.png"));

    run(REFUSE);
    List<String> errors = column("error");
    SmallImages.manifest(folder, 3, 4);

    assertThat(errors.get(1)).contains("sizes differ");
    assertThat(errors.get(3)).contains("r0_n2.png");
    assertThat(errors).filteredOn(error -> error.contains("r2.png: no such file")).hasSize(4);
    assertThat(errors).filteredOn(String::isEmpty).hasSize(6);
    assertThat(run(RESUME)).isEqualTo(6);
    assertThat(output).hasBinaryContent(expected);
  }

  @Test
  void aChangedImageIsScoredAgainEvenWithItsOldSizeAndTime() throws IOException {
    Path copy = SmallImages.write(folder.resolve("copy.bmp"), 0, 3);
    text(manifest, Files.readString(manifest) + "ref/r0.png,copy.bmp,x,1\n");
    run(REFUSE);
    FileTime time = Files.getLastModifiedTime(copy);
    Files.setLastModifiedTime(SmallImages.write(copy, 0, 9), time);
    SmallImages.write(folder.resolve("ref/r1.png"), 1, 1);

    assertThat(run(RESUME)).isEqualTo(1 + 4);
    assertThat(output).hasBinaryContent(uninterrupted());
    assertThat(run(RESUME)).isZero();
  }

  @Test
  void aLargeFileIsRecognisedOnResumingToo() throws IOException {
    Files.write(folder.resolve("dist/r0_n1.png"), new byte[17 << 20], StandardOpenOption.APPEND);

    assertThat(run(REFUSE)).isEqualTo(12);
    assertThat(run(RESUME)).isZero();
  }

  @Test
  void scoresOutliveTheirImages() throws IOException {
    run(REFUSE);
    byte[] before = Files.readAllBytes(output);
    Files.move(folder.resolve("dist"), folder.resolve("unmounted"));

    run(RESUME);

    assertThat(output).hasBinaryContent(before);
  }

  @Test
  void resumingTakesNewPairsAndAnyNameForTheFolders() {
    Path ref = folder.resolve("ref");
    new Batch(FolderPairs.match(ref, folder.resolve("dist")), new Scorer())
        .run(output, REFUSE, DEAF);
    SmallImages.write(folder.resolve("dist/r0_a.png"), 0, 1);
    CountingEngine engine = new CountingEngine();

    new Batch(FolderPairs.match(ref, ref.resolve("../dist")), new Scorer(engine))
        .run(output, RESUME, DEAF);

    assertThat(engine.scored).hasValue(1);
    assertThat(column("distorted")).hasSize(13).first().asString().endsWith("r0_a.png");
  }

  @ParameterizedTest
  @ValueSource(strings = {"scores.csv", "scores.json"})
  void filesTornAnywhereResumeToTheUninterruptedResult(String name) throws IOException {
    output = folder.resolve(name);
    byte[] expected = uninterrupted();
    run(REFUSE);
    byte[] journal = Files.readAllBytes(jobFile());
    int firstLine = Files.readAllLines(jobFile()).get(0).length() + 1;
    Random random = new Random(6);
    for (int trial = 0; trial < 20; trial++) {
      int kept = firstLine + random.nextInt(journal.length - firstLine);
      Files.write(
          output, Arrays.copyOf(expected, random.nextInt(trial < 6 ? 200 : expected.length)));
      Files.write(jobFile(), Arrays.copyOf(journal, kept));
      long whole =
          Files.readAllLines(jobFile()).stream().filter(line -> line.endsWith("}")).count();

      assertThat(run(RESUME)).isEqualTo(12 - (whole - 1));
      assertThat(output).hasBinaryContent(expected);
      assertThat(run(RESUME)).isZero();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"scores.csv", "scores.json"})
  void anInterruptLeavesAReadableFileWithEverythingScored(String name) throws IOException {
    output = folder.resolve(name);
    Thread caller = Thread.currentThread();
    CountingEngine engine =
        new CountingEngine(
            number -> {
              if (number == 7) {
                caller.interrupt();
              }
              while (number >= 7) {
                Workers.checkCancelled();
                Thread.onSpinWait();
              }
            });

    assertThatThrownBy(() -> batch(new Scorer(engine).withThreads(1)).run(output, REFUSE, DEAF))
        .isInstanceOf(CancellationException.class);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(engine.held).hasValue(0);
    assertThat(column("error")).hasSize(6).containsOnly("");
    assertThat(run(RESUME)).isEqualTo(6);
    assertThat(output).hasBinaryContent(uninterrupted());
  }

  @Test
  void anEngineThatFailsStopsTheRunAndLosesNothing() throws IOException {
    RuntimeException lost = new IllegalStateException("device lost");
    CountingEngine engine =
        new CountingEngine(
            number -> {
              if (number == 5) {
                throw lost;
              }
            });

    assertThatThrownBy(() -> batch(new Scorer(engine).withThreads(1)).run(output, REFUSE, DEAF))
        .isSameAs(lost);

    assertThat(run(RESUME)).isEqualTo(8);
    assertThat(output).hasBinaryContent(uninterrupted());
  }

  @Test
  void aPairThatRunsOutOfMemoryInCompanyIsScoredAlone() throws IOException {
    CountingEngine engine =
        new CountingEngine(
            number -> {
              if (number == 3) {
                throw new OutOfMemoryError();
              }
            });

    batch(new Scorer(engine)).run(output, REFUSE, DEAF);

    assertThat(output).hasBinaryContent(uninterrupted());
  }

  @Test
  void resumingRefusesAnotherJobAndTouchesNothing() throws IOException {
    run(REFUSE);
    byte[] before = Files.readAllBytes(output);
    String pairs = Files.readString(manifest);

    assertNotResumed(
        batch(new Scorer().withMetrics(List.of(Metrics.PSNR))), "the metrics damage,mad,");
    assertNotResumed(batch(new Scorer().withBackground(Rgb.BLACK)), "background");
    assertNotResumed(new Batch(Manifest.read(manifest), new Scorer(), new Shard(1, 2)), "shard");
    text(manifest, pairs.replace("type", "kind"));
    assertNotResumed(batch(new Scorer()), "columns");
    text(manifest, pairs.replace("r1_n3", "r1_n4"));
    assertNotResumed(batch(new Scorer()), "such as dist/r1_n3.png");
    text(manifest, pairs);
    Files.delete(jobFile());
    assertNotResumed(batch(new Scorer()), "scores.csv.job is missing");
    assertThat(output).hasBinaryContent(before);
  }

  private void assertNotResumed(Batch batch, String cause) {
    assertThatThrownBy(() -> batch.run(output, RESUME, DEAF))
        .isInstanceOf(CannotResumeException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void onlyOverwritingReplacesAFile() throws IOException {
    text(output, "my thesis");

    assertThatThrownBy(() -> run(REFUSE)).hasMessageContaining("already exists");
    assertThat(jobFile()).doesNotExist();
    assertThatThrownBy(() -> run(RESUME)).isInstanceOf(CannotResumeException.class);
    assertThat(output).hasContent("my thesis");
    assertThat(run(OVERWRITE)).isEqualTo(12);
    assertThat(run(OVERWRITE)).isEqualTo(12);
    assertThat(output).hasBinaryContent(uninterrupted());
  }

  @Test
  void twoRunsCannotWriteOneFile() {
    Path alias = folder.resolve("out/../out/scores.csv");

    batch(new Scorer())
        .run(
            output,
            REFUSE,
            (index, cells) ->
                assertThatThrownBy(() -> batch(new Scorer()).run(alias, OVERWRITE, DEAF))
                    .isInstanceOf(OutputException.class)
                    .hasMessageContaining("another run"));

    assertThat(column("mad")).hasSize(12);
  }

  @Test
  void aManifestColumnNeverHidesAScore() {
    text(manifest, "ref,dist,MAD,id\nref/r0.png,ref/r0.png,99,007\n");
    output = folder.resolve("scores.json");

    run(REFUSE);

    assertThat(output)
        .content()
        .contains("\"mad\":0,", "\"psnr\":\"inf\"", "\"input_MAD\":99,", "\"id\":\"007\"");
  }
}
