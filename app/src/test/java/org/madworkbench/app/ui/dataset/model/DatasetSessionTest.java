package org.madworkbench.app.ui.dataset.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.app.ui.dataset.model.DatasetSession.State;
import org.madworkbench.app.ui.kit.EventThread;
import org.madworkbench.dataset.SmallImages;
import org.madworkbench.dataset.batch.CountingEngine;
import org.madworkbench.dataset.pairs.Manifest;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.image.Rgb;
import org.madworkbench.io.OutputException;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.parallel.Workers;

@Timeout(120)
class DatasetSessionTest {
  @TempDir Path folder;
  private final List<String> errors = new CopyOnWriteArrayList<>();
  private Path manifest;
  private DatasetSession session;
  private Optional<Rgb> background = Optional.empty();

  @BeforeEach
  void twelvePairs() throws Exception {
    manifest = SmallImages.manifest(folder, 3, 4);
    openInNewSession();
  }

  private void openInNewSession() throws Exception {
    session =
        new DatasetSession(
            folder.resolve("work"), Metrics.DEFAULT, background, errors::add, note -> {});
    SwingUtilities.invokeAndWait(() -> session.open(() -> Manifest.read(manifest), () -> {}));
    await(() -> session.state() == State.READY);
  }

  private static void await(Callable<Boolean> condition) {
    EventThread.await("the session", condition);
  }

  private int scored() {
    return Listing.of(
            session.content().orElseThrow().rows(), "", Optional.empty(), Optional.empty())
        .scored();
  }

  /** Returns how many pairs reached the engine. */
  private int runToTheEnd() throws Exception {
    CountingEngine engine = new CountingEngine(number -> {});
    SwingUtilities.invokeAndWait(() -> session.run(() -> engine));
    await(() -> session.state() == State.DONE);
    assertThat(scored()).isEqualTo(12);
    return engine.scored.get();
  }

  @Test
  void aPausedRunResumesWithoutScoringAnythingTwice() throws Exception {
    CountingEngine stalling =
        new CountingEngine(
            number -> {
              while (number > 5) {
                Workers.checkCancelled();
                LockSupport.parkNanos(1_000_000);
              }
            });
    SwingUtilities.invokeAndWait(() -> session.run(() -> stalling));
    await(() -> scored() == 5);

    SwingUtilities.invokeAndWait(session::pause);

    assertThat(session.state()).isEqualTo(State.PAUSED);
    assertThat(runToTheEnd()).isEqualTo(7);
    assertThat(errors).isEmpty();
  }

  @Test
  void scoresSurviveARestartAndADamagedWorkingFileIsRebuilt() throws Exception {
    runToTheEnd();

    openInNewSession();
    assertThat(runToTheEnd()).isZero();
    for (File file : folder.resolve("work").toFile().listFiles()) {
      SmallImages.text(file.toPath(), "damaged");
    }
    assertThat(runToTheEnd()).isEqualTo(12);
  }

  @Test
  void aTickedMetricIsMeasuredAloneWhileTheTableKeepsItsScoresFilterAndOrder() throws Exception {
    Browser browser = EventThread.ask(() -> new Browser(session, errors::add));
    runToTheEnd();
    EventThread.run(
        () -> {
          browser.setFilter("odd");
          browser.sortBy(browser.columns().orElseThrow().find(Role.of("psnr")).orElseThrow());
        });
    await(() -> browser.listing().shown().size() == 4);
    List<String> seen = new CopyOnWriteArrayList<>();
    CountingEngine engine = new CountingEngine(number -> {});
    List<Metric> more = new ArrayList<>(Metrics.DEFAULT);
    more.add(Metrics.GMSD);
    EventThread.run(
        () -> {
          browser.onListing(() -> seen.add(String.join(" ", shown(browser.listing(), "psnr"))));
          session.setMetrics(more, () -> engine);
        });
    await(() -> session.state() == State.DONE && shown(browser.listing(), "gmsd").size() == 4);
    EventThread.run(browser::close);
    assertThat(engine.scored).hasValue(0);
    assertThat(shown(browser.listing(), "psnr")).hasSize(4).isSorted();
    assertThat(seen).containsOnly(String.join(" ", shown(browser.listing(), "psnr")));
  }

  private static List<String> shown(Listing listing, String name) {
    return listing.columns().stream()
        .filter(column -> column.name().equals(name))
        .flatMap(column -> listing.shown().stream().map(column::text))
        .filter(text -> !text.isEmpty())
        .toList();
  }

  @Test
  void eachBackgroundKeepsItsOwnScores() throws Exception {
    runToTheEnd();

    background = Optional.of(Rgb.BLACK);
    openInNewSession();
    assertThat(runToTheEnd()).isEqualTo(12);

    background = Optional.empty();
    openInNewSession();
    assertThat(runToTheEnd()).isZero();
  }

  @Test
  void anEngineThatCannotStartIsAMessageAndTheRunCanBeTriedAgain() throws Exception {
    SwingUtilities.invokeAndWait(
        () ->
            session.run(
                () -> {
                  throw new OutputException("no device");
                }));

    await(() -> !errors.isEmpty());
    assertThat(errors).containsExactly("no device");
    assertThat(runToTheEnd()).isEqualTo(12);
  }

  @Test
  void scoresAreKeptHoweverManyJobsFollowUntilTheyAreRemoved() throws Exception {
    runToTheEnd();
    for (int job = 0; job < 45; job++) {
      SmallImages.text(folder.resolve("work/" + job + ".csv"), "a later job");
    }
    assertThat(runToTheEnd()).isZero();
    List<WorkingFiles.Kept> kept = new CopyOnWriteArrayList<>();
    SwingUtilities.invokeAndWait(() -> session.listKept(kept::addAll));
    await(() -> !kept.isEmpty());
    assertThat(kept).hasSize(46);

    List<Path> files = kept.stream().map(WorkingFiles.Kept::file).toList();
    SwingUtilities.invokeAndWait(() -> session.removeKept(files, kept::retainAll));
    await(kept::isEmpty);

    assertThat(folder.resolve("work")).isEmptyDirectory();
    assertThat(session.state()).isEqualTo(State.EMPTY);
  }
}
