package org.madworkbench.app.ui.kernels;

import java.util.List;
import java.util.stream.Stream;
import javax.swing.table.AbstractTableModel;
import org.jspecify.annotations.Nullable;
import org.madworkbench.app.ui.kit.Durations;
import org.madworkbench.kernels.lab.Timing;
import org.madworkbench.table.Cell;
import org.madworkbench.table.Row;

/** An experiment's rows for a table. Columns with nothing in them are left out. */
final class RowsModel extends AbstractTableModel {
  private static final long serialVersionUID = 1L;

  private final transient List<Row> rows;
  private final transient List<String> columns;

  RowsModel(List<Row> rows, String columns) {
    this.rows = rows;
    this.columns =
        Stream.of((columns + " error").split(" ", -1))
            .filter(column -> rows.stream().anyMatch(row -> !row.get(column).plain().isEmpty()))
            .toList();
  }

  Row row(int index) {
    return rows.get(index);
  }

  @Override
  public int getRowCount() {
    return rows.size();
  }

  @Override
  public int getColumnCount() {
    return columns.size();
  }

  @Override
  public String getColumnName(int column) {
    String words =
        columns
            .get(column)
            .replace("gb_per_s", "GB/s")
            .replace("gflops", "GFLOP/s")
            .replaceAll("_ms$", "")
            .replaceAll("(copy|peak)_share", "of $1 rate")
            .replace('_', ' ');
    return Character.toUpperCase(words.charAt(0)) + words.substring(1);
  }

  /** A number of this column for people, with its unit. */
  String text(double value, int column) {
    String name = columns.get(column);
    if (name.endsWith("_ms")) {
      return Durations.millis(value);
    }
    return name.endsWith("_share") ? Timing.digits(100 * value) + "%" : Timing.digits(value);
  }

  @Override
  public Class<?> getColumnClass(int column) {
    return Stream.iterate(0, row -> row < rows.size(), row -> row + 1)
        .flatMap(row -> Stream.ofNullable(getValueAt(row, column)))
        .<Class<?>>map(Object::getClass)
        .findFirst()
        .orElse(String.class);
  }

  @Override
  public @Nullable Object getValueAt(int row, int column) {
    Cell cell = rows.get(row).get(columns.get(column));
    if (cell instanceof Cell.Real real) {
      return Double.isFinite(real.value()) ? real.value() : null;
    } else if (cell instanceof Cell.Whole whole) {
      return whole.value();
    } else if (cell instanceof Cell.Flag flag) {
      return flag.value() ? "yes" : "no";
    }
    return cell.plain().isEmpty() ? null : cell.plain();
  }
}
