package org.madworkbench.app.ui.dataset.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Verdict;
import org.madworkbench.table.Numbers;

/**
 * What a user types to narrow the table: words to look for, and tests such as {@code
 * damage>slight}. The word {@code failed} also finds rows in error.
 */
final class Filter {
  private static final Pattern TEST = Pattern.compile("([^<>=]+)([<>]=?|=)([^<>=]+)");

  private final Columns columns;
  private final List<Predicate<PairRow>> onCells = new ArrayList<>();
  private final List<Predicate<PairRow>> onCurve = new ArrayList<>();
  private final List<String> mistakes = new ArrayList<>();

  Filter(String text, Columns columns) {
    this.columns = columns;
    for (String term : text.strip().replaceAll("\\s*([<>=]+)\\s*", "$1").split("\\s+", -1)) {
      if (!term.isEmpty()) {
        add(term);
      }
    }
  }

  /** The curve is fitted to the rows that pass this. */
  boolean acceptsCells(PairRow row) {
    return onCells.stream().allMatch(test -> test.test(row));
  }

  boolean acceptsOffCurve(PairRow row) {
    return onCurve.stream().allMatch(test -> test.test(row));
  }

  /** What is wrong with the first term that looks like a test and is none. */
  Optional<String> mistake() {
    return mistakes.stream().findFirst();
  }

  /** A term that is no test is a word, since a file's name may hold any sign. */
  private void add(String term) {
    Matcher parts = TEST.matcher(term);
    if (!parts.matches()) {
      if (term.matches(".*[<>=].*")) {
        mistakes.add("A test is a column, a sign and a value, as in mad>=40");
      }
      onCells.add(word(term));
      return;
    }
    Role name = Role.of(parts.group(1));
    Optional<Column> column =
        columns
            .find(name)
            .or(() -> Optional.of(Column.OFF_CURVE).filter(off -> name.matches(off.name())));
    if (column.isEmpty()) {
      mistakes.add("No column is called “" + parts.group(1) + "”");
      onCells.add(word(term));
    } else {
      (column.get().equals(Column.OFF_CURVE) ? onCurve : onCells)
          .add(test(column.get(), parts.group(2), parts.group(3)));
    }
  }

  private Predicate<PairRow> test(Column column, String sign, String value) {
    boolean ambiguous = value.matches("-?[1-9]\\d{0,2},\\d{3}");
    OptionalDouble limit =
        ambiguous ? OptionalDouble.empty() : Numbers.parse(value.replace(',', '.'));
    Optional<Verdict> verdict = Verdict.named(value);
    boolean takesVerdict =
        column.kind() == Column.Kind.VERDICT || column.metric().equals(Optional.of(Metrics.DAMAGE));
    if (takesVerdict && verdict.isPresent()) {
      return row -> holds(verdictRank(column, row), sign, verdict.get().ordinal());
    }
    if (column.kind() == Column.Kind.NUMBER && limit.isPresent()) {
      return row -> holds(column.number(row), sign, limit.getAsDouble());
    }
    if (takesVerdict) {
      mistakes.add(
          Arrays.stream(Verdict.values())
              .map(Verdict::word)
              .collect(Collectors.joining(", ", "“" + value + "” is not a verdict: ", "")));
    } else if (ambiguous) {
      mistakes.add("“" + value + "” could be thousands or a fraction: use a point, or no comma");
    } else if (column.kind() == Column.Kind.NUMBER) {
      mistakes.add("“" + value + "” is not a number");
    } else if (!sign.equals("=")) {
      mistakes.add("“" + column.name() + "” holds words, so only = can test it");
    }
    return row -> sign.equals("=") && column.cell(row).equalsIgnoreCase(value);
  }

  /** From a verdict or an amount of damage; NaN for a row that has none. */
  private static double verdictRank(Column column, PairRow row) {
    double damage = column.verdict(row).map(Verdict::least).orElse(column.number(row));
    return Double.isNaN(damage) ? damage : Verdict.of(damage).ordinal();
  }

  private static boolean holds(double value, String sign, double limit) {
    return (sign.contains("<") && value < limit)
        || (sign.contains(">") && value > limit)
        || (sign.contains("=") && value == limit);
  }

  private Predicate<PairRow> word(String word) {
    List<Column> searched =
        columns.inTable().stream().filter(column -> column.kind() != Column.Kind.NUMBER).toList();
    Pattern pattern =
        Pattern.compile(word, Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    boolean failures = word.equalsIgnoreCase("failed");
    return row ->
        (failures && row.status() == PairRow.Status.FAILED)
            || searched.stream().anyMatch(column -> pattern.matcher(column.text(row)).find());
  }
}
