package org.madworkbench.dataset.agreement;

import static java.lang.Double.NaN;
import static java.lang.Double.POSITIVE_INFINITY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgreementTest {
  private static double[] values(double... values) {
    return values;
  }

  /** Ranks 1, 2.5, 2.5, 4 against 1, 2, 3, 4; five concordant pairs and one tied in the scores. */
  @Test
  void tiesWorkedOnPaper() {
    Agreement agreement = Agreement.of(values(-1, 0.0, -0.0, 7), values(1, 2, 3, 4));

    assertThat(agreement.srocc()).isCloseTo(4.5 / Math.sqrt(4.5 * 5), within(1e-12));
    assertThat(agreement.krocc()).isCloseTo(5 / Math.sqrt(5 * 6), within(1e-12));
    assertThat(agreement.plcc()).isNaN();
    assertThat(agreement.notes())
        .containsExactly("no PLCC or RMSE: the fit needs at least 6 pairs");
  }

  @Test
  void infiniteAndMissingValuesAreLeftOutAndReported() {
    Agreement agreement =
        Agreement.of(values(1, POSITIVE_INFINITY, 2, NaN, 3, 0), values(1, 0, 2, 0, 3, NaN));

    assertThat(agreement.count()).isEqualTo(3);
    assertThat(agreement.srocc()).isCloseTo(1, within(1e-12));
    assertThat(agreement.notes()).contains("left out 1 infinite score", "left out 1 missing score");
  }

  @Test
  void constantValuesGiveNoNumber() {
    Agreement agreement = Agreement.of(values(2, 2, 2, 2, 2, 2), values(1, 2, 3, 4, 5, 6));

    assertThat(values(agreement.srocc(), agreement.krocc(), agreement.plcc(), agreement.rmse()))
        .containsOnly(NaN);
    assertThat(agreement.notes()).containsExactly("no correlation: the scores are constant");
  }

  @Test
  void aFitThatOverflowsIsReported() {
    Agreement agreement = Agreement.of(values(1e308, -1e308, 3, 4, 5, 6), values(9, 0, 3, 4, 5, 6));

    assertThat(agreement.plcc()).isNaN();
    assertThat(agreement.notes()).containsExactly("no PLCC or RMSE: the fit failed");
  }

  @ParameterizedTest
  @CsvSource({"1, 0, 40", "1e-4, 0.9999, 40", "1e5, 0, 40", "1, 0, 20000"})
  void pointsOnTheCurveAreFittedAtAnyScale(double scale, double shift, int count) {
    Logistic truth = new Logistic(-60, 9 / scale, shift + 0.7 * scale, -5 / scale, 50);
    double[] scores =
        IntStream.range(0, count).mapToDouble(i -> shift + scale * i / count).toArray();

    Agreement agreement = Agreement.of(scores, Arrays.stream(scores).map(truth::at).toArray());

    assertThat(agreement.rmse()).isLessThan(1e-3);
    assertThat(agreement.plcc()).isCloseTo(1, within(1e-8));
    assertThat(agreement.notes()).isEmpty();
  }

  @Test
  void aCurveThatTurnsBackIsReported() {
    Agreement agreement =
        Agreement.of(values(1, 2, 3, 4, 5, 6, 7, 8), values(5, 6, 7, 8, 1, 2, 3, 4));

    assertThat(agreement.notes()).singleElement().asString().contains("rises and falls");
  }

  @Property(seed = "6", tries = 150)
  void matchesThePlainDefinitionAndNeverFitsWorseThanALine(
      @ForAll long seed,
      @ForAll @IntRange(min = 8, max = 60) int count,
      @ForAll @IntRange(min = 2, max = 30) int levels) {
    Random random = new Random(seed);
    double[] x =
        IntStream.range(0, count).mapToDouble(i -> i < 2 ? i : random.nextInt(levels)).toArray();
    double[] y = Arrays.stream(x).map(v -> 9 * v + random.nextInt(8)).toArray();
    double agreeing = 0;
    double unlikeX = 0;
    double unlikeY = 0;
    for (int i = 0; i < count; i++) {
      for (int j = 0; j < i; j++) {
        agreeing += Math.signum(x[i] - x[j]) * Math.signum(y[i] - y[j]);
        unlikeX += x[i] == x[j] ? 0 : 1;
        unlikeY += y[i] == y[j] ? 0 : 1;
      }
    }

    Agreement agreement = Agreement.of(x, y);

    assertThat(agreement.srocc())
        .isCloseTo(new SpearmansCorrelation().correlation(x, y), within(1e-12));
    assertThat(agreement.krocc()).isCloseTo(agreeing / Math.sqrt(unlikeX * unlikeY), within(1e-12));
    assertThat(agreement.plcc())
        .isBetween(new PearsonsCorrelation().correlation(x, y) - 1e-9, 1.0 + 1e-12);
  }

  @Test
  void percentilesInterpolateOverFiniteValues() {
    Distribution spread = new Distribution(values(4, 1, POSITIVE_INFINITY, 3, NaN, 2));

    assertThat(
            values(
                spread.mean(),
                spread.percentile(50),
                spread.percentile(25),
                spread.percentile(100)))
        .containsExactly(2.5, 2.5, 1.75, 4);
    assertThat(spread.infinite()).isEqualTo(1);
  }
}
