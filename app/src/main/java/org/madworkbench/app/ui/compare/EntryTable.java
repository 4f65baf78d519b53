package org.madworkbench.app.ui.compare;

import static org.madworkbench.app.ui.compare.model.EntryTableModel.COLUMNS;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JPopupMenu;
import javax.swing.JTable;
import javax.swing.RowSorter;
import javax.swing.SortOrder;
import javax.swing.SwingUtilities;
import javax.swing.event.RowSorterEvent;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableColumn;
import javax.swing.table.TableRowSorter;
import org.madworkbench.app.ui.compare.model.Entry;
import org.madworkbench.app.ui.compare.model.EntryTableModel;
import org.madworkbench.app.ui.compare.model.EntryTableModel.Column;
import org.madworkbench.app.ui.compare.model.Session;
import org.madworkbench.app.ui.kit.Icons;
import org.madworkbench.app.ui.kit.VerdictColours;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.metric.Finding;

/** The sortable list of distorted images. Its selection is the session's. */
final class EntryTable {
  private static final Icon PIN = Icons.of("pin");

  private final Session session;
  private final Runnable onSeveral;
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

  /** {@code onSeveral} runs when the user selects more than one row. */
  EntryTable(Session session, Runnable onSeveral) {
    this.session = session;
    this.onSeveral = onSeveral;
    table.setName("images");
    table.getAccessibleContext().setAccessibleName("Distorted images");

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
    sorter.setMaxSortKeys(1);
    sorter.addRowSorterListener(
        event -> {
          if (event.getType() == RowSorterEvent.Type.SORT_ORDER_CHANGED) {
            // The rows are sorted only after this event.
            SwingUtilities.invokeLater(() -> sorter.getSortKeys().forEach(this::announceOrder));
          }
        });
    table.getSelectionModel().addListSelectionListener(event -> selectionChanged());
    session.onChange(this::follow);
  }

  JTable component() {
    return table;
  }

  /** Selects the row this many below the selected one, as they are sorted, wrapping at the ends. */
  void step(int rows) {
    if (table.getRowCount() > 0) {
      int row = session.selected().map(this::rowOf).orElse(-1);
      session.select(entryAt(Math.floorMod(row + rows, table.getRowCount())));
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
            // On macOS, Ctrl+click is a right click.
            if (row >= 0 && (SwingUtilities.isRightMouseButton(event) || event.isPopupTrigger())) {
              session.select(entryAt(row));
            }
          }
        });
  }

  private Entry entryAt(int row) {
    return model.getValueAt(table.convertRowIndexToModel(row), 0);
  }

  private int rowOf(Entry entry) {
    return table.convertRowIndexToView(session.entries().indexOf(entry));
  }

  private void announceOrder(RowSorter.SortKey key) {
    Comparator<Entry> order = COLUMNS.get(key.getColumn()).order();
    session.sortBy(key.getSortOrder() == SortOrder.DESCENDING ? order.reversed() : order);
  }

  private void selectionChanged() {
    if (following) {
      return;
    }
    List<Entry> chosen = IntStream.of(table.getSelectedRows()).mapToObj(this::entryAt).toList();
    if (chosen.isEmpty()) {
      // Ctrl+click has let go of the last row, though its image is still on show.
      SwingUtilities.invokeLater(this::follow);
    } else if (!Set.copyOf(chosen).equals(Set.copyOf(session.marked()))) {
      int lead = table.getSelectionModel().getLeadSelectionIndex();
      session.select(table.isRowSelected(lead) ? entryAt(lead) : chosen.get(0), chosen);
      if (chosen.size() > 1) {
        onSeveral.run();
      }
    }
  }

  private void follow() {
    following = true;
    model.show(session.entries());
    int[] rows = session.marked().stream().mapToInt(this::rowOf).sorted().toArray();
    if (!Arrays.equals(rows, table.getSelectedRows())) {
      table.clearSelection();
      IntStream.of(rows).forEach(row -> table.addRowSelectionInterval(row, row));
      session.selected().map(this::rowOf).ifPresent(this::lead);
    }
    following = false;
  }

  /** The arrow keys go on from the row that was added last. */
  private void lead(int row) {
    table.addRowSelectionInterval(row, row);
    table.scrollRectToVisible(table.getCellRect(row, 0, true));
  }

  private void setUp(TableColumn view, Column column) {
    int alignment = column.numeric() ? JLabel.RIGHT : JLabel.LEFT;
    int least =
        column.numeric()
            ? Math.max(
                column.equals(EntryTableModel.SIZE) ? 76 : 66, 20 + 8 * column.title().length())
            : column.equals(EntryTableModel.NAME) ? 150 : 126;
    view.setMinWidth(UIScale.scale(least));
    view.setPreferredWidth(UIScale.scale(column.equals(EntryTableModel.NAME) ? 180 : least));
    if (column.numeric()) {
      view.setMaxWidth(UIScale.scale(least + 24));
    }
    view.setCellRenderer(new Cell(column, alignment));
    view.setHeaderRenderer(Widgets.columnTitle(alignment, column.tooltip()));
  }

  private final class Cell extends DefaultTableCellRenderer {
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
        boolean pinned =
            column.equals(EntryTableModel.NAME) && session.pinned().equals(Optional.of(entry));
        setIcon(
            verdict
                ? VerdictColours.dot(
                    entry.finding().map(Finding::verdict),
                    entry.error().isPresent() && entry.sizes().allowScoring())
                : pinned ? PIN : null);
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
