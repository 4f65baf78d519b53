package org.madworkbench.app.ui.kernels;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.swing.table.AbstractTableModel;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.kernels.variant.Variants;

/** Every variant, with a tick. */
final class VariantsModel extends AbstractTableModel {
  private static final long serialVersionUID = 1L;

  private final transient Set<Variant> unticked = new HashSet<>();

  List<Variant> ticked() {
    return Variants.all().stream().filter(variant -> !unticked.contains(variant)).toList();
  }

  void tickAll(boolean ticked) {
    for (int row = 0; row < getRowCount(); row++) {
      setValueAt(ticked, row, 0);
    }
  }

  @Override
  public int getRowCount() {
    return Variants.all().size();
  }

  @Override
  public int getColumnCount() {
    return 2;
  }

  @Override
  public Class<?> getColumnClass(int column) {
    return column == 0 ? Boolean.class : String.class;
  }

  @Override
  public boolean isCellEditable(int row, int column) {
    return column == 0;
  }

  @Override
  public Object getValueAt(int row, int column) {
    Variant variant = Variants.all().get(row);
    return column == 0 ? (Object) !unticked.contains(variant) : variant.name();
  }

  @Override
  public void setValueAt(Object ticked, int row, int column) {
    if (ticked.equals(true)) {
      unticked.remove(Variants.all().get(row));
    } else {
      unticked.add(Variants.all().get(row));
    }
    fireTableCellUpdated(row, 0);
  }
}
