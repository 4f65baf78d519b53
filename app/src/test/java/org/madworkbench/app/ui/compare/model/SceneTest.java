package org.madworkbench.app.ui.compare.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.madworkbench.app.ui.kit.EventThread.ask;
import static org.madworkbench.app.ui.kit.EventThread.await;
import static org.madworkbench.app.ui.kit.EventThread.run;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.app.ui.compare.model.Scene.Reading;
import org.madworkbench.app.ui.compare.view.Layer;
import org.madworkbench.app.ui.compare.view.Layout;
import org.madworkbench.app.ui.compare.view.MapPyramid;
import org.madworkbench.app.ui.kit.EventThread;
import org.madworkbench.app.ui.kit.Settings;
import org.madworkbench.app.ui.kit.SharedEngines;
import org.madworkbench.image.FloatMap;
import org.madworkbench.image.Pictures;
import org.madworkbench.kernels.engine.EngineRequest;
import org.madworkbench.kernels.engine.Engines;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.Subband;
import org.madworkbench.mad.SubbandBrowser;
import org.madworkbench.maps.MapScale;
import org.madworkbench.metric.ForwardingEngine;
import org.madworkbench.metric.Hotspot;
import org.madworkbench.metric.Meter;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.Scorer;
import org.madworkbench.table.Table;
import org.madworkbench.testing.Fixtures;

class SceneTest {
  private static final int SIDE = 160;
  private static final int MARGIN = 16;
  private static final Rectangle DAMAGE = new Rectangle(72, 72, 16, 16);

  private final Session session = new Session(new SharedEngines(Engines::open), Optional.empty());
  private ViewOptions options;
  private Scene scene;

  @BeforeEach
  void setUp(@TempDir Path folder) {
    options = new ViewOptions(new Settings(folder.resolve("settings")));
    scene = new Scene(session, options, message -> {});
  }

  @Test
  void anExportedMapIsExactThoughTheOneOnShowNeedNotBe() {
    Path original = Fixtures.input("ref.png");
    Path copy = Fixtures.input("dst.jpg");
    List<Detail> asked = new CopyOnWriteArrayList<>();
    Function<EngineRequest, MadEngine> watched =
        request ->
            new ForwardingEngine(new JavaEngine()) {
              @Override
              public Meter open(Metric metric) {
                Meter meter = super.open(metric);
                return pair -> {
                  asked.add(pair.detail());
                  return meter.measure(pair);
                };
              }
            };
    Session own = new Session(new SharedEngines(watched), Optional.empty());
    Scene ownScene = new Scene(own, options, message -> {});
    run(
        () -> {
          options.setMap(MapKind.APPEARANCE);
          own.open(new Source.OnDisk(original), List.of(new Source.OnDisk(copy)));
        });
    EventThread.await("the scores", () -> own.selected().flatMap(Entry::score).isPresent());
    assertThat(asked).containsOnly(Detail.SHOWN_MAPS);

    FloatMap exported = EventThread.ask(ownScene::exactMap).get();

    assertThat(asked).endsWith(Detail.MAPS);
    assertThat(exported.values())
        .isEqualTo(
            new Scorer(new JavaEngine())
                .withDetail(Detail.MAPS)
                .score(original, copy)
                .maps()
                .get(Metrics.APPEARANCE_MAP)
                .values());
    run(own::close);
  }

  @AfterEach
  void close() {
    run(session::close);
  }

  @ParameterizedTest
  @ValueSource(strings = {"detection", "appearance", "difference", "butteraugli"})
  void mapsLieOverTheDamage(String name) {
    MapKind kind = MapKind.named(name);
    open(damagedBy(0), damagedBy(40));
    run(() -> options.setMap(kind));
    MapPyramid map = ask(scene::colouring).orElseThrow().map();

    double sum = 0;
    double sumX = 0;
    double sumY = 0;
    for (int y = MARGIN; y < SIDE - MARGIN; y++) {
      for (int x = MARGIN; x < SIDE - MARGIN; x++) {
        double weight = Math.pow(map.valueOver(x, y), 2);
        sum += weight;
        sumX += weight * (x + 0.5);
        sumY += weight * (y + 0.5);
      }
    }
    assertThat(sumX / sum).isCloseTo(DAMAGE.getCenterX(), within(3.0));
    assertThat(sumY / sum).isCloseTo(DAMAGE.getCenterY(), within(3.0));
    // Appearance peaks in the blocks that straddle the edge of the damage.
    assertThat(firstStop().area()).matches(DAMAGE::intersects);
  }

