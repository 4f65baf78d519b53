package org.madworkbench.app.ui.kernels;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Dimension;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.ButtonGroup;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.chart.ChartView;
import org.madworkbench.app.ui.kit.DrawerSplit;
import org.madworkbench.app.ui.kit.Settings;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.kernels.variant.Variant;

/** One experiment's charts over its drawer or, until it has run, what it does. */
final class ExperimentPage {
  private static final int ROW_HEIGHT = 15;
  private static final int TITLES_HEIGHT = 120;
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("'Measured' d MMM uuuu 'at' HH:mm", Locale.ENGLISH)
          .withZone(ZoneId.systemDefault());

  private final VariantLibrary library;
  private final CardLayout cards = new CardLayout();
  private final JPanel top = new JPanel(cards);
  private final JPanel views =
      Widgets.styled(new JPanel(new MigLayout("insets 2, gap 2")), "segments");
  private final JLabel measured = Widgets.muted("");
  private final ChartView chart = new ChartView();
  private final ResultsTable table;
  private final Drawer drawer;
  private final DrawerSplit split;
  private Optional<Findings> findings = Optional.empty();
  private int view;
  private String drawnFor = "";

  /** {@code start} goes under the description, and {@code tools} over the chart. */
  ExperimentPage(
      Experiment experiment,
      VariantLibrary library,
      Settings settings,
      JComponent start,
      JComponent... tools) {
    this.library = library;
    table = new ResultsTable(library::select);
    drawer = new Drawer(table);
    chart.setName("kernels.chart." + experiment.name());
    measured.setName("kernels.measured");

    JPanel introduction =
        onChartBackground(
            new MigLayout("wrap, align center center, gap 0 10", "[0:420:420, fill]"));
    introduction.add(Widgets.heading(experiment.title));
    introduction.add(
        Widgets.styled(Widgets.paragraph(experiment.purpose), "paragraph muted"), "wmin 0");
    introduction.add(start, "growx 0");

    JPanel bar = onChartBackground(new MigLayout("insets 6 12 0 8, gap 6, hidemode 3"));
    bar.add(views, "gapright 6");
    bar.add(measured, "pushx, wmin 0");
    Stream.of(tools).forEach(bar::add);
    JPanel results = new JPanel(new BorderLayout());
    results.add(bar, BorderLayout.NORTH);
    results.add(Drawer.scrolling(chart));

    top.add(introduction);
    top.add(results);
    split =
        Drawer.under(
            top, drawer.component(), settings, experiment.name().toLowerCase(Locale.ROOT), 225);
    library.onChange(this::followSelection);
    followSelection();
  }

  private static JPanel onChartBackground(MigLayout layout) {
    JPanel panel = new JPanel(layout);
    panel.putClientProperty(FlatClientProperties.STYLE, "background: $Table.background");
    return panel;
  }

  JComponent component() {
    return split;
  }

  Optional<Findings> findings() {
    return findings;
  }

  /** {@code finished} is absent while the run goes on, and stays so if it is stopped. */
  void show(Findings found, Optional<Instant> finished) {
    if (findings.isEmpty()) {
      offerViews(found.views());
    }
    findings = Optional.of(found);
    measured.setText(finished.map(WHEN::format).orElse("Not finished"));
    showView(view);
    cards.last(top);
  }

  private void offerViews(List<Findings.View> offered) {
    ButtonGroup group = new ButtonGroup();
    for (int i = 0; i < offered.size(); i++) {
      int index = i;
      JToggleButton button =
          Widgets.styled(new JToggleButton(offered.get(i).title(), i == view), "segment");
      button.setName("kernels.view." + button.getText());
      button.putClientProperty(
          FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
      button.addActionListener(event -> showView(index));
      group.add(button);
      views.add(button);
    }
    views.setVisible(offered.size() > 1);
  }

  private void showView(int index) {
    view = index;
    Findings found = findings.orElseThrow();
    table.show(new RowsModel(found.rows(), found.views().get(view).columns()));
    drawnFor = "";
    followSelection();
  }

  private void followSelection() {
    Variant selected = library.selected();
    drawer.show(selected, findings.map(Findings::buildLogs).orElse(Map.of()));
    // The library also changes with every key that is typed into the editor.
    if (findings.isPresent() && !selected.name().equals(drawnFor)) {
      drawnFor = selected.name();
      Findings.View shown = findings.get().views().get(view);
      chart.setChart(shown.chart().apply(drawnFor));
      chart.setPreferredSize(
          UIScale.scale(new Dimension(0, TITLES_HEIGHT + ROW_HEIGHT * shown.chartRows())));
      chart.revalidate();
      table.follow(drawnFor);
    }
  }

  Runnable drawFor(Path file) {
    return chart.drawFor(file);
  }
}
