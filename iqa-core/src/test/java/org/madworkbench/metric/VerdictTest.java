package org.madworkbench.metric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.madworkbench.image.Luma;
import org.madworkbench.image.Pictures;
import org.madworkbench.score.Score;
import org.madworkbench.score.Scorer;
import org.madworkbench.testing.Fixtures;

class VerdictTest {
  private static final Scorer SCORER = new Scorer().withMetrics(List.of(Metrics.DAMAGE));

  static List<Arguments> labelledPairs() {
    List<List<String>> rows = Fixtures.rows(Fixtures.verdict("expected.csv"));
    assertThat(rows).hasSize(25);
    return rows.stream().map(row -> Arguments.of(row.toArray())).toList();
  }

  private static Score score(String reference, String distorted) {
    return SCORER.score(Fixtures.verdict(reference), Fixtures.verdict(distorted));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("labelledPairs")
  void isRight(String reference, String distorted, String mildest, String harshest) {
    assertThat(score(reference, distorted).finding().orElseThrow().verdict())
        .isBetween(Verdict.named(mildest).orElseThrow(), Verdict.named(harshest).orElseThrow());
  }

  /** The damage is worked out by hand from the table of grades in docs/metrics.md. */
  @ParameterizedTest
  @CsvSource({
    "0, 100, 0, 0,",
    "17.5, 90, 1, 1, mad",
    "5, 60, 1, 1.5, ssimulacra2",
    "0, 80, 1, 1, ssimulacra2",
    "0, 70, 1, 1.25, ssimulacra2",
    "0, -100, 1, 4.5, ssimulacra2",
    "80, 45, 1, 3, mad",
    "5, 80, 12, 2.5, butteraugli",
    "5, 80, 128, 6, butteraugli",
    ", 30, 1, 3, ssimulacra2",
  })
  void followsTheRule(Double mad, double ssimulacra2, double max, double damage, String decider) {
    Map<Metric, Double> scores =
        new HashMap<>(Map.of(Metrics.DAMAGE, damage, Metrics.BUTTERAUGLI_MAX, max));
    scores.computeIfAbsent(Metrics.MAD, absent -> mad);

    assertThat(
            Grades.damage(
                mad == null ? OptionalDouble.empty() : OptionalDouble.of(mad), ssimulacra2, max))
        .isCloseTo(damage, within(1e-12));
    assertThat(Grades.decider(scores).map(Metric::name)).isEqualTo(Optional.ofNullable(decider));
  }

  @Test
  void aChangedDigitIsFoundWhereItIs() {
    Score score = score("digit.ref.png", "digit.png");
    Luma before = Pictures.read(Fixtures.verdict("digit.ref.png")).luma();
    Luma after = Pictures.read(Fixtures.verdict("digit.png")).luma();

    Finding finding = score.finding().orElseThrow();
    Hotspot place = finding.place().orElseThrow();
    assertThat(finding.decidedBy()).contains(Metrics.BUTTERAUGLI);
    assertThat(place.alone()).isTrue();
    assertThat(place.width() * place.height()).isLessThan(1000);
    Rectangle area = new Rectangle(place.left(), place.top(), place.width(), place.height());
    PlainPlane changes =
        PlainPlane.of(
            score.width(), score.height(), (x, y) -> Math.abs(before.at(x, y) - after.at(x, y)));
    assertThat(changes.powerMean(1)).isPositive();
    assertThat(changes.like((x, y) -> area.contains(x, y) ? 0 : changes.at(x, y)).powerMean(1))
        .isZero();
    assertThat(score.typedNotes()).extracting(Note::kind).containsExactly(Note.Kind.LOCAL_FAULT);
  }

  @ParameterizedTest
  @CsvSource({
    "frame.ref.png, brighter.png",
    "black-for-white.ref.png, black-for-white.png",
    "gray.ref.png, jpeg-30.png",
    "frame.ref.png, jpeg-97.png"
  })
  void damageThatIsEverywhereHasNoPlace(String reference, String distorted) {
    assertThat(score(reference, distorted).finding().orElseThrow().place()).isEmpty();
  }

  /** The authors' weights slip at 29 pixels, where a scale is added. */
  @Test
  void aPixelMoreDoesNotChangeTheVerdictOfAnIcon() {
    BufferedImage reference =
        Pictures.read(Fixtures.verdict("avatar-jpeg-98.ref.png")).toBufferedImage();
    BufferedImage distorted =
        Pictures.read(Fixtures.verdict("avatar-jpeg-98.png")).toBufferedImage();
    for (int side = 8; side <= Math.min(reference.getWidth(), reference.getHeight()); side++) {
      Score score =
          SCORER.score(
              reference.getSubimage(0, 0, side, side), distorted.getSubimage(0, 0, side, side));
      assertThat(score.verdict()).as("at %d", side).isEqualTo("imperceptible");
    }
  }

  @Test
  void theNumberShownNeverBelongsToTheNextVerdict() {
    assertThat(Metrics.DAMAGE.format(0.9996)).isEqualTo("0.99");
    assertThat(Metrics.DAMAGE.format(1)).isEqualTo("1.00");
    assertThat(Verdict.of(1)).isEqualTo(Verdict.SLIGHT);
  }
}