  @Test
  void theWorstRegionIsTheVerdictsEvenWhereMadIsBlind() {
    BufferedImage dark = filled(0xFF101010);
    dark.setRGB(2, 140, 8, 8, IntStream.generate(() -> 0xFF303030).limit(64).toArray(), 0, 8);
    open(oneColour(0xFF101010), new Source.Pasted("marked", Pictures.of(dark)));

    Entry entry = ask(session::selected).orElseThrow();
    Hotspot fault = entry.finding().orElseThrow().place().orElseThrow();
    assertThat(entry.value(Metrics.MAD)).isZero();
    assertThat(firstStop().area())
        .isEqualTo(new Rectangle(fault.left(), fault.top(), fault.width(), fault.height()))
        .matches(region -> region.contains(6, 144));
  }

  @Test
  void oneScaleServesTheWholeListAndGainDividesIt() {
    open(damagedBy(0), damagedBy(4), damagedBy(40));
    run(() -> options.setMap(MapKind.DIFFERENCE));
    assertThat(shownScale()).isEqualTo(MapScale.upTo(40));

    run(() -> session.select(session.entries().get(1)));
    assertThat(shownScale()).isEqualTo(MapScale.upTo(40));

    run(() -> options.setStops(3));
    assertThat(shownScale()).isEqualTo(MapScale.upTo(5));
  }

  @Test
  void readsOutBothPixelsAndTheMap() {
    open(oneColour(0xFF102030), oneColour(0xFF122029));
    run(() -> options.setMap(MapKind.DIFFERENCE));

    assertThat(ask(() -> scene.readout(new Point(3, 5), OptionalInt.empty())))
        .containsExactly(
            new Reading("At", "3, 5"),
            new Reading("Reference", "16, 32, 48"),
            new Reading("Distorted", "18, 32, 41"),
            new Reading("Difference", "7.00"));
    assertThat(ask(() -> scene.readout(new Point(SIDE, 0), OptionalInt.empty()))).isEmpty();
  }

  @Test
  void showsTransparentImagesOverTheBackgroundThatWasScored() {
    BufferedImage holed = filled(0x80FFFFFF);
    holed.setRGB(DAMAGE.x, DAMAGE.y, 8, 8, new int[64], 0, 8);
    open(oneColour(0x80FFFFFF), new Source.Pasted("holed", Pictures.of(holed)));

    List<Reading> readings = ask(() -> scene.readout(DAMAGE.getLocation(), OptionalInt.empty()));

    assertThat(readings.get(1).value()).startsWith("128");
    assertThat(readings.get(2).value()).startsWith("0");
  }

  @Test
  void computesTheChosenSubbandOnDemand() {
    Source distorted = damagedBy(40);
    open(damagedBy(0), distorted);
    Subband chosen = new Subband(2, 3);
    assertThat(ask(() -> scene.subbands().thumbnail(chosen))).isEmpty();

    run(
        () -> {
          options.setMap(MapKind.SUBBANDS);
          scene.subbands().choose(chosen, SubbandModel.Statistic.KURTOSIS);
        });
    await("the subbands", () -> !scene.subbands().job().isRunning());

    assertThat(ask(scene::colouring).orElseThrow().map().map().values())
        .isEqualTo(
            new SubbandBrowser(distorted.read().picture().luma()).view(chosen).kurtosis().values());
    assertThat(Subband.ALL).allMatch(each -> scene.subbands().thumbnail(each).isPresent());
  }

  @Test
  void offersEverySampleImage() throws IOException {
    List<String> offered =
        Sample.ALL.stream()
            .flatMap(
                sample -> Stream.concat(Stream.of(sample.reference()), sample.distorted().stream()))
            .toList();

    try (Stream<Path> files = Files.list(Fixtures.projectRoot().resolve("sample-images"))) {
      assertThat(
              files.filter(Pictures::hasImageExtension).map(file -> file.getFileName().toString()))
          .containsExactlyInAnyOrderElementsOf(offered);
    }
  }

