package org.madworkbench.app.ui.dataset;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.icons.FlatSearchIcon;
import com.formdev.flatlaf.util.UIScale;
import java.awt.FontMetrics;
import java.awt.KeyboardFocusManager;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.TableColumn;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.dataset.model.Browser;
import org.madworkbench.app.ui.dataset.model.Column;
import org.madworkbench.app.ui.dataset.model.Listing;
import org.madworkbench.app.ui.dataset.model.PairRow;
import org.madworkbench.app.ui.dataset.model.SelectedPair;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.Icons;
import org.madworkbench.app.ui.kit.OneRowTable;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.metric.Verdict;
import org.madworkbench.score.ScoreRow;

/** The filter and the table. Sorting and filtering are the {@link Browser}'s; this only draws. */
final class PairTable {
  private static final int MEASURED_ROWS = 200;

  private final Browser browser;
  private final SelectedPair selected;
  private final Consumer<PairRow> opener;
  private final JPanel panel = new JPanel(new MigLayout("insets 0, wrap, gap 0", "[grow, fill]"));
  private final JTextField filter = new JTextField();
  private final JLabel count = Widgets.muted("");
  private final Model model = new Model();
  private final JTable table =
      new OneRowTable(model) {
        /** In a narrow window the table scrolls sideways, instead of cutting digits off. */
        @Override
        public boolean getScrollableTracksViewportWidth() {
          return getParent().getWidth() >= getMinimumSize().width;
        }
      };
  private boolean following;

  PairTable(Browser browser, SelectedPair selected, Consumer<PairRow> opener) {
    this.selected = selected;
    this.browser = browser;
    this.opener = opener;
    setUpFilter();
    setUpTable();
    JPanel bar = new JPanel(new MigLayout("insets 8 12 8 12", "[340]push[]"));
    bar.add(filter, "growx, wmin 120");
    count.setName("dataset.count");
    bar.add(count, "wmin 0");
    JScrollPane scroller = new JScrollPane(table);
    scroller.putClientProperty(FlatClientProperties.STYLE, "border: 1,0,0,0,$Separator.foreground");
    panel.add(bar);
    panel.add(scroller, "grow, push, wmin 200");
    browser.onListing(this::follow);
  }

  JComponent component() {
    return panel;
  }

  void focusFilter() {
    filter.selectAll();
    filter.requestFocusInWindow();
  }

  void openSelected() {
    selected.row().ifPresent(opener);
  }

  /** Moves the selection by this many rows, and stops at either end. */
  void step(int rows) {
    if (model.getRowCount() > 0) {
      select(
          model.getValueAt(
              Math.max(0, Math.min(model.getRowCount() - 1, table.getSelectedRow() + rows)), 0));
    }
  }

  /** Selects the pair and scrolls to it. */
  void select(PairRow row) {
    int position = model.listing.position(row.index());
    if (position >= 0) {
      table.setRowSelectionInterval(position, position);
      table.scrollRectToVisible(table.getCellRect(position, 0, true));
    }
  }

