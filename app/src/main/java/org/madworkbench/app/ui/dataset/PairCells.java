package org.madworkbench.app.ui.dataset;

import java.awt.Component;
import java.util.Optional;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.SwingConstants;
import javax.swing.UIManager;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableCellRenderer;
import org.jspecify.annotations.Nullable;
import org.madworkbench.app.ui.dataset.model.Browser;
import org.madworkbench.app.ui.dataset.model.Column;
import org.madworkbench.app.ui.dataset.model.PairRow;
import org.madworkbench.app.ui.dataset.model.PairRow.Status;
import org.madworkbench.app.ui.kit.Icons;
import org.madworkbench.app.ui.kit.VerdictColours;
import org.madworkbench.app.ui.kit.Widgets;

/** Draws the table's cells and titles. */
final class PairCells {
  private PairCells() {}

  private static int alignment(Column column) {
    return column.kind() == Column.Kind.NUMBER ? SwingConstants.RIGHT : SwingConstants.LEFT;
  }

  static final class Cell extends DefaultTableCellRenderer {
    private static final long serialVersionUID = 1L;
    private final transient Icon failed = Icons.coloured("error", "Workbench.errorColor");
    private final transient Icon noted = Icons.coloured("warning", "Workbench.warningColor");
    private final transient Column column;
    private final boolean first;

    /** The first column flags a remark, since the remarks' own column may be out of sight. */
    Cell(Column column, boolean first) {
      this.column = column;
      this.first = first;
      setHorizontalAlignment(alignment(column));
      setHorizontalTextPosition(first ? SwingConstants.LEADING : SwingConstants.TRAILING);
      setIconTextGap(6);
    }

    @Override
    public Component getTableCellRendererComponent(
        JTable table,
        @Nullable Object value,
        boolean selected,
        boolean focused,
        int at,
        int index) {
      if (!(value instanceof PairRow row)) {
        return super.getTableCellRendererComponent(table, "", selected, false, at, index);
      }
      boolean secondary =
          column.kind() == Column.Kind.REMARK || (column.kind() == Column.Kind.PATH && !first);
      setForeground(secondary ? UIManager.getColor("Workbench.mutedColor") : null);
      super.getTableCellRendererComponent(table, column.text(row), selected, false, at, index);
      boolean flagged = first && !row.remark().isEmpty();
      setIcon(
          flagged
              ? (row.status() == Status.FAILED ? failed : noted)
              : column
                  .verdict(row)
                  .map(verdict -> VerdictColours.dot(Optional.of(verdict), false))
                  .orElse(null));
      String whole = column.cell(row) + (flagged ? "\n" + row.remark() : "");
      setToolTipText(whole.isEmpty() ? null : whole);
      return this;
    }
  }

  record Title(Column column, Browser browser) implements TableCellRenderer {
    @Override
    public Component getTableCellRendererComponent(
        JTable table,
        @Nullable Object value,
        boolean selected,
        boolean focused,
        int row,
        int index) {
      TableCellRenderer plain =
          Widgets.columnTitle(alignment(column), column.explanation().orElse(null));
      JLabel label =
          (JLabel) plain.getTableCellRendererComponent(table, value, selected, focused, row, index);

      label.setIcon(
          browser
              .order()
              .filter(order -> order.column().equals(column))
              .map(order -> order.descending() ? "descending" : "ascending")
              .map(direction -> UIManager.getIcon("Table." + direction + "SortIcon"))
              .orElse(null));
      return label;
    }
  }
}
