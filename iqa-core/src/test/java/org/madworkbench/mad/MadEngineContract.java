package org.madworkbench.mad;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.madworkbench.mad.TestImages.conformance;
import static org.madworkbench.mad.TestImages.deep;
import static org.madworkbench.mad.TestImages.draw;
import static org.madworkbench.mad.TestImages.noisy;
import static org.madworkbench.mad.TestImages.onCanvas;
import static org.madworkbench.mad.TestImages.waves;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.madworkbench.image.FloatMap;
import org.madworkbench.image.Luma;
import org.madworkbench.io.InputException;
import org.madworkbench.testing.Fixtures;

/** What every engine and variant must do. One engine serves all the tests of a subclass. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class MadEngineContract {
  /**
   * Rare pairs that single precision gets wrong: three in detection, and the rest in appearance.
   */
  private static final List<Integer> HARD_SEEDS =
      List.of(128, 1881, 5442, 930, 1393, 2258, 1973, 3933, 4643, 6583, 7374);

  /** By seed, for all the engines that one run tests. */
  private static final Map<Integer, MadScores> JAVA_SCORES = new ConcurrentHashMap<>();

  private MadEngine engine;

  /** Opens the engine under test, after checking its prerequisites. */
  protected abstract MadEngine open();

  /** Relative to the expected value, or to 1 if that is larger. */
  protected double tolerance() {
    return 1e-4;
  }

  /** How many {@link GeneratedPair}s to try, besides those known to be hard. */
  protected int generatedPairs() {
    return 5 * GeneratedPair.KINDS;
  }

  /** How far these scores of a generated pair are from the right ones. */
  double errorOf(MadScores scores, int seed, GeneratedPair pair) {
    return GeneratedPair.error(
        scores,
        JAVA_SCORES.computeIfAbsent(
            seed,
            absent -> {
              try (MadEngine java = new JavaEngine(1)) {
                return pair.scoreOn(java).scores();
              }
            }));
  }

  protected final MadEngine engine() {
    if (engine == null) {
      engine = open();
    }
    return engine;
  }

  @AfterAll
  protected final void closeEngine() {
    if (engine != null) {
      engine.close();
      engine = null;
    }
  }

  @ParameterizedTest(name = "{0} against {1}")
  @CsvFileSource(resources = "/conformance/expected.csv", numLinesToSkip = 1)
  void matchesTheAuthors(
      String reference, String distorted, double mad, double detection, double appearance) {
    MadScores scores =
        engine().score(conformance(reference), conformance(distorted), Detail.SCORES).scores();

    assertClose("detection", scores.detection(), detection);
    assertClose("appearance", scores.appearance(), appearance);
    assertClose("mad", scores.mad(), mad);
  }

  @ParameterizedTest(name = "{4}: {0} against {1}")
  @CsvFileSource(resources = "/conformance/rounding.csv", numLinesToSkip = 1)
  void isRightWhereRoundingMisleads(
      String reference, String distorted, double least, double most, String why) {
    Luma original = conformance(reference);
    Luma changed = conformance(distorted);
    try (PreparedReference prepared = engine().prepare(original)) {
      for (Detail detail : Detail.values()) {
        assertThat(engine().score(original, changed, detail).mad()).as(why).isBetween(least, most);
        assertThat(prepared.score(changed, detail).mad()).as(why).isBetween(least, most);
      }
    }
  }

  /** Every block has the same shape in both images, so rounding is all that tells them apart. */
  @Test
  void followsTheDefinitionOnStripesOfLessContrast() {
    MadScores scores = engine().score(Stripes.REFERENCE, Stripes.DISTORTED, Detail.SCORES).scores();

    assertThat(GeneratedPair.error(scores, Stripes.SCORES)).isLessThan(tolerance());
  }

  /** Worked out once for all engines, since the plain statement is slow. */
  private static final class Stripes {
    static final Luma REFERENCE = conformance("stripe4.png");
    static final Luma DISTORTED = conformance("stripe4_gain.png");
    static final MadScores SCORES = PlainMad.of(REFERENCE, DISTORTED);
  }

  /** Half the pairs go through a prepared reference. */
  @Test
  void isRightOnGeneratedPairs() {
    List<Integer> seeds = new ArrayList<>(HARD_SEEDS);
    IntStream.range(0, generatedPairs()).forEach(seeds::add);
    List<String> wrong = new ArrayList<>();
    for (int seed : seeds) {
      GeneratedPair pair = GeneratedPair.of(seed, 1);
      boolean prepare = Integer.bitCount(seed) % 2 == 1;
      MadResult result = prepare ? pair.scorePreparedOn(engine()) : pair.scoreOn(engine());
      double error = errorOf(result.scores(), seed, pair);
      if (!(error <= GeneratedPair.TOLERANCE)) {
        wrong.add(pair.name() + " is off by " + (float) error);
      }
    }
    assertThat(wrong).isEmpty();
  }

  @Test
  void mapsMatchTheAuthors() throws IOException {
    MadMaps maps =
        engine()
            .score(conformance("prime.png"), conformance("prime.jpeg20.png"), Detail.MAPS)
            .maps()
            .orElseThrow();

    assertMatchesFile(maps.detection(), "prime.jpeg20.detection.pfm");
    assertMatchesFile(maps.appearance(), "prime.jpeg20.appearance.pfm");
  }

  @Test
  void identicalImagesScoreExactlyZero() {
    for (Luma image :
        List.of(
            conformance("prime.png"),
            conformance("flat-odd.png"),
            deep(conformance("prime.png")))) {
      assertThat(engine().score(image, image, Detail.SCORES).scores())
          .isEqualTo(new MadScores(0, 0));
      try (PreparedReference prepared = engine().prepare(image)) {
        assertThat(prepared.score(image, Detail.SCORES).scores()).isEqualTo(new MadScores(0, 0));
      }
    }
  }

  @Test
  void flatImagesOfDifferentBrightnessScoreZero() {
    MadScores scores =
        engine()
            .score(draw(64, 64, (x, y) -> 255), draw(64, 64, (x, y) -> 0), Detail.SCORES)
            .scores();

    assertThat(scores).isEqualTo(new MadScores(0, 0));
  }

  @Test
  void aPreparedReferenceServesManyImages() {
    Luma reference = waves(64, 64, 1);
    try (PreparedReference prepared = engine().prepare(reference)) {
      for (int amplitude : new int[] {30, 60}) {
        Luma distorted = noisy(reference, amplitude, 2);
        engine().score(distorted, reference, Detail.SCORES);
        assertPlain(prepared.score(distorted, Detail.SCORES).scores(), reference, distorted);
      }
    }
  }

  @ParameterizedTest(name = "{0}x{1}")
  @CsvSource({"35,36", "36,35", "37,41", "34,131", "134,34", "94,53"})
  void followsTheDefinitionOnAwkwardSizes(int width, int height) {
    Luma reference = waves(width, height, width);
    Luma distorted = noisy(reference, 90, height);

    assertPlain(engine().score(reference, distorted, Detail.SCORES).scores(), reference, distorted);
  }

  @Test
  void keepsTheFractionsOfDeepImages() {
    Luma reference = waves(64, 64, 3);
    Luma distorted = deep(noisy(reference, 20, 4));

    assertPlain(engine().score(reference, distorted, Detail.SCORES).scores(), reference, distorted);
  }

  /** Far from the shape, the true response lies below single precision's rounding noise. */
  @Test
  void isRightOnLargeFlatAreas() {
    Luma shape = waves(64, 64, 5);
    Luma reference = onCanvas(shape, 512, 512, 255);
    Luma distorted = onCanvas(noisy(shape, 25, 6), 512, 512, 255);
    try (MadEngine exact = new JavaEngine();
        PreparedReference prepared = engine().prepare(reference)) {
      double expected = exact.score(reference, distorted, Detail.SCORES).scores().appearance();

      assertClose(
          "pair",
          engine().score(reference, distorted, Detail.SCORES).scores().appearance(),
          expected);
      assertClose(
          "prepared", prepared.score(distorted, Detail.SCORES).scores().appearance(), expected);
    }
  }

  @Test
  void servesSeveralThreadsAtOnce() {
    MadEngine shared = engine();
    Luma reference = waves(64, 64, 7);
    try (PreparedReference prepared = shared.prepare(reference)) {
      List<Luma> images =
          IntStream.range(0, 12).mapToObj(i -> noisy(reference, 10 + i, i)).toList();
      List<Double> expected =
          images.stream()
              .map(image -> shared.score(reference, image, Detail.SCORES).mad())
              .toList();

      IntStream.range(0, 2 * images.size())
          .parallel()
          .forEach(
              i -> {
                Luma image = images.get(i / 2);
                MadResult result =
                    i % 2 == 0
                        ? prepared.score(image, Detail.SCORES)
                        : shared.score(reference, image, Detail.SCORES);
                assertClose("image " + i / 2, result.mad(), expected.get(i / 2));
              });
    }
  }

  @Test
  void omitsMapsUnlessAsked() {
    assertThat(engine().score(waves(64, 64, 8), waves(64, 64, 9), Detail.SCORES).maps()).isEmpty();
  }

  @Test
  void timesItsStages() {
    MadResult result = engine().score(waves(64, 64, 8), waves(64, 64, 9), Detail.MAPS);

    assertThat(result.timings()).containsKeys(Stage.DETECTION, Stage.FILTERING, Stage.STATISTICS);
    assertThat(result.timings().values()).noneMatch(time -> time.isNegative());
  }

  @Test
  void refusesUnequalAndTooSmallImages() {
    MadEngine tested = engine();
    assertThatThrownBy(() -> tested.score(waves(64, 64, 1), waves(63, 64, 1), Detail.SCORES))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("64x64", "63x64");
    assertThatThrownBy(() -> tested.score(waves(33, 64, 1), waves(33, 64, 1), Detail.SCORES))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("34x34", "33x64");
  }

  @Test
  void anInterruptCancelsTheCallAndLeavesTheEngineUsable() {
    MadEngine tested = engine();
    Luma reference = waves(64, 64, 10);
    Luma distorted = noisy(reference, 20, 11);
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> tested.score(reference, distorted, Detail.SCORES))
          .isInstanceOf(CancellationException.class);
    } finally {
      Thread.interrupted();
    }
    assertPlain(tested.score(reference, distorted, Detail.SCORES).scores(), reference, distorted);
  }

  private void assertPlain(MadScores scores, Luma reference, Luma distorted) {
    MadScores expected = PlainMad.of(reference, distorted);
    assertThat(expected.detection()).as("a visible distortion").isPositive();
    assertClose("detection", scores.detection(), expected.detection());
    assertClose("appearance", scores.appearance(), expected.appearance());
  }

  protected final void assertClose(String what, double actual, double expected) {
    assertThat(actual)
        .as(what)
        .isCloseTo(expected, within(tolerance() * Math.max(Math.abs(expected), 1)));
  }

  private void assertMatchesFile(FloatMap map, String name) throws IOException {
    FloatMap expected = Fixtures.readPfm(Fixtures.conformance(name), map.width(), map.height());
    double largest = 0;
    double worst = 0;
    for (int y = 0; y < map.height(); y++) {
      for (int x = 0; x < map.width(); x++) {
        float value = expected.at(x, y);
        largest = Math.max(largest, value);
        worst = Math.max(worst, Math.abs(map.at(x, y) - value));
      }
    }
    assertThat(worst).as(name).isLessThanOrEqualTo(tolerance() * largest);
  }
}
