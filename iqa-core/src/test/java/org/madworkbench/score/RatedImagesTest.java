package org.madworkbench.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.madworkbench.metric.Grades;
import org.madworkbench.metric.MadBand;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Selection;
import org.madworkbench.metric.Verdict;
import org.madworkbench.testing.Fixtures;

@Tag(Fixtures.DATASETS)
class RatedImagesTest {
  private final Scorer scorer = new Scorer();

  @Test
  void fiveMetricsMatchTheirAuthorsOnTid() throws IOException {
    List<Metric> metrics = Selection.parse("psnr,ssim,ms_ssim,gmsd,delta_e").metrics();
    assertThat(read("tid-five/expected.csv"))
        .hasSize(5)
        .allSatisfy(
            row -> {
              Score score = score(scorer.withMetrics(metrics), "tid-five", row);
              for (Metric metric : metrics) {
                assertThat(score.value(metric))
                    .as("%s", metric)
                    .isCloseTo(Double.parseDouble(row.get(metric.name())), within(1e-4));
              }
            });
  }

  @Test
  void tidPairsWithOnlyColourDamageAreCaughtByDefault() throws IOException {
    for (CSVRecord row : read("tid-five/expected.csv").subList(1, 3)) {
      Score score = score(scorer, "tid-five", row);
      assertThat(score.mad()).isZero();
      assertThat(score.finding().orElseThrow().verdict()).isGreaterThan(Verdict.IMPERCEPTIBLE);
    }
  }

  @Test
  void csiqPairsRatedAsGoodAsTheOriginalAreNotCalledStrong() throws IOException {
    assertThat(read("csiq-subset/pairs.csv"))
        .filteredOn(row -> Double.parseDouble(row.get("dmos")) < 0.1)
        .hasSize(21)
        .allSatisfy(
            row ->
                assertThat(score(scorer, "csiq-subset", row).finding().orElseThrow().verdict())
                    .isLessThan(Verdict.STRONG));
  }

  /** The figures of docs/metrics.md. */
  @ParameterizedTest
  @CsvSource({"LIVE JPEG, 175, 0.982", "CSIQ, 42, 0.925"})
  void damageAgreesWithPeople(String dataset, int pairs, double spearman) throws IOException {
    List<CSVRecord> rows =
        read("rated-scores.csv").stream()
            .filter(row -> row.get("dataset").startsWith(dataset))
            .toList();
    double[] damage =
        rows.stream()
            .mapToDouble(
                row ->
                    Grades.damage(
                        OptionalDouble.of(Double.parseDouble(row.get("mad"))),
                        Double.parseDouble(row.get("ssimulacra2")),
                        Double.parseDouble(row.get("butteraugli_max"))))
            .toArray();
    double[] ratings =
        rows.stream().mapToDouble(row -> Double.parseDouble(row.get("dmos"))).toArray();

    assertThat(rows).hasSize(pairs);
    assertThat(new SpearmansCorrelation().correlation(damage, ratings))
        .isCloseTo(spearman, within(5e-4));
  }

  @Test
  void theBandsFollowFromTheRatings() throws IOException {
    List<CSVRecord> scores = read("csiq-subset/expected.csv");
    List<CSVRecord> ratings = read("csiq-subset/pairs.csv");
    SimpleRegression line = new SimpleRegression();
    double worstAtZero = 0;
    for (int i = 0; i < scores.size(); i++) {
      assertThat(scores.get(i).get("distorted")).isEqualTo(ratings.get(i).get("distorted"));
      double mad = Double.parseDouble(scores.get(i).get("mad"));
      double dmos = Double.parseDouble(ratings.get(i).get("dmos"));
      line.addData(mad, dmos);
      worstAtZero = mad == 0 ? Math.max(worstAtZero, dmos) : worstAtZero;
    }
    assertThat(MadBand.IMPERCEPTIBLE.limit())
        .isEqualTo(5 * Math.floor(madAt(worstAtZero, line) / 5));
    assertThat(MadBand.SLIGHT.limit()).isEqualTo(5 * Math.rint(madAt(0.2, line) / 5));
    assertThat(MadBand.NOTICEABLE.limit()).isEqualTo(5 * Math.rint(madAt(0.4, line) / 5));
    assertThat(MadBand.STRONG.limit()).isEqualTo(5 * Math.rint(madAt(0.6, line) / 5));
  }

  private static double madAt(double dmos, SimpleRegression line) {
    return (dmos - line.getIntercept()) / line.getSlope();
  }

  private static Score score(Scorer scorer, String dataset, CSVRecord row) {
    Path folder = Fixtures.dataset(dataset);
    return scorer.score(folder.resolve(row.get("reference")), folder.resolve(row.get("distorted")));
  }

  private static List<CSVRecord> read(String name) throws IOException {
    CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
    try (CSVParser parser =
        CSVParser.parse(Fixtures.dataset(name), StandardCharsets.UTF_8, format)) {
      return parser.getRecords();
    }
  }
}
