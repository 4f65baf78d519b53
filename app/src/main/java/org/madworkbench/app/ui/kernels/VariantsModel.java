package org.madworkbench.app.ui.kernels;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.swing.table.AbstractTableModel;
import org.madworkbench.kernels.variant.Variant;

/** Every variant, with a tick. */
final class VariantsModel extends AbstractTableModel {
  private static final long serialVersionUID = 1L;

  private final transient VariantLibrary library;
  private final transient Set<String> unticked = new HashSet<>();
  private transient List<String> names = List.of();

  VariantsModel(VariantLibrary library) {
    this.library = library;
    refresh();
  }

  /** Takes up variants that have come or gone. */
  void refresh() {
    List<String> now = library.all().stream().map(Variant::name).toList();
    if (!now.equals(names)) {
      names = now;
      fireTableDataChanged();
    }
  }

  List<String> names() {
    return names;
  }

  List<Variant> ticked() {
    return library.all().stream().filter(variant -> !unticked.contains(variant.name())).toList();
  }

  void tickAll(boolean ticked) {
    for (int row = 0; row < getRowCount(); row++) {
      setValueAt(ticked, row, 0);
    }
  }

  void toggle(int row) {
    setValueAt(unticked.contains(names.get(row)), row, 0);
  }

  @Override
  public int getRowCount() {
    return names.size();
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
    return column == 0 ? (Object) !unticked.contains(names.get(row)) : names.get(row);
  }

  @Override
  public void setValueAt(Object ticked, int row, int column) {
    if (ticked.equals(true)) {
      unticked.remove(names.get(row));
    } else {
      unticked.add(names.get(row));
    }
    fireTableCellUpdated(row, 0);
  }
}
