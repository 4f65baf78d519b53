package org.madworkbench.metric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.madworkbench.image.FloatMap;
import org.madworkbench.image.Luma;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Pictures;
import org.madworkbench.image.Rgb;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.score.Reference;
import org.madworkbench.score.Score;
import org.madworkbench.score.Scorer;
import org.madworkbench.testing.Fixtures;

/** What every engine must give for SSIMULACRA2 and Butteraugli. An engine's test extends this. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class ColourMetricsContract {
  private static final List<Metric> METRICS = List.of(Metrics.SSIMULACRA2, Metrics.BUTTERAUGLI);
  private MadEngine engine;

  protected abstract MadEngine open();

  /** The engine that must have done the work. */
  protected abstract String engineName();

  private Scorer scorer() {
    if (engine == null) {
      engine = open();
    }
    return new Scorer(engine).withMetrics(METRICS);
  }

  @AfterAll
  void close() {
    if (engine != null) {
      engine.close();
    }
  }

  static List<Arguments> publishedPairs() {
    List<List<String>> rows = Fixtures.rows(Fixtures.colourMetrics("expected.csv"));
    assertThat(rows).hasSize(44);
    return rows.stream().map(row -> Arguments.of(row.toArray())).toList();
  }

  @ParameterizedTest(name = "{0} {1}")
  @MethodSource("publishedPairs")
  void givesTheKnownScores(
      String reference, String distorted, double ssimulacra2, double norm, double max) {
    Score score =
        scorer().score(Fixtures.colourMetrics(reference), Fixtures.colourMetrics(distorted));

    assertScores(score, ssimulacra2, norm, max);
    assertThat(METRICS)
        .allMatch(metric -> score.measurements().get(metric).engine().equals(engineName()));
  }

  @Test
  void givesLibjxlsMap() throws IOException {
    Score score =
        scorer()
            .withDetail(Detail.MAPS)
            .score(Fixtures.conformance("prime.png"), Fixtures.conformance("prime.jpeg20.png"));

    FloatMap expected =
        Fixtures.readPfm(
            Fixtures.colourMetrics("prime.jpeg20.butteraugli.pfm"), score.width(), score.height());
    assertMap(score, PlainPlane.of(expected.width(), expected.height(), expected::at));
  }

  /**
   * Sides at which a scale comes or goes, sides shorter than a blur, and several tiles each way.
   */
  static List<Arguments> awkwardSizes() {
    List<Arguments> sizes = new ArrayList<>();
    int[][] chosen = {
      {8, 8},
      {9, 300},
      {14, 15},
      {15, 16},
      {17, 33},
      {28, 29},
      {57, 56},
      {112, 140},
      {113, 129},
      {1056, 9},
      {1057, 131},
      {2115, 21},
      {31, 529}
    };
    Stream.of(chosen).forEach(size -> sizes.add(Arguments.of(size[0], size[1])));
    Random random = new Random(11);
    for (int i = 0; i < 12; i++) {
      sizes.add(Arguments.of(8 + random.nextInt(150), 8 + random.nextInt(280)));
    }
    return sizes;
  }

  @ParameterizedTest(name = "{0}x{1}")
  @MethodSource("awkwardSizes")
  void agreesWithThePlainStatement(int width, int height) {
    Random random = new Random(31L * width + height);
    Picture reference = Pairs.picture(width, height, patches(random));
    Picture distorted = damaged(reference, random);
    OpaqueImage first = OpaqueImage.of(reference, Rgb.WHITE);
    OpaqueImage second = OpaqueImage.of(distorted, Rgb.WHITE);
    PlainPlane map = PlainButteraugli.map(first, second);
    double ssimulacra2 = PlainSsimulacra2.score(first, second);
    double norm = (map.powerMean(3) + map.powerMean(6) + map.powerMean(12)) / 3;
    double max = Arrays.stream(map.values()).max().orElseThrow();

    Scorer scorer = scorer().withDetail(Detail.MAPS);
    try (Reference prepared = scorer.prepare(reference, "reference")) {
      Score itself = prepared.score(reference, "itself");
      assertThat(itself.values())
          .allSatisfy((metric, value) -> assertThat(value).isEqualTo(metric.perfect()));
      for (Score score :
          List.of(scorer.score(reference, distorted), prepared.score(distorted, "copy"))) {
        assertScores(score, ssimulacra2, norm, max);
        assertMap(score, map);
      }
    }
  }

  @Test
  void seesColoursThatClipToOneSrgbColour() {
    Scorer scorer =
        scorer().withMetrics(List.of(Metrics.BUTTERAUGLI, Metrics.SSIMULACRA2, Metrics.PSNR));

    Score score =
        scorer.score(Fixtures.colourMetrics("p3-plain.png"), Fixtures.colourMetrics("p3-disc.png"));

    assertThat(score.value(Metrics.PSNR)).isInfinite();
    assertThat(score.value(Metrics.BUTTERAUGLI_MAX)).isBetween(43.39, 44.26);
    assertThat(score.value(Metrics.SSIMULACRA2)).isLessThan(70);
  }

  @Test
  void grayAndDeepImagesScoreAsTheirRgbCopiesDo() {
    Picture reference = Pictures.read(Fixtures.input("ref-gray.png"));
    Picture distorted = Pictures.read(Fixtures.input("dst-gray.png"));
    Score rgb = scorer().score(reference.toBufferedImage(), distorted.toBufferedImage());
    double[] deep = new double[reference.width() * reference.height()];
    Luma luma = distorted.luma();
    Arrays.setAll(deep, i -> luma.at(i % luma.width(), i / luma.width()));

    for (Score score :
        List.of(
            scorer().score(reference, distorted),
            scorer().score(reference.luma(), Luma.of(luma.width(), luma.height(), deep)))) {
      assertScores(
          score,
          rgb.value(Metrics.SSIMULACRA2),
          rgb.value(Metrics.BUTTERAUGLI),
          rgb.value(Metrics.BUTTERAUGLI_MAX));
    }
  }

  @Test
  void threadsCanShareAPreparedReference() {
    Picture reference = Pictures.read(Fixtures.conformance("chelsea.png"));
    Picture distorted = Pictures.read(Fixtures.conformance("chelsea.jpeg20.png"));
    try (Reference prepared = scorer().prepare(reference, "chelsea")) {
      assertThat(IntStream.range(0, 8).parallel().mapToObj(i -> prepared.score(distorted, "copy")))
          .allSatisfy(score -> assertScores(score, 41.3163, 2.638943, 5.423159));
    }
  }

  private static void assertScores(Score score, double ssimulacra2, double norm, double max) {
    assertThat(score.value(Metrics.SSIMULACRA2))
        .isCloseTo(ssimulacra2, within(Math.max(0.02, 2e-4 * Math.abs(ssimulacra2))));
    assertThat(score.value(Metrics.BUTTERAUGLI)).isCloseTo(norm, within(1e-3 * Math.max(1, norm)));
    assertThat(score.value(Metrics.BUTTERAUGLI_MAX))
        .isCloseTo(max, within(1e-3 * Math.max(1, max)));
  }

  private static void assertMap(Score score, PlainPlane expected) {
    FloatMap map = score.maps().get(Metrics.BUTTERAUGLI_MAP);
    assertThat(List.of(map.width(), map.height()))
        .containsExactly(expected.width(), expected.height());
    PlainPlane errors =
        expected.like(
            (x, y) -> Math.abs(map.at(x, y) - expected.at(x, y)) / Math.max(1, expected.at(x, y)));
    assertThat(Arrays.stream(errors.values()).max().orElseThrow()).isLessThan(1e-3);
  }

  /** Flat patches of any colour, black and white among them, with grain on every third. */
  private static IntBinaryOperator patches(Random random) {
    int[] colours = random.ints(61).toArray();
    colours[1] = 0;
    colours[2] = 0xFFFFFF;
    int side = 3 + random.nextInt(30);
    return (x, y) -> {
      int patch = (x / side + 7 * (y / side)) % colours.length;
      return colours[patch] ^ (patch % 3 == 0 ? random.nextInt() & 0x1F1F1F : 0);
    };
  }

  /** Noise in the lowest bits, and now and then a wild pixel. */
  private static Picture damaged(Picture picture, Random random) {
    BufferedImage image = picture.toBufferedImage();
    int bits = 0x010101 * ((2 << random.nextInt(4)) - 1);
    return Pairs.picture(
        picture.width(),
        picture.height(),
        (x, y) -> image.getRGB(x, y) ^ (random.nextInt() & (random.nextInt(400) == 0 ? -1 : bits)));
  }
}
