package org.madworkbench.app.ui.dataset.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.madworkbench.app.ui.dataset.model.PairRow.Status;
import org.madworkbench.dataset.agreement.Logistic;

/**
 * The rows that the table shows, in its order. It is worked out off the event thread, which then
 * only swaps one listing for the next, whatever their size.
 *
 * @param curve the fit of the plotted score to the ratings, if it is plotted against those
 * @param mistake why no row is shown, if the filter seems mistyped
 */
public record Listing(
    List<Column> columns,
    List<PairRow> shown,
    int total,
    int scored,
    int failed,
    Optional<Logistic> curve,
    Optional<String> mistake) {
  public static final Listing EMPTY =
      new Listing(List.of(), List.of(), 0, 0, 0, Optional.empty(), Optional.empty());

  /** How the table is sorted. Rows that tie stay in input order. */
  public record Order(Column column, boolean descending) {
    /** A header's clicks lead to its telling direction, the other one, then to input order. */
    static Optional<Order> afterClick(Optional<Order> before, Column clicked) {
      boolean first = clicked.startsDescending();
      if (before.isEmpty() || !before.get().column().equals(clicked)) {
        return Optional.of(new Order(clicked, first));
      }
      return before.get().descending() == first
          ? Optional.of(new Order(clicked, !first))
          : Optional.empty();
    }
  }

  public static Listing of(Rows rows, String filter, Optional<Order> order, Optional<Axes> axes) {
    Filter wanted = new Filter(filter, rows.columns());
    List<PairRow> all = rows.snapshot();
    List<PairRow> shown = new ArrayList<>(all.stream().filter(wanted::acceptsCells).toList());
    List<Column> columns = new ArrayList<>(rows.columns().inTable());
    Optional<Logistic> curve = Optional.empty();
    if (axes.isPresent() && axes.get().isRated()) {
      // Behind all the metrics, these two would be out of sight.
      columns.remove(axes.get().against());
      int place = columns.get(1).kind() == Column.Kind.VERDICT ? 2 : 1;
      columns.addAll(place, List.of(axes.get().against(), Column.OFF_CURVE));
      curve = fit(shown, axes.get());
    }
    shown.removeIf(row -> !wanted.acceptsOffCurve(row));
    order.ifPresent(by -> shown.sort(by.column().order(by.descending())));
    return new Listing(
        columns,
        shown,
        all.size(),
        count(all, Status.SCORED),
        count(all, Status.FAILED),
        curve,
        wanted.mistake().filter(any -> shown.isEmpty()));
  }

  /** Fits the curve, and gives each row its distance from it. */
  private static Optional<Logistic> fit(List<PairRow> rows, Axes axes) {
    Optional<Logistic> curve =
        Logistic.monotonic(
            rows.stream().mapToDouble(axes.score()::number).toArray(),
            rows.stream().mapToDouble(axes.against()::number).toArray());
    curve.ifPresent(
        fit ->
            rows.replaceAll(
                row ->
                    row.offCurveBy(axes.against().number(row) - fit.at(axes.score().number(row)))));
    return curve;
  }

  /** Where the pair with this index is shown, or -1. */
  public int position(int index) {
    for (int position = 0; position < shown.size(); position++) {
      if (shown.get(position).index() == index) {
        return position;
      }
    }
    return -1;
  }

  private static int count(List<PairRow> rows, Status status) {
    return (int) rows.stream().filter(row -> row.status() == status).count();
  }
}
