package org.madworkbench.app.ui.dataset.model;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Verdict;
import org.madworkbench.table.Numbers;

/**
 * What a user types to narrow the table: words to look for, and tests such as {@code
 * damage>slight}.
 */
final class Filter {
  private static final Pattern TEST = Pattern.compile("([^<>=]+)([<>]=?|=)([^<>=]+)");

  private Filter() {}

  /** The rows that pass every word and test. The word {@code failed} also finds rows in error. */
  static Predicate<PairRow> parse(String text, Columns columns) {
    List<Column> searched =
        columns.inTable().stream().filter(column -> column.kind() != Column.Kind.NUMBER).toList();
    Predicate<PairRow> filter = row -> true;
    for (String term : text.strip().replaceAll("\\s*([<>=]+)\\s*", "$1").split("\\s+", -1)) {
      if (!term.isEmpty()) {
        filter = filter.and(test(term, columns).orElseGet(() -> word(term, searched)));
      }
    }
    return filter;
  }

  private static Optional<Predicate<PairRow>> test(String term, Columns columns) {
    Matcher parts = TEST.matcher(term);
    if (!parts.matches()) {
      return Optional.empty();
    }
    String sign = parts.group(2);
    String value = parts.group(3);
    OptionalDouble limit = Numbers.parse(value.replace(',', '.'));
    Optional<Verdict> verdict = Verdict.named(value);
    return columns
        .find(Role.of(parts.group(1)))
        .map(
            column -> {
              if (verdict.isPresent()
                  && (column.kind() == Column.Kind.VERDICT
                      || column.metric().equals(Optional.of(Metrics.DAMAGE)))) {
                return row -> holds(verdictRank(column, row), sign, verdict.get().ordinal());
              }
              return column.kind() == Column.Kind.NUMBER && limit.isPresent()
                  ? row -> holds(column.number(row), sign, limit.getAsDouble())
                  : row -> sign.equals("=") && column.cell(row).equalsIgnoreCase(value);
            });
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

  private static Predicate<PairRow> word(String word, List<Column> searched) {
    Pattern pattern =
        Pattern.compile(word, Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    boolean failures = word.equalsIgnoreCase("failed");
    return row ->
        (failures && row.status() == PairRow.Status.FAILED)
            || searched.stream().anyMatch(column -> pattern.matcher(column.text(row)).find());
  }
}