  private void setUpFilter() {
    filter.setName("dataset.filter");
    filter.getAccessibleContext().setAccessibleName("Filter");
    filter.setToolTipText(
        "Words to look for, tests such as damage>slight, mad>40 or type=blur, or: failed");
    filter.putClientProperty(
        FlatClientProperties.PLACEHOLDER_TEXT, "Filter: a name, damage>slight, failed");
    filter.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, new FlatSearchIcon());
    filter.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
    filter
        .getDocument()
        .addDocumentListener(
            new DocumentListener() {
              @Override
              public void insertUpdate(DocumentEvent event) {
                browser.setFilter(filter.getText());
              }

              @Override
              public void removeUpdate(DocumentEvent event) {
                browser.setFilter(filter.getText());
              }

              @Override
              public void changedUpdate(DocumentEvent event) {}
            });
  }

  private void setUpTable() {
    table.setName("dataset.pairs");
    table.getAccessibleContext().setAccessibleName("Pairs");

    table.getSelectionModel().addListSelectionListener(event -> announceSelection());

    // Tab leaves the table, instead of walking through its cells.
    table.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
    table.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    table.getTableHeader().setReorderingAllowed(false);
    table
        .getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT)
        .put(KeyStroke.getKeyStroke("ENTER"), "open");
    table.getActionMap().put("open", Actions.of("Open in Compare", this::openSelected));
    table.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            if (event.getClickCount() == 2 && table.rowAtPoint(event.getPoint()) >= 0) {
              openSelected();
            }
          }
        });
    table
        .getTableHeader()
        .addMouseListener(
            new MouseAdapter() {
              @Override
              public void mouseClicked(MouseEvent event) {
                int column = table.columnAtPoint(event.getPoint());
                if (column >= 0) {
                  browser.sortBy(model.columns.get(column));
                }
              }
            });
  }

  private void announceSelection() {
    if (!following) {
      int row = table.getSelectedRow();
      selected.set(row < 0 ? Optional.empty() : Optional.of(model.getValueAt(row, 0)));
    }
  }

  private void follow() {
    following = true;
    Listing listing = browser.listing();
    List<Column> columns = listing.columns();
    boolean firstRows = model.listing.total() == 0;
    model.listing = listing;
    if (columns.equals(model.columns) && !firstRows) {
      model.fireTableDataChanged();
    } else {
      model.columns = columns;
      model.fireTableStructureChanged();
      for (int i = 0; i < columns.size(); i++) {
        setUp(table.getColumnModel().getColumn(i), columns.get(i), i == 0);
      }
    }
    int position = listing.position(selected.row().map(PairRow::index).orElse(-1));
    if (position >= 0) {
      table.setRowSelectionInterval(position, position);
    }
    following = false;
    announceSelection();
    if (!filter.getText().equals(browser.filter())) {
      filter.setText(browser.filter());
    }
    table.getTableHeader().repaint();
    filter.putClientProperty(
        FlatClientProperties.OUTLINE,
        listing.mistake().isPresent() ? FlatClientProperties.OUTLINE_ERROR : null);
    count.setIcon(
        listing.mistake().isPresent() ? Icons.coloured("error", "Workbench.errorColor") : null);
    count.setToolTipText(listing.mistake().orElse(null));
    count.setText(
        listing
            .mistake()
            .orElse(
                listing.shown().size() < listing.total()
                    ? listing.shown().size() + " of " + listing.total() + " shown"
                    : "Double-click a pair to open it in Compare"));
  }

  /** Wide enough for the title and a sample of the cells. Only text takes up spare room. */
  private void setUp(TableColumn view, Column column, boolean first) {
    FontMetrics font = table.getFontMetrics(table.getFont());
    List<PairRow> rows = model.listing.shown();
    int widest = font.stringWidth(column.title()) + UIScale.scale(14);
    for (int i = 0; i < rows.size(); i += 1 + rows.size() / MEASURED_ROWS) {
      widest = Math.max(widest, font.stringWidth(column.text(rows.get(i))));
    }
    if (column.metric().isPresent()
        || column.equals(Column.OFF_CURVE)
        || column.name().equals(ScoreRow.BPP)) {
      // These are still empty when the columns are laid out.
      widest =
          Math.max(widest, font.stringWidth(column.format(column.startsDescending() ? 400 : 40)));
    }
    if (column.kind() == Column.Kind.VERDICT) {
      widest = font.stringWidth(Verdict.IMPERCEPTIBLE.word()) + UIScale.scale(16);
    }
    boolean remark = column.kind() == Column.Kind.REMARK;
    int width =
        Math.min(widest + UIScale.scale(18), UIScale.scale(first ? 300 : remark ? 70 : 150));
    view.setMinWidth(width);
    view.setPreferredWidth(remark ? UIScale.scale(200) : width + (first ? UIScale.scale(24) : 0));
    if (column.kind() == Column.Kind.NUMBER) {
      view.setMaxWidth(2 * width);
    }
    view.setCellRenderer(new PairCells.Cell(column, first));
    view.setHeaderRenderer(new PairCells.Title(column, browser));
  }

  private static final class Model extends AbstractTableModel {
    private static final long serialVersionUID = 1L;
    private transient List<Column> columns = List.of();
    private transient Listing listing = Listing.EMPTY;

    @Override
    public int getRowCount() {
      return listing.shown().size();
    }

    @Override
    public int getColumnCount() {
      return columns.size();
    }

    @Override
    public String getColumnName(int column) {
      return columns.get(column).title();
    }

    @Override
    public PairRow getValueAt(int row, int column) {
      return listing.shown().get(row);
    }
  }
}
