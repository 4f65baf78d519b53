package org.madworkbench.app.ui.dataset;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;
import javax.swing.filechooser.FileNameExtensionFilter;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.DefaultTableModel;
import javax.swing.table.TableColumn;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.dataset.model.AgreementTable;
import org.madworkbench.app.ui.dataset.model.Column;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.FileDialogs;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.metric.Metric;
import org.madworkbench.table.Cell;
import org.madworkbench.table.Numbers;
import org.madworkbench.table.Table;
import org.madworkbench.table.TableFormat;

/** Shows and exports the agreement table of the rows shown. */
final class AgreementDialog {
  private static final int DECIMALS = 3;
  private static final Map<String, String> TITLES =
      Map.of(
          "metric",
          "Metric",
          "group",
          "Group",
          "count",
          "Pairs",
          "srocc_low",
          "95% from",
          "srocc_high",
          "95% to",
          "srocc_difference",
          "Difference",
          "p_value",
          "p");

  private final AgreementTable model;
  private final JComboBox<Optional<Column>> by =
      Widgets.choice("dataset.agreement.by", column -> column.map(Column::title).orElse("nothing"));
  private final JComboBox<Optional<Metric>> against =
      Widgets.choice(
          "dataset.agreement.against", metric -> metric.map(Metric::label).orElse("nothing"));
  private final DefaultTableModel rows = new DefaultTableModel();
  private final JTable table = new JTable(rows);
  private final JTextArea notes = Widgets.styled(Widgets.paragraph(""), "paragraph muted");
  private final Action export;

  private AgreementDialog(JDialog dialog, AgreementTable model, FileDialogs files) {
    this.model = model;
    export = Actions.of("Export…", () -> export(files));
    by.addItem(Optional.empty());
    model.groupings().forEach(column -> by.addItem(Optional.of(column)));
    model.groupings().stream()
        .filter(column -> Role.of("type").matches(column.name()))
        .forEach(type -> by.setSelectedItem(Optional.of(type)));
    against.addItem(Optional.empty());
    model.metrics().forEach(metric -> against.addItem(Optional.of(metric)));
    by.addActionListener(event -> evaluate());
    against.addActionListener(event -> evaluate());
    table.setName("dataset.agreement");
    table.setDefaultEditor(Object.class, null);
    table.getTableHeader().setReorderingAllowed(false);
    JScrollPane noteScroller = new JScrollPane(notes);
    noteScroller.setBorder(null);
    JButton exportButton = Widgets.primaryButton(export);
    exportButton.setName("dataset.agreement.export");
    JPanel panel = new JPanel(new MigLayout("insets 16, wrap, gapy 10", "[grow, fill]"));
    JPanel choices = new JPanel(new MigLayout("insets 0", "[][130, fill]24[][130, fill]"));
    List.of(new JLabel("Group by"), by, new JLabel("Test each metric against"), against)
        .forEach(choices::add);
    panel.add(choices);
    panel.add(new JScrollPane(table), "grow, push, w 400:900:, h 120:380:");
    notes.setRows(3);
    panel.add(noteScroller, "h pref!, wmin 0");
    panel.add(exportButton, "split 2, growx 0, gapleft push");
    panel.add(new JButton(Actions.of("Close", dialog::dispose)), "growx 0");
    Dialogs.fill(dialog, panel);
    model.onChange(this::follow);
    evaluate();
  }

  /** Returns when the dialog is closed. */
  static void show(Component parent, AgreementTable model, FileDialogs files) {
    JDialog dialog = Dialogs.over(parent, "Agreement with the Ratings");
    AgreementDialog unused = new AgreementDialog(dialog, model, files);
    dialog.setVisible(true);
    model.cancel();
  }

  private void evaluate() {
    model.evaluate(
        by.getItemAt(by.getSelectedIndex()), against.getItemAt(against.getSelectedIndex()));
  }

  private void export(FileDialogs files) {
    Table shown = model.table().orElseThrow();
    files.export(
        "Export the agreement table",
        "agreement.csv",
        file -> shown.save(file, TableFormat.ofAnyFile(file).orElseThrow()),
        FileDialogs.CSV,
        new FileNameExtensionFilter("LaTeX table", "tex"),
        new FileNameExtensionFilter("Markdown table", "md"),
        FileDialogs.JSON);
  }

  private void follow() {
    export.setEnabled(model.table().isPresent());
    notes.setText(String.join("\n", model.notes()));
    rows.setRowCount(0);
    model.table().ifPresent(this::list);
  }

  private void list(Table figures) {
    List<String> columns = figures.columns();
    rows.setDataVector(
        figures.rows().stream()
            .map(row -> columns.stream().map(name -> text(row.get(name))).toArray())
            .toArray(Object[][]::new),
        columns.stream()
            .map(name -> TITLES.getOrDefault(name, name.toUpperCase(Locale.ROOT)))
            .toArray());
    for (int i = 0; i < columns.size(); i++) {
      boolean words = figures.rows().get(0).get(columns.get(i)) instanceof Cell.Text;
      int alignment = words ? SwingConstants.LEFT : SwingConstants.RIGHT;
      DefaultTableCellRenderer cell = new DefaultTableCellRenderer();
      cell.setHorizontalAlignment(alignment);
      TableColumn view = table.getColumnModel().getColumn(i);
      view.setCellRenderer(cell);
      view.setPreferredWidth(UIScale.scale(words ? 140 : 76));
      view.setHeaderRenderer(Widgets.columnTitle(alignment, null));
    }
  }

  private static String text(Cell cell) {
    return cell instanceof Cell.Real real ? Numbers.fixed(real.value(), DECIMALS) : cell.plain();
  }
}
