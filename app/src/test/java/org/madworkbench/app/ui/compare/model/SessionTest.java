package org.madworkbench.app.ui.compare.model;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.madworkbench.app.ui.kit.EventThread.ask;
import static org.madworkbench.app.ui.kit.EventThread.await;
import static org.madworkbench.app.ui.kit.EventThread.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.app.ui.compare.view.MapPyramid;
import org.madworkbench.app.ui.kit.EventThread;
import org.madworkbench.dataset.batch.CountingEngine;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Pictures;
import org.madworkbench.image.Rgb;
import org.madworkbench.kernels.engine.EngineKind;
import org.madworkbench.kernels.engine.EngineRequest;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.Score;
import org.madworkbench.score.Scorer;
import org.madworkbench.testing.Fixtures;

class SessionTest {
  private static final Path REFERENCE = Fixtures.input("ref.png");
  private static final Path DISTORTED = Fixtures.input("dst.png");

  @TempDir Path folder;

  /** Opening {@code hybrid} waits here, which holds the session's work still. */
  private final Semaphore gate = new Semaphore(0);

  private Session session = new Session(this::engine, VisualsBudget.ofThisHeap(), Optional.empty());

  @AfterEach
  void close() {
    gate.release(100);
    run(session::close);
  }

  @Test
  void scoresEveryImageAsTheLibraryDoes() {
    Path[] files = {DISTORTED, Fixtures.input("dst.jpg"), REFERENCE};
    open(REFERENCE, files);

    for (int i = 0; i < files.length; i++) {
      Score expected = new Scorer().score(REFERENCE, files[i]);
      assertThat(mad(i)).isCloseTo(expected.mad(), within(1e-9));
      assertThat(entry(i).bytes()).isEqualTo(files[i].toFile().length());
    }
  }

  @Test
  void cheapScoresAndTheirMapShowWhileMadIsStillAtWork() {
    MadEngine slow = new CountingEngine(pair -> gate.acquireUninterruptibly());
    session = new Session(request -> slow, VisualsBudget.ofThisHeap(), Optional.empty());

    run(() -> session.open(new Source.OnDisk(REFERENCE), sources(DISTORTED)));
    await(
        "Butteraugli",
        () -> session.selected().filter(e -> e.value(Metrics.BUTTERAUGLI_MAX) > 0).isPresent());

    assertThat(ask(() -> entry(0).value(Metrics.PSNR))).isPositive();
    assertThat(ask(() -> entry(0).map(MapKind.BUTTERAUGLI))).isPresent();
    assertThat(ask(() -> entry(0).status())).isEqualTo("scoring…");
    assertThat(ask(session::scores).rows().get(0).get("error").plain()).isEqualTo("not scored");
    gate.release();
    await("the verdict", () -> entry(0).score().isPresent());
    assertThat(entry(0).status()).isEqualTo(new Scorer().score(REFERENCE, DISTORTED).verdict());
  }

  @Test
  void anAnimationShowsTheFramesAndMapsOfItsVerdict() {
    Path original = Fixtures.reportedImage("pan.png");
    Path ruined = Fixtures.reportedImage("pan-one-frame-ruined.webp");
    Picture originalFrame = Pictures.read(original).frame(2);
    Picture ruinedFrame = Pictures.read(ruined).frame(2);
    Score ofFrame = new Scorer().withDetail(Detail.MAPS).score(originalFrame, ruinedFrame);

    open(original, ruined);

    Visuals visuals = ask(() -> entry(0).visuals()).orElseThrow();
    assertThat(entry(0).score().orElseThrow().finding()).isEqualTo(ofFrame.finding());
    assertThat(visuals.reference().row(20))
        .isEqualTo(Rendition.of(originalFrame, Rgb.WHITE).row(20));
    assertThat(visuals.distorted().row(20)).isEqualTo(Rendition.of(ruinedFrame, Rgb.WHITE).row(20));
    assertThat(ofFrame.maps())
        .hasSize(3)
        .allSatisfy(
            (type, map) ->
                assertThat(visuals.maps().get(MapKind.of(type)).scale())
                    .isEqualTo(new MapPyramid(map, type.offset()).scale()));
  }

  @Test
  void aBadFileCostsOnlyItsOwnRow() {
    List<String> bad =
        List.of("cut.jpg", "empty.png", "huge-header.png", "narrower.png", "absent.png");
    open(REFERENCE, bad.stream().map(Fixtures::input).toArray(Path[]::new));
    settle(() -> session.add(sources(DISTORTED)));

    for (int i = 0; i < bad.size(); i++) {
      assertThat(entry(i).error().orElseThrow()).contains(bad.get(i)).doesNotContain("Exception");
      assertThat(entry(i).score()).isEmpty();
    }
    assertThat(mad(bad.size())).isPositive();
  }

  @Test
  void aBadReferenceLeavesTheComparisonOpen() {
    open(REFERENCE, DISTORTED);

    open(Fixtures.input("cut.png"));

    assertThat(ask(session::problem).orElseThrow()).contains("cut.png");
    assertThat(ask(session::files)).containsExactly(REFERENCE, DISTORTED);
    assertThat(mad(0)).isPositive();
  }

