package org.madworkbench.dataset.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.dataset.SmallImages;
import org.madworkbench.dataset.pairs.Manifest;
import org.madworkbench.dataset.pairs.PairList;
import org.madworkbench.dataset.scorefile.IfExists;
import org.madworkbench.dataset.scorefile.ScoreFile;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.Scorer;

class AddedMetricTest {
  private static final List<Metric> FIRST = List.of(Metrics.MAD, Metrics.PSNR);
  private static final List<Metric> GROWN =
      List.of(Metrics.DAMAGE, Metrics.MAD, Metrics.PSNR, Metrics.GMSD);

  @TempDir Path folder;
  private PairList pairs;
  private Path scores;

  @BeforeEach
  void aFinishedJob() {
    pairs = Manifest.read(SmallImages.manifest(folder, 2, 3));
    scores = folder.resolve("scores.csv");
    run(scores, FIRST);
  }

  /** Returns how many pairs had their MAD computed. */
  private int run(Path output, List<Metric> metrics) {
    CountingEngine engine = new CountingEngine();
    new Batch(pairs, new Scorer(engine).withMetrics(metrics))
        .run(output, IfExists.RESUME, (index, row) -> {});
    return engine.scored.get();
  }

  private Path fresh(List<Metric> metrics) {
    Path file = folder.resolve("fresh.csv");
    run(file, metrics);
    return file;
  }

  @Test
  void onlyTheNewMetricIsMeasuredAndTheFileIsThatOfAFreshRun() {
    List<Metric> more = List.of(Metrics.MAD, Metrics.PSNR, Metrics.GMSD);
    assertThat(run(scores, more)).isZero();
    assertThat(scores).hasSameTextualContentAs(fresh(more));
  }

  @Test
  void theVerdictCanBeAdded() {
    run(scores, GROWN);
    assertThat(scores).hasSameTextualContentAs(fresh(GROWN));
  }

  @Test
  void aChangedImageIsScoredWhole() {
    SmallImages.write(folder.resolve("dist/r0_n1.png"), 0, 30);
    List<Metric> more = List.of(Metrics.MAD, Metrics.PSNR, Metrics.SSIM);
    assertThat(run(scores, more)).isEqualTo(1);
    assertThat(scores).hasSameTextualContentAs(fresh(more));
  }

  @Test
  void anInterruptedRunKeepsTheEarlierScoresAndCanBeFinished() throws IOException {
    List<String> before =
        ScoreFile.read(scores).sheet().lines().stream().map(line -> line.cell(6)).toList();
    Batch batch = new Batch(pairs, new Scorer().withMetrics(GROWN).withThreads(1));
    assertThatThrownBy(
            () ->
                batch.run(
                    scores, IfExists.RESUME, (index, row) -> Thread.currentThread().interrupt()))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(Files.readString(scores)).contains(before);
    run(scores, GROWN);
    assertThat(scores).hasSameTextualContentAs(fresh(GROWN));
  }
}
