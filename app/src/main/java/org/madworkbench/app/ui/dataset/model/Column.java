package org.madworkbench.app.ui.dataset.model;

import java.util.Comparator;
import java.util.Optional;
import org.madworkbench.dataset.sheet.Names;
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

  /** Not a stored column: see {@link PairRow#offCurve}. */
  public static final Column OFF_CURVE =
      new Column("off_curve", Kind.NUMBER, -1, 0, Optional.empty());

  static Column of(String name, Kind kind, int place) {
    return new Column(name, kind, place, 0, Metrics.named(name).filter(any -> kind == Kind.NUMBER));
  }

  public String title() {
    if (this.equals(OFF_CURVE)) {
      return "Off curve";
    }
    return kind == Kind.VERDICT ? "Verdict" : metric.map(Metric::label).orElse(name);
  }

  /** What the title leaves unsaid. */
  public Optional<String> explanation() {
    return this.equals(OFF_CURVE)
        ? Optional.of(
            "The rating less the one that the fitted curve predicts.\nSorts by size, and filters as "
                + name
                + ".")
        : metric.map(known -> known.label() + ": " + known.direction().words());
  }

  /** The row's verdict, if this column holds those. */
  public Optional<Verdict> verdict(PairRow row) {
    return kind == Kind.VERDICT ? Verdict.named(cell(row)) : Optional.empty();
  }

  /** The whole cell. */
  public String cell(PairRow row) {
    if (this.equals(OFF_CURVE)) {
      return Double.isNaN(row.offCurve()) ? "" : Numbers.precise(row.offCurve());
    }
    return kind == Kind.REMARK ? row.remark() : row.cells().get(place);
  }

  public double number(PairRow row) {
    return place < 0 ? row.offCurve() : row.numbers()[place];
  }

  /** The cell, shortened or rounded for the table. */
  public String text(PairRow row) {
    String cell = cell(row);
    if (kind == Kind.REMARK) {
      // An error starts with its file, whose folder would push the cause out of sight.
      return cell.substring(cell.lastIndexOf('/', cell.indexOf(": ")) + 1);
    }
    boolean fraction = kind == Kind.NUMBER && (metric.isPresent() || cell.contains("."));
    return fraction ? format(number(row)) : Names.after(hidden, cell);
  }

  public String format(double value) {
    return metric.map(known -> known.format(value)).orElseGet(() -> Numbers.fixed(value, 3));
  }

  /** Whether the first click on the header should put the highest first, to show the worst. */
  public boolean startsDescending() {
    return kind == Kind.VERDICT
        || this.equals(OFF_CURVE)
        || metric.filter(known -> known.direction() == Direction.LOWER_IS_BETTER).isPresent();
  }

  /** Empty cells come last in both directions. */
  Comparator<PairRow> order(boolean descending) {
    Comparator<PairRow> values =
        switch (kind) {
          case NUMBER ->
              Comparator.comparingDouble(row -> place < 0 ? Math.abs(row.offCurve()) : number(row));
          case VERDICT ->
              Comparator.comparingInt(row -> verdict(row).map(Verdict::ordinal).orElse(-1));
          default -> Comparator.comparing(this::cell, String.CASE_INSENSITIVE_ORDER);
        };
    Comparator<PairRow> emptyLast =
        Comparator.comparing(
            row -> kind == Kind.NUMBER ? Double.isNaN(number(row)) : cell(row).isEmpty());
    return emptyLast.thenComparing(descending ? values.reversed() : values);
  }
}
