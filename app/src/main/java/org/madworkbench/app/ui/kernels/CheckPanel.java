package org.madworkbench.app.ui.kernels;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.kit.Icons;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.kernels.lab.WrongCells;
import org.madworkbench.kernels.runtime.CompilerMessage;
import org.madworkbench.kernels.variant.Variant;

/** Under the editor: how the last check went. Choosing a compiler's message goes to its line. */
final class CheckPanel {
  private final JPanel panel = new JPanel(new BorderLayout());
  private final JLabel icon = new JLabel();
  private final JTextArea headline = Widgets.paragraph("");
  private final JList<CompilerMessage> details = new JList<>();
  private final JPanel where =
      new JPanel(
          new MigLayout(
              "insets 6 10 8 12, wrap, fill, gap 8 4", "[230!, fill]", "[][grow, fill][]"));
  private final JLabel stage = Widgets.heading("");
  private final WrongCellsView cells = new WrongCellsView();
  private Optional<CheckReport> shown = Optional.empty();

  CheckPanel(IntConsumer goToLine) {
    headline.setName("kernels.check");
    details.setName("kernels.messages");
    details.getAccessibleContext().setAccessibleName("Results of the check");
    details.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    details.putClientProperty(
        FlatClientProperties.STYLE, "font: $monospaced.font; cellMargins: 1,12,1,12");
    DefaultListCellRenderer cell = new DefaultListCellRenderer();
    details.setCellRenderer(
        (list, message, index, selected, focused) ->
            cell.getListCellRendererComponent(list, message.text(), index, selected, false));
    details.addListSelectionListener(
        event ->
            Optional.ofNullable(details.getSelectedValue())
                .ifPresent(message -> message.line().ifPresent(goToLine)));

    stage.setName("kernels.wrongCells");
    where.add(stage, "wmin 0");
    where.add(cells, "hmin 0");
    where.add(key("Wrong", WrongCells.State.WRONG), "split 2, growx 0");
    where.add(key("No value", WrongCells.State.MISSING), "growx");
    where.setVisible(false);

    JPanel words =
        new JPanel(
            new MigLayout(
                "insets 6 0 0 0, wrap, fill, gap 6 6, hidemode 3", "[fill]", "[][grow, fill]"));
    JPanel title = new JPanel(new MigLayout("insets 0 12 0 12, fillx, gap 6, hidemode 3"));
    title.add(icon, "aligny top");
    title.add(headline, "growx, pushx, wmin 0, hmax 54");
    words.add(title, "wmin 0");
    words.add(Drawer.scrolling(details), "h 0:0:, wmin 0");
    panel.add(words);
    panel.add(where, BorderLayout.EAST);
  }

  private static JLabel key(String text, WrongCells.State state) {
    JLabel label = new JLabel("■ " + text);
    label.putClientProperty(
        FlatClientProperties.STYLE,
        "font: $small.font; foreground: $" + WrongCellsView.colourKey(state));
    return label;
  }

  JComponent component() {
    return panel;
  }

  /** Shows the variant's last check, or else {@code invitation}. */
  void show(Variant variant, Optional<CheckReport> report, String invitation) {
    boolean current = report.filter(found -> found.checked().equals(variant)).isPresent();
    headline.setText(
        report
            .map(found -> (current ? "" : "Before your latest edit: ") + found.headline())
            .orElse(invitation));
    Widgets.styled(headline, current ? "paragraph" : "paragraph muted");
    if (!report.equals(shown)) {
      shown = report;
      details.setListData(
          report.map(CheckReport::details).orElse(List.of()).toArray(CompilerMessage[]::new));
      Optional<WrongCells> wrong = report.flatMap(CheckReport::wrongCells);
      where.setVisible(wrong.isPresent());
      wrong.ifPresent(cells::show);
      wrong.ifPresent(found -> stage.setText(found.stage() + ": " + found.count()));
    }
    boolean passed = report.filter(CheckReport::passed).isPresent();
    icon.setIcon(
        passed
            ? Icons.coloured("info", "Workbench.goodColor")
            : Icons.coloured("error", "Workbench.errorColor"));
    icon.setVisible(current);
  }
}
