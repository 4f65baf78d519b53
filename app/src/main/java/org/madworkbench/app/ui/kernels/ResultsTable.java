package org.madworkbench.app.ui.kernels;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.JTable;
import javax.swing.SwingConstants;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableColumn;
import org.jspecify.annotations.Nullable;
import org.madworkbench.app.ui.kit.OneRowTable;

/** The sortable table under the chart. Selecting a row selects its variant. */
final class ResultsTable extends OneRowTable {
  private static final long serialVersionUID = 1L;

  private RowsModel rows = new RowsModel(List.of(), "");

  /** {@code onSelect} gets the name of the row's variant. */
  ResultsTable(Consumer<String> onSelect) {
    super(new RowsModel(List.of(), ""));
    setName("kernels.results");
    setAutoCreateRowSorter(true);
    setAutoResizeMode(AUTO_RESIZE_OFF);
    DefaultTableCellRenderer numbers =
        new DefaultTableCellRenderer() {
          @Override
          public Component getTableCellRendererComponent(
              JTable table,
              @Nullable Object value,
              boolean selected,
              boolean focused,
              int row,
              int column) {
            Object text =
                value instanceof Double number
                    ? rows.text(number, convertColumnIndexToModel(column))
                    : value;
            return super.getTableCellRendererComponent(table, text, selected, focused, row, column);
          }
        };
    numbers.setHorizontalAlignment(SwingConstants.RIGHT);
    setDefaultRenderer(Double.class, numbers);
    getSelectionModel()
        .addListSelectionListener(
            event -> {
              if (getSelectedRow() >= 0) {
                onSelect.accept(cell(getSelectedRow(), "variant"));
              }
            });
  }

  private String cell(int row, String column) {
    return rows.row(convertRowIndexToModel(row)).get(column).plain();
  }

  /** Shows these rows, with each column as wide as its content. */
  void show(RowsModel shown) {
    clearSelection();
    rows = shown;
    setModel(shown);
    for (int index = 0; index < getColumnCount(); index++) {
      TableColumn column = getColumnModel().getColumn(index);
      int width =
          getTableHeader()
              .getDefaultRenderer()
              .getTableCellRendererComponent(this, column.getHeaderValue(), false, false, -1, index)
              .getPreferredSize()
              .width;
      for (int row = 0; row < getRowCount(); row++) {
        width =
            Math.max(
                width,
                prepareRenderer(getCellRenderer(row, index), row, index).getPreferredSize().width);
      }
      column.setPreferredWidth(width + UIScale.scale(6));
    }
  }

  /** Selects the row of this variant, where rows are variants. */
  void follow(String variant) {
    if (getSelectedRow() >= 0 && cell(getSelectedRow(), "variant").equals(variant)) {
      return;
    }
    clearSelection();
    if (rows.findColumn("Variant") >= 0) {
      IntStream.range(0, getRowCount())
          .filter(row -> cell(row, "variant").equals(variant))
          .findFirst()
          .ifPresent(row -> changeSelection(row, 0, false, false));
    }
  }

  @Override
  public @Nullable String getToolTipText(MouseEvent event) {
    int row = rowAtPoint(event.getPoint());
    return row < 0 || cell(row, "error").isEmpty() ? null : cell(row, "error");
  }
}
