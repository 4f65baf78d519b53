package org.madworkbench.maps;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.image.FloatMap;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Pictures;
import org.madworkbench.mad.Detail;
import org.madworkbench.maps.WorstRegions.Cause;
import org.madworkbench.maps.WorstRegions.Region;
import org.madworkbench.metric.Finding;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.Score;
import org.madworkbench.score.Scorer;
import org.madworkbench.testing.Fixtures;

class WorstRegionsTest {
  private static final Path SAMPLES = Fixtures.projectRoot().resolve("sample-images");
  private static final Picture CAMERA = Pictures.read(SAMPLES.resolve("camera.png"));

  // In that photograph, the sky ends above the first row and the grass begins at the second.
  private static final int HORIZON = 190;
  private static final int GRASS = 240;

  @Test
  void ranksSeparateRegionsOfAMap() {
    float[] values = new float[400 * 300];
    for (int y = 0; y < 20; y++) {
      Arrays.fill(values, (40 + y) * 400 + 50, (40 + y) * 400 + 70, 1);
      Arrays.fill(values, (200 + y) * 400 + 300, (200 + y) * 400 + 320, 3);
    }

    assertThat(WorstRegions.ofMap(new FloatMap(400, 300, values), 0, 8))
        .map(Region::area)
        .satisfiesExactly(
            first -> assertThat(first.contains(new Rectangle(300, 200, 20, 20))).isTrue(),
            second -> assertThat(second.contains(new Rectangle(50, 40, 20, 20))).isTrue());
  }

  @ParameterizedTest
  @ValueSource(strings = {"camera-q10.jpg", "camera-q30.jpg"})
  void findsTheBandedSkyAndTheDamagedGrass(String name) {
    List<Region> regions = regions(CAMERA, Pictures.read(SAMPLES.resolve(name)));

    assertThat(regions.get(0).cause()).isEqualTo(Cause.BANDING);
    assertThat(regions.get(0).peak().y).isLessThan(HORIZON);
    assertThat(regions.get(1).cause()).isEqualTo(Cause.MAP);
    assertThat(regions.get(1).peak().y).isGreaterThan(GRASS);
  }

  @Test
  void pointsAtAnEdgeBetweenTwoBands() {
    Picture banded = Pictures.read(Fixtures.verdict("sky-banding.png"));
    Region first = regions(Pictures.read(Fixtures.verdict("sky-banding.ref.png")), banded).get(0);

    BufferedImage image = banded.toBufferedImage();
    Point peak = first.peak();
    assertThat(first.cause()).isEqualTo(Cause.BANDING);
    assertThat(image.getRGB(peak.x, peak.y - 4)).isNotEqualTo(image.getRGB(peak.x, peak.y + 4));
  }

  @Test
  void callsNeitherNoiseNorAnEvenShiftBanding() {
    Random random = new Random(1);

    assertThat(regions(CAMERA, changed(level -> level + random.nextInt(-20, 21))))
        .isNotEmpty()
        .noneMatch(region -> region.cause() == Cause.BANDING);
    assertThat(regions(CAMERA, changed(level -> level + 12)))
        .isNotEmpty()
        .noneMatch(region -> region.cause() == Cause.BANDING);
  }

  @Test
  void aLocalFaultComesFirstAndAPerfectCopyHasNoRegion() {
    Picture page = Pictures.read(Fixtures.verdict("digit.ref.png"));

    assertThat(regions(page, Pictures.read(Fixtures.verdict("digit.png"))).get(0).cause())
        .isEqualTo(Cause.FAULT);
    assertThat(regions(page, page)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "3, 200", "9, 9", "200, 13", "67, 35"})
  void staysInsideAnImageOfAnySize(int width, int height) {
    Picture black = Pictures.of(width, height, 1, new byte[width * height]);
    FloatMap map = FloatMap.blank(width, height);
    map.values()[width * height - 1] = 1;

    assertThat(WorstRegions.ofPair(black, black, map, Optional.empty(), 8))
        .singleElement()
        .matches(region -> new Rectangle(width, height).contains(region.area()))
        .matches(region -> region.peak().equals(new Point(width - 1, height - 1)));
  }

  private static Picture changed(IntUnaryOperator change) {
    BufferedImage image = CAMERA.toBufferedImage();
    byte[] levels = new byte[image.getWidth() * image.getHeight()];
    for (int i = 0; i < levels.length; i++) {
      int level = image.getRGB(i % image.getWidth(), i / image.getWidth()) & 0xFF;
      levels[i] = (byte) Math.max(0, Math.min(255, change.applyAsInt(level)));
    }
    return Pictures.of(image.getWidth(), image.getHeight(), 1, levels);
  }

  private static List<Region> regions(Picture reference, Picture distorted) {
    Score score = new Scorer().withDetail(Detail.MAPS).score(reference, distorted);
    return WorstRegions.ofPair(
        reference,
        distorted,
        score.maps().get(Metrics.BUTTERAUGLI_MAP),
        score.finding().flatMap(Finding::place),
        8);
  }
}