  @Test
  void aSmallImageLosesOnlyTheMetricsThatNeedALargeOne() {
    open(Fixtures.conformance("smallest.png"), Fixtures.conformance("smallest.noise.png"));

    assertThat(entry(0).score().orElseThrow().values())
        .containsKeys(Metrics.MAD, Metrics.SSIM)
        .doesNotContainKey(Metrics.MS_SSIM);
  }

  @Test
  void followsFilesOnDisk() throws IOException {
    Path reference = Files.copy(REFERENCE, folder.resolve("reference.png"));
    Path distorted = Files.copy(Fixtures.input("cut.png"), folder.resolve("distorted.png"));
    open(reference, distorted);
    Entry entry = entry(0);

    Files.copy(DISTORTED, distorted, REPLACE_EXISTING);
    await("the mended file's score", () -> entry.score().filter(s -> s.mad() > 0).isPresent());
    Files.copy(DISTORTED, reference, REPLACE_EXISTING);
    await("the new reference's score", () -> entry.score().filter(s -> s.mad() == 0).isPresent());
    Files.delete(distorted);
    await("the error", () -> entry.error().isPresent());

    assertThat(entry.score()).isEmpty();
  }

  @Test
  void aFailedEngineCostsNoScoreAndNoTiming() {
    open(REFERENCE, DISTORTED);
    double before = mad(0);

    settle(() -> session.useEngine(EngineRequest.of(EngineKind.OPENCL)));
    assertThat(ask(session::problem)).contains("the device is lost");
    assertThat(mad(0)).isEqualTo(before);

    settle(() -> session.add(sources(REFERENCE)));
    assertThat(entry(1).error()).contains("the device is lost");

    settle(() -> session.useEngine(EngineRequest.of(EngineKind.JAVA)));
    assertThat(ask(session::problem)).isEmpty();
    assertThat(mad(1)).isZero();
    assertThat(ask(session::timings)).hasSize(2);
  }

  @Test
  void theNewestPreviewWinsAndAKeptOneStays() throws IOException {
    byte[] damaged = Files.readAllBytes(DISTORTED);
    byte[] perfect = Files.readAllBytes(REFERENCE);
    open(REFERENCE);

    settle(
        () -> {
          session.preview(new Source.InMemory("first", perfect));
          session.preview(new Source.InMemory("second", damaged));
          session.keepPreview();
          session.preview(new Source.InMemory("third", damaged));
          session.preview(new Source.InMemory("fourth", perfect));
        });

    assertThat(ask(session::entries))
        .map(e -> e.source().name())
        .containsExactly("second", "fourth");
    assertThat(mad(0)).isPositive();
    assertThat(mad(1)).isZero();
  }

  @Test
  void cancellingLeavesNoScoreOfAnEarlierVersion() throws IOException {
    byte[] damaged = Files.readAllBytes(DISTORTED);
    open(REFERENCE);
    settle(() -> session.preview(new Source.InMemory("old", Files.readAllBytes(REFERENCE))));

    run(() -> session.useEngine(EngineRequest.of(EngineKind.HYBRID)));
    await("the work to be held", gate::hasQueuedThreads);
    run(() -> session.preview(new Source.InMemory("new", damaged)));
    run(session.job()::cancel);
    assertThat(entry(0).status()).isEqualTo("not scored");

    gate.release(100);
    settle(() -> session.select(session.entries().get(0)));
    assertThat(entry(0).source().name()).isEqualTo("new");
    assertThat(mad(0)).isPositive();
  }

  @Test
  void aLongListKeepsItsScoresAndFreesItsPictures() {
    run(session::close);
    session = new Session(this::engine, new VisualsBudget(0), Optional.empty());
    open(REFERENCE, DISTORTED, Fixtures.input("dst.jpg"));
    assertThat(entry(1).visuals()).isEmpty();
    assertThat(mad(1)).isPositive();

    settle(() -> session.select(session.entries().get(1)));

    assertThat(entry(1).map(MapKind.APPEARANCE)).isPresent();
    assertThat(entry(0).visuals()).isEmpty();
  }

  @Test
  void tellsFilesOfOneNameApartByTheirFolder() throws IOException {
    Path copy =
        Files.copy(DISTORTED, Files.createDirectory(folder.resolve("q50")).resolve("dst.png"));

    open(REFERENCE, DISTORTED, copy, REFERENCE);

    assertThat(ask(session::entries))
        .map(entry -> entry.label().replace('\\', '/'))
        .containsExactly("inputs/dst.png", "q50/dst.png", "ref.png");
  }

  @Test
  void swapsAnImageWithTheReference() {
    open(DISTORTED, REFERENCE);

    settle(() -> session.swapWithReference(session.entries().get(0)));

    assertThat(ask(session::files)).containsExactly(REFERENCE, DISTORTED);
    assertThat(mad(0)).isCloseTo(new Scorer().score(REFERENCE, DISTORTED).mad(), within(1e-9));
  }

