package org.madworkbench.app.ui.dataset;

import java.awt.Component;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import javax.swing.table.DefaultTableModel;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.dataset.model.DatasetSession;
import org.madworkbench.app.ui.dataset.model.WorkingFiles.Kept;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.dataset.scorefile.Job;
import org.madworkbench.dataset.sheet.Names;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Selection;

/** Lists the scores that the tab's runs have kept, to open or remove them. */
final class KeptScoresDialog {
  private static final String TITLE = "Kept Scores";
  private static final String[] COLUMNS = {"Last run", "Folder", "Pairs", "Metrics"};
  private static final int[] WIDTHS = {140, 340, 60, 320};
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT).withZone(ZoneId.systemDefault());

  private final DatasetSession session;
  private final JDialog dialog;
  private final DefaultTableModel rows = new DefaultTableModel(COLUMNS, 0);
  private final JTable table = new JTable(rows);
  private final Action open = Actions.of("Open", this::openSelected);
  private final Action remove = Actions.of("Remove…", this::removeSelected);
  private List<Kept> kept = List.of();

  private KeptScoresDialog(Component parent, DatasetSession session) {
    this.session = session;
    dialog = Dialogs.over(parent, TITLE);
    table.setName("dataset.kept");
    table.setDefaultEditor(Object.class, null);
    table.getSelectionModel().addListSelectionListener(event -> follow());
    for (int column = 0; column < WIDTHS.length; column++) {
      table.getColumnModel().getColumn(column).setPreferredWidth(WIDTHS[column]);
    }
    Action close = Actions.of("Close", dialog::dispose);
    JPanel panel = new JPanel(new MigLayout("insets 16, wrap, gapy 10", "[grow, fill]"));
    panel.add(Widgets.muted("Each run's scores stay here until you remove them."));
    panel.add(new JScrollPane(table), "grow, push, w 400:860:, h 120:300:");
    panel.add(new JButton(remove), "split 3, growx 0");
    panel.add(Widgets.primaryButton(open), "growx 0, gapleft push");
    panel.add(new JButton(close), "growx 0");
    Dialogs.fill(dialog, panel);
  }

  static void show(Component parent, DatasetSession session) {
    session.listKept(
        kept -> {
          KeptScoresDialog view = new KeptScoresDialog(parent, session);
          view.list(kept);
          // A modal dialog would hold up the job that is calling.
          SwingUtilities.invokeLater(() -> view.dialog.setVisible(true));
        });
  }

  private void list(List<Kept> found) {
    kept = found;
    rows.setRowCount(0);
    for (Kept one : found) {
      rows.addRow(
          new Object[] {
            TIME.format(one.written()),
            one.job().map(Job::folder).orElse("Unknown"),
            one.job().map(job -> Integer.toString(job.total())).orElse(""),
            one.job().flatMap(Job::selection).map(KeptScoresDialog::names).orElse("")
          });
    }
    follow();
  }

  private static String names(Selection selection) {
    return Metrics.withoutParts(selection.metrics()).stream()
        .map(Metric::name)
        .collect(Collectors.joining(", "));
  }

  private void follow() {
    open.setEnabled(table.getSelectedRowCount() == 1);
    remove.setEnabled(table.getSelectedRowCount() > 0);
  }

  private List<Path> selected() {
    return Arrays.stream(table.getSelectedRows()).mapToObj(row -> kept.get(row).file()).toList();
  }

  private void openSelected() {
    session.reopen(selected().get(0), () -> {});
    dialog.dispose();
  }

  private void removeSelected() {
    List<Path> files = selected();
    String question =
        "Remove the scores of "
            + Names.counted(files.size(), "job")
            + "? Images and exported files stay.";
    if (Widgets.confirm(dialog, TITLE, question, "Remove")) {
      session.removeKept(files, this::list);
    }
  }
}
