package org.madworkbench.app.ui.compare;

import static org.madworkbench.app.ui.compare.model.EntryTableModel.COLUMNS;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JLabel;
import javax.swing.JPopupMenu;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableColumn;
import javax.swing.table.TableRowSorter;
import org.madworkbench.app.ui.compare.model.Entry;
import org.madworkbench.app.ui.compare.model.EntryTableModel;
import org.madworkbench.app.ui.compare.model.EntryTableModel.Column;
import org.madworkbench.app.ui.compare.model.Session;
import org.madworkbench.app.ui.kit.VerdictColours;
import org.madworkbench.metric.Finding;

/** The sortable list of distorted images. Its selection is the session's. */
final class EntryTable {
  private final Session session;
  private final EntryTableModel model = new EntryTableModel();
  private final JTable table =
      new JTable(model) {
        /** In a narrow window the list scrolls sideways, instead of cutting digits off. */
        @Override
        public boolean getScrollableTracksViewportWidth() {
          return getParent().getWidth() >= getMinimumSize().width;
        }
      };
  private boolean following;

  EntryTable(Session session) {
    this.session = session;
    table.setName("images");
    table.getAccessibleContext().setAccessibleName("Distorted images");
    table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    table.setFillsViewportHeight(true);
    table.putClientProperty("JTable.autoStartsEdit", false);
    // Tab leaves the table, instead of walking through its cells.
    table.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
    table.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    table.getTableHeader().setReorderingAllowed(false);
    TableRowSorter<EntryTableModel> sorter = new TableRowSorter<>(model);
    sorter.setSortsOnUpdates(true);
    for (int i = 0; i < COLUMNS.size(); i++) {
      sorter.setComparator(i, COLUMNS.get(i).order());
      setUp(table.getColumnModel().getColumn(i), COLUMNS.get(i));
    }
    table.setRowSorter(sorter);
    table.getSelectionModel().addListSelectionListener(event -> selectionChanged());
    session.onChange(this::follow);
  }

  JTable component() {
    return table;
  }

  /** Selects the row this many below the selected one, as they are sorted, wrapping at the ends. */
  void step(int rows) {
    if (table.getRowCount() > 0) {
      session.select(entryAt(Math.floorMod(table.getSelectedRow() + rows, table.getRowCount())));
    }
  }

  void sortBy(int column) {
    table.getRowSorter().toggleSortOrder(column);
  }

  /** Shows {@code menu} on a right click, for the row that was clicked. */
  void setRowMenu(JPopupMenu menu) {
    table.setComponentPopupMenu(menu);
    table.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            int row = table.rowAtPoint(event.getPoint());
            if (row >= 0) {
              table.setRowSelectionInterval(row, row);
            }
          }
        });
  }

  private Entry entryAt(int row) {
    return model.getValueAt(table.convertRowIndexToModel(row), 0);
  }

  private void selectionChanged() {
    int row = table.getSelectedRow();
    if (!following && row >= 0 && entryAt(row) != session.selected().orElse(null)) {
      session.select(entryAt(row));
    }
  }

  private void follow() {
    following = true;
    model.show(session.entries());
    int row =
        session
            .selected()
            .map(session.entries()::indexOf)
            .map(table::convertRowIndexToView)
            .orElse(-1);
    if (row >= 0 && row != table.getSelectedRow()) {
      table.setRowSelectionInterval(row, row);
      table.scrollRectToVisible(table.getCellRect(row, 0, true));
    }
    following = false;
  }

  private static void setUp(TableColumn view, Column column) {
    int alignment = column.numeric() ? JLabel.RIGHT : JLabel.LEFT;
    int least =
        column.numeric()
            ? Math.max(66, 20 + 8 * column.title().length())
            : column.equals(EntryTableModel.NAME) ? 150 : 126;
    view.setMinWidth(UIScale.scale(least));
    view.setPreferredWidth(UIScale.scale(column.equals(EntryTableModel.NAME) ? 240 : least));
    if (column.numeric()) {
      view.setMaxWidth(UIScale.scale(least + 24));
    }
    view.setCellRenderer(new Cell(column, alignment));
    view.setHeaderRenderer(
        (table, title, selected, focused, row, index) -> {
          JLabel label =
              (JLabel)
                  table
                      .getTableHeader()
                      .getDefaultRenderer()
                      .getTableCellRendererComponent(table, title, selected, focused, row, index);
          label.setHorizontalAlignment(alignment);
          label.setToolTipText(column.tooltip());
          return label;
        });
  }

  private static final class Cell extends DefaultTableCellRenderer {
    private static final long serialVersionUID = 1L;
    private final transient Column column;

    Cell(Column column, int alignment) {
      this.column = column;
      setHorizontalAlignment(alignment);
    }

    @Override
    public Component getTableCellRendererComponent(
        JTable table, Object value, boolean selected, boolean focused, int row, int index) {
      Entry entry = value instanceof Entry given ? given : null;
      String text = entry == null ? "" : column.text().apply(entry);
      super.getTableCellRendererComponent(table, text, selected, false, row, index);
      if (entry != null) {
        boolean verdict = column.equals(EntryTableModel.VERDICT);
        setIcon(
            verdict
                ? VerdictColours.dot(
                    entry.finding().map(Finding::verdict), entry.error().isPresent())
                : null);
        setToolTipText(
            entry
                .error()
                .orElse(
                    verdict
                        ? entry.finding().map(Finding::grounds).orElse(text)
                        : entry.source().location()));
      }
      return this;
    }
  }
}
