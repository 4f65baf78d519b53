package org.madworkbench.app.ui.kernels;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.CardLayout;
import java.awt.Dimension;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.chart.ChartView;
import org.madworkbench.app.ui.kit.Widgets;

/** One experiment's chart or, until it has run, what it does. */
final class ExperimentPage {
  private static final int ROW_HEIGHT = 16;
  private static final int TITLES_HEIGHT = 120;

  private final CardLayout cards = new CardLayout();
  private final JPanel panel = new JPanel(cards);
  private final ChartView chart = new ChartView();
  private Optional<Findings> findings = Optional.empty();

  /** {@code controls} go under the description. */
  ExperimentPage(Experiment experiment, JComponent controls) {
    JPanel introduction =
        new JPanel(new MigLayout("wrap, align center center, gap 0 10", "[0:420:420, fill]"));
    introduction.putClientProperty(FlatClientProperties.STYLE, "background: $Table.background");
    JTextArea purpose = Widgets.styled(Widgets.paragraph(experiment.purpose), "paragraph muted");
    introduction.add(Widgets.heading(experiment.title));
    introduction.add(purpose, "wmin 0");
    introduction.add(controls, "growx 0");
    chart.setName("kernels.chart." + experiment.name());
    panel.add(introduction);
    panel.add(Drawer.scrolling(chart));
  }

  JComponent component() {
    return panel;
  }

  Optional<Findings> findings() {
    return findings;
  }

  void show(Findings found) {
    findings = Optional.of(found);
    chart.setChart(found.chart().get());
    chart.setPreferredSize(
        UIScale.scale(new Dimension(0, TITLES_HEIGHT + ROW_HEIGHT * found.chartRows())));
    chart.revalidate();
    cards.last(panel);
  }

  Runnable drawFor(Path file) {
    return chart.drawFor(file);
  }
}
