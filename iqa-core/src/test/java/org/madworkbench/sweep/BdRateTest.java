package org.madworkbench.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.madworkbench.sweep.BdRate.Curve;

class BdRateTest {
  private static final double[] SCORES = {30, 33, 37, 38.5, 42};

  @Test
  void filesThatAreAFifthSmallerEverywhereGiveMinusTwenty() {
    DoubleUnaryOperator size = score -> 50 * score * score * score;

    assertThat(
            BdRate.of(curve(size.andThen(bytes -> 0.8 * bytes), SCORES), curve(size, SCORES))
                .percent())
        .isCloseTo(-20, within(1e-9));
  }

  /** The logarithms differ by 0.02 (s - 30), whose mean from 35 to 42 is 0.17. */
  @Test
  void straightLinesAreAveragedOverTheSharedRangeAlone() {
    Curve base = curve(score -> Math.exp(0.2 * score), SCORES);
    Curve tested = curve(score -> Math.exp(0.22 * score - 0.6), 35, 50);

    assertThat(BdRate.of(tested, base).percent()).isCloseTo(100 * Math.expm1(0.17), within(1e-9));
  }

  /** From SciPy's PchipInterpolator.integrate. The second curve's first slope is held at 0. */
  @Test
  void bentCurvesGiveWhatSciPyGives() {
    Curve base =
        curve(
            new double[] {1000, 30},
            new double[] {1900, 33.5},
            new double[] {4100, 36},
            new double[] {9000, 41},
            new double[] {30000, 43});
    Curve tested =
        curve(
            new double[] {1200, 29},
            new double[] {1250, 33},
            new double[] {5000, 37},
            new double[] {8000, 42});

    assertThat(BdRate.of(tested, base).percent()).isCloseTo(-9.95145943230365, within(1e-9));
  }

  @Test
  void curvesThatDoNotOverlapOrDoNotRiseSayWhy() {
    Curve base = curve(score -> 100 * score, SCORES);

    assertThat(BdRate.of(curve(score -> score, 42, 50), base))
        .isEqualTo(new BdRate(Double.NaN, "the curves do not overlap"));
    assertThat(
            BdRate.of(
                curve(new double[] {100, 31}, new double[] {200, 36}, new double[] {300, 35}),
                base))
        .isEqualTo(new BdRate(Double.NaN, "the curve of a codec does not rise at 300 B"));
    assertThat(BdRate.of(base, curve(score -> score, 35)).reason())
        .contains("fewer than two points");
  }

  @Test
  void aSaturatedOrInfiniteScoreIsLeftOut() {
    Curve plain = curve(new double[] {100, -9}, new double[] {200, 0});
    Curve saturated =
        curve(
            new double[] {100, -9},
            new double[] {200, 0},
            new double[] {400, 0},
            new double[] {900, Double.POSITIVE_INFINITY});

    assertThat(BdRate.of(saturated, plain)).isEqualTo(new BdRate(0, ""));
  }

  @Test
  void aMeanSaysWhatItLeavesOut() {
    assertThat(
            BdRate.mean(
                List.of(new BdRate(-10, ""), new BdRate(Double.NaN, "why"), new BdRate(4, ""))))
        .isEqualTo(new BdRate(-3, "the mean of only 2 of 3 images"));
  }

  private static Curve curve(DoubleUnaryOperator size, double... scores) {
    return curve(
        DoubleStream.of(scores)
            .mapToObj(score -> new double[] {size.applyAsDouble(score), score})
            .toArray(double[][]::new));
  }

  private static Curve curve(double[]... bytesAndScores) {
    return new Curve(
        "a codec",
        Stream.of(bytesAndScores).map(point -> new BdRate.Point(point[0], point[1])).toList());
  }
}
