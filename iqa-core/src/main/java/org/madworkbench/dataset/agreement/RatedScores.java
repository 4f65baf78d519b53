package org.madworkbench.dataset.agreement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.madworkbench.dataset.sheet.Decimals;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.dataset.sheet.Sheet;
import org.madworkbench.io.Remedy;
import org.madworkbench.metric.Metrics;

/**
 * The numbers of a table that an evaluation needs. NaN is a missing value.
 *
 * @param scores by column, in the table's order
 */
public record RatedScores(
    String ratingColumn, double[] ratings, Map<String, double[]> scores, List<String> notes) {

  /** Columns of numbers that describe a pair or its rating, and measure nothing. */
  private static final Pattern DESCRIPTIVE =
      Pattern.compile(
          "(input_)*(width|height|bytes|bpp|version|engine|notes|error|image|name|type|level|id"
              + "|index|idx|std|sd|var|variance|votes|column_[0-9]+|unnamed:.*"
              + "|(dst|dist|distortion|ref)_(idx|id|lev|level|type)"
              + "|(d?mos|rating)_(std|sd|var|ci|ci95))");

  /**
   * Picks the columns.
   *
   * @param rating the column of ratings; by default {@code rating}, {@code mos} or {@code dmos}
   * @param metrics the columns of scores; by default every column of numbers that may be one
   * @param groupedBy a column that is not to be taken for scores
   */
  public static RatedScores of(
      Sheet sheet, Optional<String> rating, List<String> metrics, Optional<String> groupedBy) {
    if (sheet.lines().isEmpty()) {
      throw sheet.problem("has no rows");
    }
    List<String> notes = new ArrayList<>();
    int ratingColumn = ratingColumn(sheet, rating);
    String ratingName = sheet.columns().get(ratingColumn);
    double[] ratings = numbers(sheet, ratingColumn, notes);
    long unrated = Arrays.stream(ratings).filter(value -> !Double.isFinite(value)).count();
    if (unrated == ratings.length) {
      throw sheet.problem("the column " + ratingName + " holds no ratings");
    }
    if (unrated > 0) {
      notes.add("left out " + Names.counted(unrated, "row") + " with no finite " + ratingName);
    }
    IntStream chosen =
        metrics.isEmpty()
            ? IntStream.range(0, sheet.columns().size())
                .filter(column -> column != ratingColumn && mayHoldScores(sheet, column, groupedBy))
            : metrics.stream().mapToInt(name -> sheet.require(Role.of(name)));
    Map<String, double[]> scores = new LinkedHashMap<>();
    chosen.forEach(
        column -> scores.put(sheet.columns().get(column), numbers(sheet, column, notes)));
    if (scores.isEmpty()) {
      throw sheet.problem("has ratings but no scores", Remedy.SCORE);
    }
    return new RatedScores(ratingName, ratings, scores, notes);
  }

  /** The column of scores that {@code name} stands for, in whatever letter case. */
  public Optional<String> column(String name) {
    return scores.keySet().stream().filter(Role.of(name)::matches).findFirst();
  }

  private static int ratingColumn(Sheet sheet, Optional<String> named) {
    if (named.isPresent()) {
      return sheet.require(Role.of(named.get()));
    }
    List<String> found = sheet.columns().stream().filter(Role.RATING::matches).toList();
    if (found.size() != 1) {
      throw sheet.problem(
          found.isEmpty()
              ? "no column is called rating, mos or dmos"
              : "the ratings could be " + String.join(" or ", found),
          Remedy.NAME_THE_RATINGS);
    }
    return sheet.columns().indexOf(found.get(0));
  }

  private static boolean mayHoldScores(Sheet sheet, int column, Optional<String> groupedBy) {
    String name = sheet.columns().get(column);
    // A source's own column of words may bear the name of a metric that the file lacks.
    if (Metrics.named(name).isPresent()) {
      return sheet.cells(column).stream().allMatch(Decimals::isMissing)
          || Arrays.stream(Decimals.read(sheet, column)).anyMatch(value -> !Double.isNaN(value));
    }
    if (DESCRIPTIVE.matcher(Names.ofColumn(name)).matches()
        || List.of(Role.REFERENCE, Role.DISTORTED, Role.RATING).stream()
            .anyMatch(r -> r.matches(name))
        || groupedBy.filter(group -> Role.of(group).matches(name)).isPresent()) {
      return false;
    }
    return Decimals.isMostlyNumbers(sheet, column);
  }

  /** The column's numbers, with a note on the first cell that is neither one nor blank. */
  private static double[] numbers(Sheet sheet, int column, List<String> notes) {
    double[] values = Decimals.read(sheet, column);
    OptionalInt odd =
        IntStream.range(0, values.length)
            .filter(i -> Double.isNaN(values[i]))
            .filter(i -> !Decimals.isMissing(sheet.lines().get(i).cell(column)))
            .findFirst();
    if (odd.isPresent()) {
      Sheet.Line line = sheet.lines().get(odd.getAsInt());
      notes.add(
          "%s: '%s' on line %s is not a number, and counts as missing"
              .formatted(sheet.columns().get(column), line.cell(column), line.number()));
    }
    return values;
  }
}
