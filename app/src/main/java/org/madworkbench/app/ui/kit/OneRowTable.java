package org.madworkbench.app.ui.kit;

import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.table.TableModel;

/** A table whose selected row can be exchanged for another, but not dropped by a Ctrl+click. */
public class OneRowTable extends JTable {
  private static final long serialVersionUID = 1L;

  public OneRowTable(TableModel model) {
    super(model);
    setFillsViewportHeight(true);
    setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
  }

  @Override
  public void changeSelection(int row, int column, boolean toggle, boolean extend) {
    if (row >= 0) {
      super.changeSelection(row, column, false, false);
    }
  }
}
