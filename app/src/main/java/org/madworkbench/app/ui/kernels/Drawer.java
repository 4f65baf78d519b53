package org.madworkbench.app.ui.kernels;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.Map;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.kit.DrawerSplit;
import org.madworkbench.app.ui.kit.Settings;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.table.Numbers;

/** Under the chart: the selected variant's technique, and the table and the build log. */
final class Drawer {
  private final JPanel panel =
      new JPanel(
          new MigLayout("insets 6 0 0 0, wrap, fill, gap 10 2", "[fill]", "[][][grow, fill]"));
  private final JLabel name = Widgets.heading("");
  private final JLabel published = Widgets.muted("");
  private final JTextArea technique = Widgets.paragraph("");
  private final JTextArea log = new JTextArea();

  Drawer(ResultsTable table) {
    published.setName("kernels.published");
    technique.setName("kernels.technique");
    log.setName("kernels.log");
    log.setEditable(false);
    log.putClientProperty(
        FlatClientProperties.STYLE,
        "font: $monospaced.font; margin: 8,12,8,12; inactiveBackground: $Table.background");
    JTabbedPane pages = Widgets.styled(new JTabbedPane(), "drawer");
    pages.setName("kernels.drawer");
    pages.addTab("Table", scrolling(table));
    pages.addTab("Build Log", scrolling(log));
    panel.add(name, "split 2, gapleft 12, growx 0");
    panel.add(published, "growx, wmin 0");
    panel.add(technique, "gapx 12 12, wmin 0, hmax 72");
    panel.add(pages, "h 0:0:, wmin 0");
  }

  /** A page over a drawer, whose height is remembered under {@code kernels.NAME-drawer-height}. */
  static DrawerSplit under(
      JComponent page, JComponent drawer, Settings settings, String name, int usualPoints) {
    page.setMinimumSize(UIScale.scale(new Dimension(0, 160)));
    drawer.setMinimumSize(UIScale.scale(new Dimension(0, 90)));
    return new DrawerSplit(
        page, drawer, settings, "kernels." + name + "-drawer-height", usualPoints);
  }

  static JScrollPane scrolling(JComponent content) {
    JScrollPane pane = new JScrollPane(content);
    pane.setBorder(BorderFactory.createEmptyBorder());
    pane.getVerticalScrollBar().setUnitIncrement(16);
    return pane;
  }

  JComponent component() {
    return panel;
  }

  /** The logs are by the variant's name. */
  void show(Variant variant, Map<String, String> logs) {
    name.setText(variant.name());
    published.setText(
        variant.publishedMillis().stream()
            .mapToObj(
                millis ->
                    "Published, not measured here: "
                        + Numbers.precise(millis)
                        + " ms for a 512x512 subband on an FPGA")
            .findFirst()
            .orElse(
                variant.isOwn()
                    ? "Your own, launched as " + variant.original()
                    : "No FPGA time has been published"));
    technique.setText(variant.technique());
    log.setText(logs.getOrDefault(variant.name(), "This page has no build of " + variant + "."));
    log.setCaretPosition(0);
  }
}
