package org.madworkbench.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.image.Rgb;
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

  @ParameterizedTest
  @ValueSource(strings = {"20", "mad", "mad=", "mad=2,5", "mad=NaN", "vmaf=90"})
  void refusesWhatIsNoTarget(String text) {
    assertThatIllegalArgumentException().isThrownBy(() -> Target.parse(text));
  }

  private Optional<Integer> search(IntToDoubleFunction mad) {
    IntFunction<Trial> encoder =
        quality -> {
          Trial trial = trial(quality, quality, mad.applyAsDouble(quality));
          tried.add(trial);
          return trial;
        };
    List<Trial> curve = Sweep.QUALITIES.stream().map(encoder::apply).toList();
    new TargetSearch(TARGET, curve, encoder).run(Integer.MAX_VALUE);
    return TARGET.smallestOf(tried).map(Trial::quality);
  }

  private static Trial trial(int quality, int bytes, double mad) {
    Score score =
        new Score(
            1,
            1,
            Map.of(Metrics.MAD, mad),
            Optional.empty(),
            OptionalDouble.empty(),
            Rgb.WHITE,
            List.of());
    return new Trial(Codecs.JPEG, quality, new byte[bytes], score);
  }
}
