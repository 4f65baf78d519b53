package org.madworkbench.metric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.madworkbench.mad.Detail;
import org.madworkbench.parallel.Workers;

/** What every listed metric must do. */
class MetricContractTest {
  static List<Metric> metrics() {
    return Metrics.withParts(Metrics.ALL);
  }

  @ParameterizedTest
  @MethodSource("metrics")
  void identicalImagesScorePerfectlyAtTheSmallestSize(Metric metric) {
    int side = metric.minimumSide();
    for (OpaqueImage image : List.of(noise(side, side, 255), flat(side, 0), flat(side + 1, 255))) {
      assertThat(metric.measure(Pairs.of(image, image))).isEqualTo(metric.perfect());
    }
  }

  @ParameterizedTest
  @MethodSource("metrics")
  void extremePairsGiveANumber(Metric metric) {
    int side = metric.minimumSide();
    OpaqueImage checks = Pairs.gray(side, side, (x, y) -> (x + y) % 2 * 255);
    OpaqueImage inverse = Pairs.gray(side, side, (x, y) -> (x + y + 1) % 2 * 255);
    assertThat(metric.measure(Pairs.of(checks, inverse))).isFinite();
    assertThat(metric.measure(Pairs.of(flat(side, 0), flat(side, 255)))).isFinite();
    assertThat(metric.measure(Pairs.of(flat(side, 0), noise(side, side, 255)))).isFinite();
    assertThat(metric.measure(Pairs.of(noise(side, 300, 9), noise(side, 300, 255)))).isFinite();
  }

  @ParameterizedTest
  @MethodSource("metrics")
  void moreNoiseIsWorseInItsStatedDirection(Metric metric) {
    int side = Math.max(64, metric.minimumSide());
    double slight = metric.measure(Pairs.of(noise(side, side, 4), noise(side, side, 12)));
    double heavy = metric.measure(Pairs.of(noise(side, side, 4), noise(side, side, 80)));
    assertThat(metric.direction().isWorse(heavy, slight)).isTrue();
  }

  @ParameterizedTest
  @MethodSource("metrics")
  void theNumberOfThreadsDoesNotShowInAScoreFile(Metric metric) {
    OpaqueImage reference = noise(170, 400, 30);
    OpaqueImage distorted = noise(170, 400, 60);
    assertThat(metric.measure(Pairs.of(reference, distorted, new Workers(1))))
        .isEqualTo(metric.measure(Pairs.of(reference, distorted, new Workers(4))));
  }

  @ParameterizedTest
  @MethodSource("metrics")
  void itsMeterGivesItsPartsAndTheMapsThatItLists(Metric metric) {
    int side = Math.max(64, metric.minimumSide());
    OpaqueImage reference = noise(side + 3, side, 4);
    ImagePair pair =
        new ImagePair(
            reference,
            noise(side + 3, side, 40),
            new Workers(),
            Detail.MAPS,
            (any, images) -> {
              try (Meter meter = any.openMeter()) {
                meter.prepare(reference);
                return meter.measure(images);
              }
            });

    Measurement measurement = pair.measurement(metric);

    assertThat(measurement.value(metric))
        .isCloseTo(metric.measure(Pairs.of(reference, pair.distorted())), within(1e-6));
    assertThat(measurement.values().keySet()).containsAll(metric.parts());
    assertThat(measurement.maps().keySet()).containsExactlyInAnyOrderElementsOf(metric.maps());
    assertThat(measurement.maps().values())
        .allMatch(map -> map.width() == side + 3 && map.height() == side);
  }

  @ParameterizedTest
  @MethodSource("metrics")
  void isFoundByItsName(Metric metric) {
    assertThat(Metrics.named(metric.name())).containsSame(metric);
  }

  private static OpaqueImage flat(int side, int level) {
    return Pairs.gray(side, side, (x, y) -> level);
  }

  /** Colour noise spanning this many levels around mid-gray. */
  private static OpaqueImage noise(int width, int height, int span) {
    Random random = new Random(span);
    int floor = (128 - span / 2) * 0x010101;
    return Pairs.colour(
        width,
        height,
        (x, y) ->
            floor
                + (random.nextInt(span) << 16)
                + (random.nextInt(span) << 8)
                + random.nextInt(span));
  }
}
