package org.madworkbench.app.ui.dataset.model;

import java.util.List;
import java.util.Optional;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.score.ScoreRow;

/** The score that the charts show, and the column that it is plotted against. */
public record Axes(Column score, Column against) {
  /** The first metric against ratings if there are any, else against file size. */
  static Optional<Axes> mostTelling(Columns columns) {
    List<Column> numeric = columns.numeric();
    if (numeric.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new Axes(
            numeric.get(0),
            columns
                .find(Role.RATING)
                .or(() -> columns.find(Role.of(ScoreRow.BPP)))
                .orElse(numeric.get(numeric.size() - 1))));
  }

  boolean isRated() {
    return Role.RATING.matches(against.name());
  }

  /** The same axes in a table with other metrics, if it has both. */
  Optional<Axes> in(Columns columns) {
    return columns.like(score).flatMap(x -> columns.like(against).map(y -> new Axes(x, y)));
  }
}
