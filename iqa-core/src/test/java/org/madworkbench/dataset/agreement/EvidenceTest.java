package org.madworkbench.dataset.agreement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;
import org.junit.jupiter.api.Test;
import org.madworkbench.table.Numbers;
import org.madworkbench.table.Row;

class EvidenceTest {
  private static Evidence evidence(
      double[] ratings, Map<String, double[]> scores, List<String> references, String against) {
    RatedScores data = new RatedScores("mos", ratings, new TreeMap<>(scores), List.of());
    return Evidence.of(
        data,
        Evaluation.of(data, List.of(), Optional.empty()),
        references,
        Optional.ofNullable(against));
  }

  private static double figure(Evidence evidence, String metric, String column) {
    Row row =
        evidence.table().rows().stream()
            .filter(r -> r.get("metric").plain().equals(metric))
            .findFirst()
            .orElseThrow();
    return Numbers.parse(row.get(column).plain()).orElse(Double.NaN);
  }

  private static double width(Evidence evidence) {
    return figure(evidence, "a", "srocc_high") - figure(evidence, "a", "srocc_low");
  }

  private static double[] noisy(double[] values, double gain, double noise, long seed) {
    Random random = new Random(seed);
    return Arrays.stream(values)
        .map(value -> gain * value + noise * random.nextGaussian())
        .toArray();
  }

  private static double[] normal(int count) {
    return noisy(new double[count], 0, 1, 7);
  }

  private static List<String> references(int rows, int pairsEach) {
    return IntStream.range(0, rows).mapToObj(row -> "r" + row / pairsEach).toList();
  }

  @Test
  void weightsGiveTheCorrelationOfTheRowsRepeated() {
    Random random = new Random(3);
    int[] clusters = random.ints(60, 0, 9).toArray();
    double[] ratings = random.ints(60, 0, 12).asDoubleStream().toArray();
    double[] scores = Arrays.stream(noisy(ratings, 1, 3, 4)).map(Math::rint).toArray();
    WeightedSpearman spearman = new WeightedSpearman(clusters, ratings, List.of(scores));
    for (int round = 0; round < 20; round++) {
      int[] times = random.ints(9, 0, 4).toArray();
      int[] rows =
          IntStream.range(0, 60)
              .flatMap(row -> IntStream.generate(() -> row).limit(times[clusters[row]]))
              .toArray();
      double expected =
          new SpearmansCorrelation()
              .correlation(
                  Arrays.stream(rows).mapToDouble(row -> scores[row]).toArray(),
                  Arrays.stream(rows).mapToDouble(row -> ratings[row]).toArray());
      assertThat(spearman.correlations(Arrays.stream(times).asDoubleStream().toArray())[0])
          .isCloseTo(expected, within(1e-12));
    }
  }

  /** With no correlation, Spearman's has the standard error 1 / sqrt(n - 1). */
  @Test
  void independentPairsGetTheTextbookInterval() {
    Evidence evidence =
        evidence(
            normal(2001),
            Map.of("a", noisy(normal(2001), 0, 1, 8)),
            Collections.nCopies(2001, ""),
            null);
    assertThat(width(evidence)).isCloseTo(2 * 1.96 / Math.sqrt(2000), within(0.006));
    assertThat(evidence.notes()).anyMatch(note -> note.contains("no column names the references"));
  }

  @Test
  void copiesOfAPairUnderOneReferenceAddNoCertainty() {
    double[] ratings = normal(30);
    double[] scores = noisy(ratings, 1, 1, 9);
    UnaryOperator<double[]> copied =
        values -> IntStream.range(0, 30 * 16).mapToDouble(i -> values[i / 16]).toArray();
    double alone = width(evidence(ratings, Map.of("a", scores), references(30, 1), null));
    Map<String, double[]> copies = Map.of("a", copied.apply(scores));
    assertThat(width(evidence(copied.apply(ratings), copies, references(480, 16), null)))
        .isCloseTo(alone, within(1e-9));
    assertThat(width(evidence(copied.apply(ratings), copies, references(480, 1), null)))
        .isLessThan(alone / 3);
  }

