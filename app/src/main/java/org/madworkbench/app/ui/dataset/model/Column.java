package org.madworkbench.app.ui.dataset.model;

import java.util.Comparator;
import java.util.Optional;
import org.madworkbench.metric.Direction;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Verdict;
import org.madworkbench.table.Numbers;

/**
 * A column as the tab presents it.
 *
 * @param place its index among a row's cells
 * @param hidden how many leading characters every cell shares, which are not shown
 */
public record Column(String name, Kind kind, int place, int hidden, Optional<Metric> metric) {
  public enum Kind {
    PATH,
    WORDS,
    NUMBER,
    VERDICT,
    /** Errors and notes, together. */
    REMARK
  }

  static Column of(String name, Kind kind, int place) {
    return new Column(name, kind, place, 0, Metrics.named(name).filter(any -> kind == Kind.NUMBER));
  }

  public String title() {
    return kind == Kind.VERDICT ? "Verdict" : metric.map(Metric::label).orElse(name);
  }

  /** The row's verdict, if this column holds those. */
  public Optional<Verdict> verdict(PairRow row) {
    return kind == Kind.VERDICT ? Verdict.named(cell(row)) : Optional.empty();
  }

  /** The whole cell. */
  public String cell(PairRow row) {
    return kind == Kind.REMARK ? row.remark() : row.cells().get(place);
  }

  public double number(PairRow row) {
    return row.numbers()[place];
  }

  /** The cell, shortened or rounded for the table. */
  public String text(PairRow row) {
    String cell = cell(row);
    if (kind == Kind.REMARK) {
      // An error starts with its file, whose folder would push the cause out of sight.
      return cell.substring(cell.lastIndexOf('/', cell.indexOf(": ")) + 1);
    }
    boolean fraction = kind == Kind.NUMBER && (metric.isPresent() || cell.contains("."));
    return fraction ? format(number(row)) : cell.substring(hidden);
  }

  public String format(double value) {
    return metric.map(known -> known.format(value)).orElseGet(() -> Numbers.fixed(value, 3));
  }

  /** Whether the first click on the header should put the highest first, to show the worst. */
  public boolean startsDescending() {
    return kind == Kind.VERDICT
        || metric.filter(known -> known.direction() == Direction.LOWER_IS_BETTER).isPresent();
  }

  /** Empty cells come last in both directions. */
  Comparator<PairRow> order(boolean descending) {
    Comparator<PairRow> values =
        switch (kind) {
          case NUMBER -> Comparator.comparingDouble(this::number);
          case VERDICT ->
              Comparator.comparingInt(row -> verdict(row).map(Verdict::ordinal).orElse(-1));
          default -> Comparator.comparing(this::cell, String.CASE_INSENSITIVE_ORDER);
        };
    Comparator<PairRow> emptyLast = Comparator.comparing(row -> cell(row).isEmpty());
    return emptyLast.thenComparing(descending ? values.reversed() : values);
  }
}
