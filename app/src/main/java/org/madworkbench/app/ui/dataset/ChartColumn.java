package org.madworkbench.app.ui.dataset;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.CardLayout;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jfree.chart.entity.XYItemEntity;
import org.jspecify.annotations.Nullable;
import org.madworkbench.app.chart.ChartView;
import org.madworkbench.app.ui.dataset.model.Axes;
import org.madworkbench.app.ui.dataset.model.Browser;
import org.madworkbench.app.ui.dataset.model.Column;
import org.madworkbench.app.ui.dataset.model.Columns;
import org.madworkbench.app.ui.dataset.model.PairRow;
import org.madworkbench.app.ui.dataset.model.Plots;
import org.madworkbench.app.ui.dataset.model.SelectedPair;
import org.madworkbench.app.ui.kit.Icons;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.dataset.sheet.Role;

/** The histogram and the scatter, and the choice of what they show. */
final class ChartColumn {
  private static final String PAPER = "background: $Table.background";

  final ChartView histogram = new ChartView();
  final ChartView scatter =
      new ChartView() {
        @Override
        public @Nullable String getToolTipText(MouseEvent event) {
          return rowAt(event).map(ChartColumn.this::describe).orElse(null);
        }

        @Override
        public void paintComponent(Graphics graphics) {
          super.paintComponent(graphics);
          selected
              .row()
              .flatMap(row -> browser.plots().flatMap(plots -> plots.point(row)))
              .ifPresent(point -> ring(graphics, point));
        }
      };

  private final SelectedPair selected;

  private final Browser browser;
  private final JPanel panel = new JPanel(new MigLayout("insets 0, wrap, gap 0", "[grow, fill]"));
  private final JComboBox<Column> score = Widgets.choice("dataset.score", Column::title);
  private final JComboBox<Column> against = Widgets.choice("dataset.against", Column::title);
  private final JLabel notes = Widgets.styled(new JLabel(), "muted small");
  private final CardLayout cards = new CardLayout();
  private final JPanel body = new JPanel(cards);
  private List<Column> offered = List.of();
  private boolean following;

  /** A click on a point goes to {@code selector}, and a double click to {@code opener}. */
  ChartColumn(
      Browser browser,
      SelectedPair selected,
      Consumer<PairRow> selector,
      Consumer<PairRow> opener) {
    this.selected = selected;
    selected.onChange(scatter::repaint);
    this.browser = browser;
    histogram.setName("dataset.histogram");
    scatter.setName("dataset.scatter");
    score.getAccessibleContext().setAccessibleName("Score to chart");
    against.getAccessibleContext().setAccessibleName("Column to plot it against");
    score.addActionListener(event -> chosen());
    against.addActionListener(event -> chosen());
    MouseAdapter mouse =
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            rowAt(event).ifPresent(event.getClickCount() == 2 ? opener : selector);
          }

          @Override
          public void mouseMoved(MouseEvent event) {
            boolean onPoint = rowAt(event).isPresent();
            scatter.setCursor(onPoint ? Cursor.getPredefinedCursor(Cursor.HAND_CURSOR) : null);
          }
        };
    scatter.addMouseListener(mouse);
    scatter.addMouseMotionListener(mouse);

    JPanel bar = new JPanel(new MigLayout("insets 8 8 8 12", "[grow, fill, sg][][grow, fill, sg]"));
    bar.add(score, "wmin 0");
    bar.add(Widgets.muted("against"));
    bar.add(against, "wmin 0");
    JPanel charts = paper(new MigLayout("insets 4 4 6 6, wrap, gap 0, hidemode 3", "[grow, fill]"));
    charts.add(histogram, "h 0:40%:, growy");
    charts.add(scatter, "h 0:50%:, growy, pushy");
    charts.add(notes, "wmin 0, gapleft 12");
    JPanel waiting = paper(new MigLayout("wrap, align center center", "[center]"));
    waiting.add(new JLabel(Icons.coloured("source-scores", "Workbench.mutedColor")));
    waiting.add(Widgets.muted("The charts appear as pairs are scored."), "wmin 0");
    body.add(waiting, "waiting");
    body.add(charts, "charts");
    body.setOpaque(false);
    body.putClientProperty(FlatClientProperties.STYLE, "border: 1,0,0,0,$Separator.foreground");
    panel.add(bar);
    panel.add(body, "grow, push, wmin 0, hmin 0");
    panel.setMinimumSize(new Dimension(UIScale.scale(260), 0));
    panel.setPreferredSize(new Dimension(UIScale.scale(390), 0));
    browser.onPlots(this::follow);
  }

  JComponent component() {
    return panel;
  }

  private static JPanel paper(MigLayout layout) {
    JPanel paper = new JPanel(layout);
    paper.putClientProperty(FlatClientProperties.STYLE, PAPER);
    return paper;
  }

  private Optional<PairRow> rowAt(MouseEvent event) {
    // The entities are those of the last painting, which may be of an earlier chart.
    return scatter.getEntityForPoint(event.getX(), event.getY()) instanceof XYItemEntity point
        ? browser
            .plots()
            .filter(plots -> plots.scatter().chart().getXYPlot().indexOf(point.getDataset()) == 0)
            .map(
                plots ->
                    plots.rows().get(plots.scatter().row(point.getSeriesIndex(), point.getItem())))
        : Optional.empty();
  }

  private String describe(PairRow row) {
    Column image = browser.columns().flatMap(columns -> columns.find(Role.DISTORTED)).orElseThrow();
    StringBuilder text = new StringBuilder(image.text(row));
    Axes axes = browser.plots().orElseThrow().axes();
    for (Column column : List.of(axes.score(), axes.against())) {
      text.append('\n').append(column.title()).append(' ').append(column.text(row));
    }
    return text.toString();
  }

  private void chosen() {
    if (!following
        && score.getSelectedItem() instanceof Column x
        && against.getSelectedItem() instanceof Column y) {
      browser.plot(new Axes(x, y));
    }
  }

  private void follow() {
    following = true;
    List<Column> numeric = browser.columns().map(Columns::numeric).orElse(List.of());
    if (!numeric.equals(offered)) {
      offered = numeric;
      for (JComboBox<Column> box : List.of(score, against)) {
        box.removeAllItems();
        numeric.forEach(box::addItem);
      }
    }
    score.setSelectedItem(browser.axes().map(Axes::score).orElse(null));
    against.setSelectedItem(browser.axes().map(Axes::against).orElse(null));
    following = false;
    Optional<Plots> plots = browser.plots();
    histogram.setChart(plots.map(Plots::histogram).orElse(null));
    scatter.setChart(plots.map(shown -> shown.scatter().chart()).orElse(null));
    String said = String.join("; ", plots.map(Plots::notes).orElse(List.of()));
    notes.setText(said);
    notes.setToolTipText(said);
    notes.setVisible(!said.isEmpty());
    cards.show(body, plots.isPresent() ? "charts" : "waiting");
  }
}
