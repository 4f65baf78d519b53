package org.madworkbench.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.image.Rgb;
import org.madworkbench.metric.Measurement;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.Score;

class TargetSearchTest {
  private static final Target TARGET = Target.parse("mad=20");

  private final List<Trial> tried = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 10, 11, 47, 96, 100})
  void findsTheEdgeOfASteadyCurveInFewTrials(int edge) {
    assertThat(search(quality -> 20 + edge - quality)).contains(edge);
    assertThat(tried).map(Trial::quality).doesNotHaveDuplicates().hasSizeLessThan(20);
  }

  @Test
  void withoutACurveEveryEdgeIsFoundInFewScorings() {
    for (int each = 1; each <= 100; each++) {
      int edge = each;
      tried.clear();
      new TargetSearch(
              new Curve(quality -> 19.99 * Math.pow((101.0 - quality) / (101 - edge), 0.8)),
              Integer.MAX_VALUE)
          .run();

      assertThat(TARGET.smallestOf(tried).map(Trial::quality)).contains(edge);
      assertThat(tried).hasSizeLessThanOrEqualTo(5);
    }
  }

  @Test
  void aFileThatIsTooLargeToWinIsNeverScored() {
    Curve curve = new Curve(quality -> 90 - quality);

    new TargetSearch(curve, curve.bytes(60)).run();

    assertThat(tried).map(Trial::quality).containsExactly(59);
  }

  @Test
  void findsAHitBelowARunOfMisses() {
    assertThat(search(quality -> quality >= 62 || quality == 58 || quality == 55 ? 19 : 21))
        .contains(55);
  }

  @Test
  void findsAHitWhenHigherQualitiesMiss() {
    assertThat(search(quality -> 19 + Math.abs(quality - 88))).contains(87);
  }

  @Test
  void anUnreachableTargetGivesNothingButTheClosest() {
    assertThat(search(quality -> 130 - quality)).isEmpty();
    assertThat(TARGET.bestOf(tried).orElseThrow().quality()).isEqualTo(100);
  }

  @Test
  void sizeDecidesNotQuality() {
    List<Trial> trials = List.of(trial(40, 900, 19), trial(41, 800, 20), trial(42, 700, 21));
    assertThat(TARGET.smallestOf(trials).orElseThrow().quality()).isEqualTo(41);
  }

  @Test
  void aTargetFollowsItsMetricsDirection() {
    assertThat(Target.parse("SSIM = 0.95")).hasToString("SSIM 0.95 or higher");
    assertThat(TARGET).hasToString("MAD 20 or lower");
  }

  /** The trials have a MAD of 0, and grow as their damage falls from 4.5 to 0.5. */
  @ParameterizedTest
  @CsvSource({
    "mad=0, 1.5",
    "mad=20, 2.5",
    "mad=65, 4.5",
    "mad=20 mad=0, 1.5",
    "mad=0 damage=severe, 4.5",
    "mad=0 verdict=imperceptible, 0.5",
    "mad=0 damage=3.5, 3.5",
    "damage=slight, 1.5",
    "psnr=30, 4.5"
  })
  void aGradedTargetAllowsOneVerdictWorseThanItsOwn(String targets, double damageOfTheChosen) {
    List<Trial> trials = new ArrayList<>();
    for (int step = 0; step < 5; step++) {
      trials.add(
          trial(
              step,
              100 + step,
              Map.of(Metrics.MAD, 0.0, Metrics.PSNR, 40.0, Metrics.DAMAGE, 4.5 - step)));
    }
    Goal goal = new Goal(Stream.of(targets.split(" ", -1)).map(Target::parse).toList());

    assertThat(goal.smallestOf(trials).orElseThrow().score().value(Metrics.DAMAGE))
        .isEqualTo(damageOfTheChosen);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"20", "mad", "mad=", "mad=2,5", "mad=NaN", "vmaf=90", "mad=slight", "damage=mild"})
  void refusesWhatIsNoTarget(String text) {
    assertThatIllegalArgumentException().isThrownBy(() -> Target.parse(text));
  }

  private Optional<Integer> search(IntToDoubleFunction mad) {
    Curve curve = new Curve(mad);
    Sweep.QUALITIES.forEach(curve::shortfall);
    TargetSearch search = new TargetSearch(curve, Integer.MAX_VALUE);
    search.run();
    search.lookAround(4);
    return TARGET.smallestOf(tried).map(Trial::quality);
  }

  /** Files grow by 2% with each quality. */
  private final class Curve implements TargetSearch.Attempts {
    private final IntToDoubleFunction mad;
    private final NavigableMap<Integer, Double> shortfalls = new TreeMap<>();

    Curve(IntToDoubleFunction mad) {
      this.mad = mad;
    }

    @Override
    public long bytes(int quality) {
      return Math.round(1000 * Math.pow(1.02, quality));
    }

    @Override
    public double shortfall(int quality) {
      return shortfalls.computeIfAbsent(
          quality,
          absent -> {
            Trial trial =
                trial(quality, (int) bytes(quality), Math.max(0, mad.applyAsDouble(quality)));
            tried.add(trial);
            return Goal.of(TARGET).shortfall(trial.score());
          });
    }

    @Override
    public SortedSet<Integer> judged() {
      return new TreeSet<>(shortfalls.keySet());
    }
  }

  private static Trial trial(int quality, int bytes, double mad) {
    return trial(quality, bytes, Map.of(Metrics.MAD, mad));
  }

  private static Trial trial(int quality, int bytes, Map<Metric, Double> values) {
    Map<Metric, Measurement> measurements = new HashMap<>();
    values.keySet().forEach(metric -> measurements.put(metric, Measurement.inJava(values, 0)));
    Score score =
        new Score(64, 64, List.copyOf(values.keySet()), measurements, Rgb.WHITE, List.of());
    return new Trial(new Encoded(Codecs.JPEG, quality, new byte[bytes], Duration.ZERO), score);
  }
}
