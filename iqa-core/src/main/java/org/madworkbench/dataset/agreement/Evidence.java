package org.madworkbench.dataset.agreement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;
import org.madworkbench.dataset.agreement.Bootstrap.Series;
import org.madworkbench.dataset.agreement.Evaluation.Result;
import org.madworkbench.dataset.agreement.Groups.Group;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.dataset.sheet.Sheet;
import org.madworkbench.parallel.Workers;
import org.madworkbench.table.Cell;
import org.madworkbench.table.Row;
import org.madworkbench.table.Table;

/**
 * An evaluation with its uncertainty: a 95% percentile interval for each SROCC and, if asked for, a
 * paired test of each metric against one. The same rows always give the same figures.
 *
 * @param table the evaluation's, with {@code srocc_low} and {@code srocc_high}; with a test, also
 *     {@code srocc_difference} and {@code p_value}
 * @param notes the evaluation's too
 */
public record Evidence(Table table, List<String> notes) {
  /** With fewer references than this, percentile intervals are known to be too narrow. */
  private static final int ENOUGH_REFERENCES = 10;

  /**
   * Resamples on every core.
   *
   * @param references for each row of {@code data}, the name of its reference, or a blank
   * @param against one of the data's columns of scores
   */
  public static Evidence of(
      RatedScores data, Evaluation evaluation, List<String> references, Optional<String> against) {
    IdentityHashMap<Result, Row> rows = new IdentityHashMap<>();
    Workers workers = new Workers();
    int fewest = Integer.MAX_VALUE;
    boolean anyByReference = false;
    for (Group group : evaluation.groups()) {
      Bootstrap bootstrap = new Bootstrap(data, references, group);
      List<Result> results = evaluation.in(group);
      Optional<Result> base =
          against.map(
              name ->
                  results.stream().filter(r -> r.metric().equals(name)).findFirst().orElseThrow());
      Set<Series> wanted = new HashSet<>();
      for (Result result : results) {
        wanted.add(bootstrap.series(result.metric(), result.metric()));
        against.ifPresent(
            name -> {
              wanted.add(bootstrap.series(result.metric(), name));
              wanted.add(bootstrap.series(name, result.metric()));
            });
      }
      wanted.removeIf(series -> series.places().cardinality() < LogisticFit.FEWEST_POINTS);
      Resampled resampled = new Resampled(bootstrap, bootstrap.run(wanted, workers));
      for (Result result : results) {
        Row row = result.row().putAll(resampled.interval(result));
        base.ifPresent(other -> row.putAll(resampled.test(result, other)));
        rows.put(result, row);
      }
      if (bootstrap.drawsReferences()) {
        anyByReference = true;
        fewest =
            Math.min(fewest, wanted.stream().mapToInt(bootstrap::clusters).max().orElse(fewest));
      }
    }
    List<String> notes = new ArrayList<>(evaluation.notes());
    against
        .filter(
            name -> rows.values().stream().allMatch(row -> row.get("p_value").equals(Cell.EMPTY)))
        .ifPresent(
            name ->
                notes.add(
                    "nothing could be tested against "
                        + name
                        + ": a test needs another metric, and six pairs in which both vary"));
    if (!anyByReference) {
      notes.add(
          references.stream().allMatch(String::isEmpty)
              ? "no column names the references, so the intervals take every pair as independent"
              : "the pairs have one reference, so the intervals hold for that picture alone");
    } else if (fewest < ENOUGH_REFERENCES) {
      notes.add(
          "some intervals rest on only "
              + Names.counted(fewest, "reference")
              + ", and may be too narrow");
    }
    return new Evidence(Table.of(evaluation.results().stream().map(rows::get).toList()), notes);
  }

  /** The cells of a table's reference column, or blanks if it has none. */
  public static List<String> references(Sheet sheet) {
    OptionalInt column = sheet.find(Role.REFERENCE);
    return column.isPresent()
        ? sheet.cells(column.getAsInt()).stream().map(Names::fold).toList()
        : Collections.nCopies(sheet.lines().size(), "");
  }

  private record Resampled(Bootstrap bootstrap, Map<Series, double[]> bySeries) {
    Row interval(Result result) {
      Distribution spread = new Distribution(resamples(signed(result, result)));
      boolean known = spread.count() > 0;
      return new Row()
          .put("srocc_low", known ? spread.percentile(2.5) : Double.NaN)
          .put("srocc_high", known ? spread.percentile(97.5) : Double.NaN);
    }

    /** The p-value is twice the share of resamples on the rarer side of no difference. */
    Row test(Result result, Result base) {
      double[] differences = MathArrays.ebeSubtract(signed(result, base), signed(base, result));
      double[] resamples = resamples(differences);
      long notAbove = Arrays.stream(resamples).filter(difference -> difference <= 0).count();
      long notBelow = Arrays.stream(resamples).filter(difference -> difference >= 0).count();
      double share = (Math.min(notAbove, notBelow) + 1.0) / (resamples.length + 1);
      // All of k references favour the same metric by chance alone once in 2^(k-1) times.
      double least =
          Math.pow(2, 1.0 - bootstrap.clusters(bootstrap.series(result.metric(), base.metric())));
      boolean known = resamples.length > 0 && !result.metric().equals(base.metric());
      return new Row()
          .put("srocc_difference", known ? differences[0] : Double.NaN)
          .put("p_value", known ? Math.min(1, Math.max(least, 2 * share)) : Double.NaN);
    }

    /** The result's correlations in the rows that it shares with {@code other}; NaN for too few. */
    private double[] signed(Result result, Result other) {
      double[] raw = bySeries.get(bootstrap.series(result.metric(), other.metric()));
      return IntStream.rangeClosed(0, Bootstrap.RESAMPLES)
          .mapToDouble(i -> raw == null ? Double.NaN : result.reversed() ? 0 - raw[i] : raw[i])
          .toArray();
    }

    private static double[] resamples(double[] values) {
      return Arrays.stream(values, 1, values.length).filter(Double::isFinite).toArray();
    }
  }
}
