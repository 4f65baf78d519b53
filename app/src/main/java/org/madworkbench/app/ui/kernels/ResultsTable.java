package org.madworkbench.app.ui.kernels;

import com.formdev.flatlaf.util.UIScale;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableColumn;
import org.jspecify.annotations.Nullable;
import org.madworkbench.kernels.lab.Timing;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.kernels.variant.Variants;

/** The sortable table under the chart. Selecting a row selects its variant. */
final class ResultsTable extends JTable {
  private static final long serialVersionUID = 1L;

  ResultsTable(Consumer<Variant> onSelect) {
    super(new RowsModel(List.of(), ""));
    setName("kernels.results");
    setAutoCreateRowSorter(true);
    setAutoResizeMode(AUTO_RESIZE_OFF);
    setFillsViewportHeight(true);
    setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    DefaultTableCellRenderer numbers =
        new DefaultTableCellRenderer() {
          @Override
          protected void setValue(@Nullable Object value) {
            super.setValue(value instanceof Double number ? Timing.digits(number) : value);
          }
        };
    numbers.setHorizontalAlignment(SwingConstants.RIGHT);
    setDefaultRenderer(Double.class, numbers);
    getSelectionModel()
        .addListSelectionListener(
            event -> {
              if (getSelectedRow() >= 0 && getModel() instanceof RowsModel rows) {
                String name =
                    rows.row(convertRowIndexToModel(getSelectedRow())).get("variant").plain();
                Variants.find(name).ifPresent(onSelect);
              }
            });
  }

  /** Shows these rows, with each column as wide as its content. */
  void show(RowsModel rows) {
    setModel(rows);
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

  @Override
  public @Nullable String getToolTipText(MouseEvent event) {
    int row = rowAtPoint(event.getPoint());
    if (row >= 0 && getModel() instanceof RowsModel rows) {
      String error = rows.row(convertRowIndexToModel(row)).get("error").plain();
      return error.isEmpty() ? null : error;
    }
    return null;
  }
}