  @Test
  void pinnedAndGriddedImagesKeepTheirPicturesOnAnyBudget() {
    run(session::close);
    session = new Session(this::engine, new VisualsBudget(0), Optional.empty());
    open(
        REFERENCE,
        DISTORTED,
        Fixtures.input("dst.jpg"),
        Fixtures.input("dst.bmp"),
        REFERENCE,
        Fixtures.input("dst.ppm"));

    settle(() -> session.pin(session.entries().get(0)));
    assertThat(ask(session::entries))
        .map(Entry::hasAllMaps)
        .containsExactly(true, true, false, false, false);

    settle(() -> session.setGrid(true));
    assertThat(ask(session::entries))
        .map(Entry::hasAllMaps)
        .containsExactly(true, true, true, true, false);
  }

  @Test
  void anImageOfAnotherSizeIsShownAndScoredOnlyOnRequest() throws Exception {
    Path thumbnail = Path.of(getClass().getResource("/scaled/ref-imagemagick.png").toURI());
    open(REFERENCE, thumbnail, Fixtures.input("narrower.png"));
    assertThat(ask(session::entries))
        .map(Entry::sizes)
        .containsExactly(Sizes.SCALABLE, Sizes.UNLIKE);
    assertThat(ask(session::entries))
        .allMatch(entry -> entry.visuals().isPresent() && entry.score().isEmpty());

    settle(() -> session.entries().forEach(session::scaleReferenceFor));

    // ImageMagick's Lanczos filter made it. Above 50 dB, the two differ only in their rounding.
    assertThat(entry(0).value(Metrics.PSNR)).isGreaterThan(50);
    assertThat(ask(session::scores).rows().get(0).get("notes").plain())
        .contains("reference: scaled from");
    assertThat(entry(1).status()).isEqualTo("another size");

    Path page = folder.resolve("report.html");
    ask(() -> new SessionReport(session)).write(page);
    assertThat(page)
        .content()
        .contains("reference: scaled from", "narrower.png is ", "data:image/png");
  }

  @Test
  void scalingKeepsHiddenColoursHidden() {
    byte[] clearRedBesideGreen = {-1, 0, 0, 0, 0, -1, 0, -1, -1, 0, 0, 0, 0, -1, 0, -1};

    Picture one = Scaling.scaled(Pictures.of(2, 2, 4, clearRedBesideGreen), 1, 1);

    assertThat(one.toBufferedImage().getRGB(0, 0)).isEqualTo(0x8000FF00);
  }

  @Test
  void aReportShowsPairsWhosePicturesWereFreed() {
    run(session::close);
    session = new Session(this::engine, new VisualsBudget(0), Optional.empty());
    open(REFERENCE, Fixtures.input("cut.jpg"), DISTORTED);
    assertThat(entry(1).visuals()).isEmpty();

    Path page = folder.resolve("report.html");
    ask(() -> new SessionReport(session)).write(page);

    assertThat(page).content().contains("data:image/png", "1 pair could not be scored");
  }

  @Test
  void asksBeforeAKeptCandidateIsLostAndOnlyThen() throws IOException {
    byte[] content = Files.readAllBytes(DISTORTED);
    List<String> asked = new ArrayList<>();
    session.unsaved().askWith(unsaved -> !asked.add(unsaved.get(0).name()));
    open(REFERENCE);
    settle(() -> session.preview(new Source.InMemory("kept", content)));
    assertThat(ask(session::mayClose)).as("a preview").isTrue();

    run(session::keepPreview);
    settle(() -> session.remove(session.entries()));
    settle(session::clear);
    open(DISTORTED);
    assertThat(asked).containsExactly("kept", "kept", "kept");
    assertThat(ask(session::files)).containsExactly(REFERENCE);
    assertThat(entry(0).source().name()).isEqualTo("kept");

    settle(() -> session.swapWithReference(session.entries().get(0)));
    assertThat(asked).hasSize(3);
    assertThat(ask(session::mayClose)).as("as the reference").isFalse();

    run(() -> session.unsaved().saved(content.clone()));
    assertThat(ask(session::mayClose)).as("once saved").isTrue();
  }

  private MadEngine engine(EngineRequest request) {
    if (request.kind() == EngineKind.OPENCL) {
      throw new DeviceException("the device is lost");
    }
    if (request.kind() == EngineKind.HYBRID) {
      gate.acquireUninterruptibly();
    }
    return new JavaEngine();
  }

  private void open(Path reference, Path... distorted) {
    settle(() -> session.open(new Source.OnDisk(reference), sources(distorted)));
  }

  private void settle(EventThread.Task change) {
    run(change);
    await("the work to end", () -> !session.job().isRunning());
  }

  private static List<Source.OnDisk> sources(Path... files) {
    return Arrays.stream(files).map(Source.OnDisk::new).toList();
  }

  private Entry entry(int index) {
    return ask(session::entries).get(index);
  }

  private double mad(int index) {
    return entry(index).score().orElseThrow().mad();
  }
}