  @Test
  void thePairedTestSeesASmallSteadyGapAndNoGapBetweenEquals() {
    double[] ratings = normal(600);
    double[] base = noisy(ratings, 1, 1, 10);
    // It falls as ratings rise, and shares nearly all of the base's error.
    double[] better =
        IntStream.range(0, 600).mapToDouble(i -> -(base[i] + 0.05 * ratings[i])).toArray();
    Evidence evidence =
        evidence(
            ratings,
            Map.of("a", base, "better", better, "twin", noisy(base, 2, 0, 0)),
            references(600, 10),
            "a");
    assertThat(figure(evidence, "better", "srocc_low"))
        .isPositive()
        .isLessThan(figure(evidence, "a", "srocc"));
    assertThat(figure(evidence, "better", "srocc_difference"))
        .isCloseTo(
            figure(evidence, "better", "srocc") - figure(evidence, "a", "srocc"), within(1e-9));
    assertThat(figure(evidence, "better", "p_value")).isCloseTo(2.0 / 1001, within(1e-9));
    assertThat(figure(evidence, "twin", "p_value")).isEqualTo(1);
    assertThat(figure(evidence, "a", "p_value")).isNaN();
  }

  @Test
  void twoMetricsAreComparedOnThePairsThatBothHave() {
    double[] ratings = normal(100);
    double[] whole = noisy(ratings, 1, 1, 11);
    double[] half = whole.clone();
    Arrays.fill(half, 0, 50, Double.NaN);
    assertThat(
            figure(
                evidence(ratings, Map.of("a", whole, "half", half), references(100, 5), "a"),
                "half",
                "srocc_difference"))
        .isZero();
  }

  @Test
  void rowsWithNoScoreChangeNothing() {
    double[] ratings = normal(200);
    double[] scores = noisy(ratings, 1, 1, 13);
    Arrays.fill(scores, 40, 200, Double.NaN);
    assertThat(width(evidence(ratings, Map.of("a", scores), references(200, 4), null)))
        .isEqualTo(
            width(
                evidence(
                    Arrays.copyOf(ratings, 40),
                    Map.of("a", Arrays.copyOf(scores, 40)),
                    references(40, 4),
                    null)));
  }

  @Test
  void threeReferencesProveNothing() {
    double[] ratings = normal(300);
    Evidence evidence =
        evidence(
            ratings,
            Map.of("a", noisy(ratings, 1, 3, 12), "exact", ratings),
            references(300, 100),
            "a");
    assertThat(figure(evidence, "exact", "p_value")).isEqualTo(0.25);
    assertThat(evidence.notes()).anyMatch(note -> note.contains("only 3 references"));
  }

  @Test
  void theDrawnCurveNeverTurnsBackWhereThePublishedOneDoes() {
    double[] scores = IntStream.range(0, 60).mapToDouble(i -> i / 6.0).toArray();
    Logistic wave = new Logistic(8, 3, 5, -0.5, 0);
    double[] ratings = Arrays.stream(scores).map(wave::at).toArray();
    assertThat(Agreement.of(scores, ratings).fit().orElseThrow().turnsBack(0, 10)).isTrue();
    Logistic drawn = Logistic.monotonic(scores, ratings).orElseThrow();
    assertThat(Arrays.stream(scores).map(drawn::at).toArray()).isSorted();
    assertThat(drawn.at(10) - drawn.at(0)).isBetween(4.0, 6.0);

    Logistic rising = new Logistic(8, 3, 5, 0.5, 1);
    assertThat(
            Logistic.monotonic(scores, Arrays.stream(scores).map(rising::at).toArray())
                .orElseThrow()
                .at(4.5))
        .isCloseTo(rising.at(4.5), within(1e-3));
  }
}