  @Test
  void theTourNamesBandingAndEndsWhenTheImageChanges() {
    open(
        new Source.Bundled("camera.png"),
        new Source.Bundled("camera-q10.jpg"),
        new Source.Bundled("camera-q30.jpg"));
    WorstTour tour = startTour();
    assertThat(ask(tour::stop).orElseThrow().caption()).isEqualTo("Worst 1 of 8 · banding");

    run(() -> tour.step(-1));
    assertThat(ask(tour::stop).orElseThrow().caption()).isEqualTo("Worst 8 of 8");

    run(() -> session.select(session.entries().get(1)));
    assertThat(ask(tour::stop)).isEmpty();
  }

  @Test
  void aPinnedImageTakesTheLeftSideAndNoScoreChanges() {
    open(damagedBy(0), damagedBy(4), damagedBy(40));
    Table before = ask(session::scores);

    run(() -> session.pin(session.entries().get(0)));
    run(() -> options.setMap(MapKind.DIFFERENCE));

    assertThat(titles())
        .satisfiesExactly(
            left -> assertThat(left).startsWith("Pinned · noise 4 "),
            right -> assertThat(right).startsWith("noise 40 "));
    assertThat(ask(scene::lineup).layers())
        .map(layer -> layer.colouring().map().map().max())
        .containsExactly(4f, 40f);
    assertThat(ask(() -> scene.readout(new Point(), OptionalInt.empty())).get(1).label())
        .isEqualTo("Pinned");
    assertThat(ask(session::scores).rows())
        .map(row -> row.get("mad").plain())
        .isEqualTo(before.rows().stream().map(row -> row.get("mad").plain()).toList());

    run(() -> session.remove(List.of(session.entries().get(0))));
    assertThat(titles().get(0)).isEqualTo("Reference · noise 0");
  }

  @Test
  void theReadoutIsOfTheCellUnderThePointerOrOfBothCandidates() {
    open(damagedBy(0), damagedBy(4), damagedBy(40));
    run(() -> session.pin(session.entries().get(0)));
    run(() -> options.setMap(MapKind.DIFFERENCE));
    Point middle = new Point(SIDE / 2, SIDE / 2);
    assertThat(ask(() -> scene.readout(middle, OptionalInt.empty())))
        .endsWith(new Reading("Difference", "4.00 → 40.00"));

    run(() -> options.setLayout(Layout.GRID));
    List<Reading> ofFirstCell = ask(() -> scene.readout(middle, OptionalInt.of(0)));
    assertThat(ofFirstCell)
        .map(Reading::label)
        .containsExactly("At", "Reference", "noise 4", "Difference");
    assertThat(ofFirstCell.get(3).value()).isEqualTo("4.00");
  }

  @Test
  void besideASmallerImageAFullSizeOneSaysThatItIsReducedAndHasNoSubband() {
    open(
        damagedBy(0),
        damagedBy(4),
        new Source.Pasted(
            "half", Pictures.of(filled(0xFF808080).getSubimage(0, 0, SIDE / 2, SIDE / 2))));
    run(() -> session.pin(session.entries().get(0)));
    run(() -> session.scaleReferenceFor(session.entries().get(1)));
    run(() -> options.setMap(MapKind.SUBBANDS));
    await(
        "the scaled subband",
        () -> session.entries().get(1).score().isPresent() && scene.colouring().isPresent());
    assertThat(titles().get(0)).endsWith("drawn at 50% of the zoom");
    assertThat(ask(scene::lineup).layers().get(0).colouring()).isNull();
    assertThat(ask(() -> Caption.remarks(scene, 1, new Rectangle(9, 9))))
        .contains("noise 4 · drawn at 50% of the zoom");
  }

  @Test
  void thePinOutlivesAChangeOfReference() {
    open(damagedBy(0), damagedBy(4), damagedBy(40));
    run(() -> session.pin(session.entries().get(0)));
    run(() -> session.swapWithReference(session.entries().get(1)));
    await("the scores", () -> !session.job().isRunning());
    assertThat(ask(() -> session.original().orElseThrow().source().name())).isEqualTo("noise 40");
    assertThat(titles().get(0)).startsWith("Pinned · noise 4 ");
  }

