package org.madworkbench.app.ui.kernels;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.HashMap;
import java.util.Map;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.kernels.variant.Variants;
import org.madworkbench.table.Numbers;

/**
 * Under the chart: the selected variant's technique, and the table, the source and the build log.
 */
final class Drawer {
  private final JPanel panel =
      new JPanel(
          new MigLayout("insets 6 0 0 0, wrap, fill, gap 10 2", "[fill]", "[][][grow, fill]"));
  private final JLabel name = Widgets.heading("");
  private final JLabel published = Widgets.muted("");
  private final JTextArea technique = Widgets.paragraph("");
  private final JTextArea source = code("kernels.source");
  private final JTextArea log = code("kernels.log");
  private final Map<Variant, String> logs = new HashMap<>();
  private Variant shown = Variants.standard();

  Drawer(ResultsTable table) {
    published.setName("kernels.published");
    technique.setName("kernels.technique");
    JTabbedPane pages = Widgets.styled(new JTabbedPane(), "drawer");
    pages.setName("kernels.drawer");
    pages.addTab("Table", scrolling(table));
    pages.addTab("OpenCL Source", scrolling(source));
    pages.addTab("Build Log", scrolling(log));
    panel.add(name, "split 2, gapleft 12, growx 0");
    panel.add(published, "growx, wmin 0");
    panel.add(technique, "gapx 12 12, wmin 0");
    panel.add(pages, "hmin 0, wmin 0");
    show(shown);
  }

  static JScrollPane scrolling(JComponent content) {
    JScrollPane pane = new JScrollPane(content);
    pane.setBorder(BorderFactory.createEmptyBorder());
    pane.getVerticalScrollBar().setUnitIncrement(16);
    return pane;
  }

  private static JTextArea code(String name) {
    JTextArea area = new JTextArea();
    area.setName(name);
    area.setEditable(false);
    area.putClientProperty(
        FlatClientProperties.STYLE,
        "font: $monospaced.font; margin: 8,12,8,12; inactiveBackground: $Table.background");
    return area;
  }

  JComponent component() {
    return panel;
  }

  void show(Variant variant) {
    shown = variant;
    name.setText(variant.name());
    published.setText(
        variant.publishedMillis().stream()
            .mapToObj(
                millis ->
                    "Published, not measured here: "
                        + Numbers.precise(millis)
                        + " ms for a 512x512 subband on an FPGA")
            .findFirst()
            .orElse("No FPGA time has been published"));
    technique.setText(variant.technique());
    source.setText(variant.listing());
    source.setCaretPosition(0);
    showLog();
  }

  void addLogs(Map<Variant, String> more) {
    logs.putAll(more);
    showLog();
  }

  private void showLog() {
    log.setText(logs.getOrDefault(shown, "Run " + shown + " to see what its compiler says."));
    log.setCaretPosition(0);
  }
}
