package org.madworkbench.app.ui.dataset.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.madworkbench.app.ui.dataset.model.PairRow.Status;

/**
 * The rows that the table shows, in its order. It is worked out off the event thread, which then
 * only swaps one listing for the next, whatever their size.
 */
public record Listing(List<PairRow> shown, int total, int scored, int failed) {
  public static final Listing EMPTY = new Listing(List.of(), 0, 0, 0);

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

  public static Listing of(Rows rows, String filter, Optional<Order> order) {
    Predicate<PairRow> wanted = Filter.parse(filter, rows.columns());
    List<PairRow> all = rows.snapshot();
    List<PairRow> shown = new ArrayList<>(all.stream().filter(wanted).toList());
    order.ifPresent(by -> shown.sort(by.column().order(by.descending())));
    return new Listing(shown, all.size(), count(all, Status.SCORED), count(all, Status.FAILED));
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