  @Test
  void theGridShowsAPageOfTheSortedListOrTheMarkedRows() {
    open(damagedBy(0), damagedBy(1), damagedBy(2), damagedBy(3), damagedBy(4), damagedBy(5));
    List<Entry> all = ask(session::entries);

    run(() -> options.setLayout(Layout.GRID));
    assertThat(amplitudes()).isEqualTo("0 1 2 3");
    run(() -> scene.pick(3));
    assertThat(amplitudes()).isEqualTo("0 1 2 3");
    assertThat(ask(session::selected)).contains(all.get(2));
    run(() -> session.select(all.get(4)));
    assertThat(amplitudes()).isEqualTo("0 3 4 5");
    run(() -> session.sortBy(EntryTableModel.NAME.order().reversed()));
    assertThat(amplitudes()).isEqualTo("0 5 4 3");

    run(() -> session.select(all.get(0), List.of(all.get(4))));
    assertThat(amplitudes()).isEqualTo("0 5 1");
    run(() -> session.select(all.get(3), all));
    assertThat(amplitudes()).isEqualTo("1 2 3 4");
  }

  @Test
  void theCaptionGivesScoresSizesZoomAndPosition() {
    open(new Source.Bundled("coffee.png"), new Source.Bundled("coffee-q10.jpg"));
    run(() -> options.setExposure(2));

    assertThat(ask(() -> Caption.table(scene)))
        .containsExactly(
            List.of("Image", "Size", "Verdict", "Damage", "MAD", "SSIMULACRA2", "Butteraugli"),
            List.of("coffee-q10.jpg", "7.6 kB", "strong", "3.70", "74.035", "-7.02", "4.810"));
    assertThat(ask(() -> Caption.remarks(scene, 4, new Rectangle(210, 88, 150, 100))))
        .containsExactly(
            "Scored against coffee.png · 600 × 400 · 441.8 kB",
            "Zoom 400% · 150 × 100 pixels at 210, 88 · exposure +2");
  }

  private List<String> titles() {
    return ask(scene::lineup).layers().stream().map(Layer::title).toList();
  }

  /** The number in the name of each image on show. */
  private String amplitudes() {
    return titles().stream()
        .map(title -> title.replaceAll(".*noise (\\d+).*", "$1"))
        .collect(Collectors.joining(" "));
  }

  private WorstTour startTour() {
    WorstTour tour = ask(() -> new WorstTour(scene, remark -> {}));
    run(() -> tour.step(1));
    await("the worst region", () -> tour.stop().isPresent());
    return tour;
  }

  private WorstTour.Stop firstStop() {
    return ask(startTour()::stop).orElseThrow();
  }

  private MapScale shownScale() {
    return ask(scene::colouring).orElseThrow().scale();
  }

  private void open(Source reference, Source... distorted) {
    run(() -> session.open(reference, List.of(distorted)));
    await("the scores", () -> !session.job().isRunning());
  }

  /**
   * The same faint texture every time, with noise of this amplitude in the middle. It looks the
   * same upside down, so a map that is rightly placed balances on the centre.
   */
  private static Source damagedBy(int amplitude) {
    BufferedImage image = filled(0);
    Random random = new Random(1);
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        int noise = random.nextBoolean() ? amplitude : -amplitude;
        int gray = 120 + random.nextInt(16) + (DAMAGE.contains(x, y) ? noise : 0);
        image.setRGB(x, y, 0xFF000000 | (gray * 0x010101));
        image.setRGB(SIDE - 1 - x, SIDE - 1 - y, image.getRGB(x, y));
      }
    }
    return new Source.Pasted("noise " + amplitude, Pictures.of(image));
  }

  private static Source oneColour(int argb) {
    return new Source.Pasted("plain", Pictures.of(filled(argb)));
  }

  private static BufferedImage filled(int argb) {
    int[] pixels = new int[SIDE * SIDE];
    Arrays.fill(pixels, argb);
    BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, SIDE, SIDE, pixels, 0, SIDE);
    return image;
  }
}
