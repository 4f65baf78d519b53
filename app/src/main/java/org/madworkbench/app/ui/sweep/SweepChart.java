package org.madworkbench.app.ui.sweep;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import org.jspecify.annotations.Nullable;
import org.madworkbench.app.chart.ChartStyle;
import org.madworkbench.app.chart.ChartView;
import org.madworkbench.app.chart.RoundLogAxis;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.sweep.Codec;
import org.madworkbench.sweep.Codecs;
import org.madworkbench.sweep.Trial;

/** Score against file size, a curve per codec. A click near a point picks that file. */
final class SweepChart extends ChartView {
  private static final long serialVersionUID = 1L;
  private static final int REACH_PIXELS = 24;
  private static final int RING_DATASET = 1;

  private final XYPlot plot;
  private final XYLineAndShapeRenderer curves = new XYLineAndShapeRenderer();
  private final XYLineAndShapeRenderer ring = new XYLineAndShapeRenderer(false, true);
  private final transient Consumer<Trial> onPick;
  private transient List<Trial> points = List.of();
  private transient Optional<Candidate> shown = Optional.empty();
  private transient Metric metric = Metrics.DAMAGE;

  SweepChart(Consumer<Trial> onPick) {
    this.onPick = onPick;
    NumberAxis scores = new NumberAxis();
    scores.setAutoRangeIncludesZero(false);
    scores.setAutoRangeStickyZero(false);
    plot = new XYPlot(null, new RoundLogAxis(null, " kB"), scores, curves);
    ring.setSeriesShape(0, new Ellipse2D.Double(-7, -7, 14, 14));
    ring.setSeriesShapesFilled(0, false);
    ring.setSeriesOutlineStroke(0, new BasicStroke(2));
    ring.setDefaultSeriesVisibleInLegend(false);
    plot.setRenderer(RING_DATASET, ring);
    setChart(new JFreeChart(null, null, plot, false));
    setName("quality.chart");
    getAccessibleContext().setAccessibleName("Score against file size");
  }

  /** A codec's colour is the same whichever others are plotted. */
  static Color colorOf(Codec codec) {
    return ChartStyle.series(Codecs.ALL.stream().map(Codec::name).toList().indexOf(codec.name()));
  }

  /** Draws the curves, the target of the last search, and where the file on show lies. */
  void show(SweepModel model, Optional<Candidate> shown) {
    metric = model.metric();
    // A lossless file has an infinite PSNR, which no axis can hold.
    points = model.trials().stream().filter(trial -> Double.isFinite(y(trial))).toList();
    getChart().setNotify(false);
    drawCurves();
    plot.getRangeAxis().setLabel(metric.label());
    plot.getRangeAxis().setVisible(!points.isEmpty());
    plot.getDomainAxis().setVisible(!points.isEmpty());
    plot.setRangeGridlinesVisible(!points.isEmpty());
    plot.setDomainGridlinesVisible(!points.isEmpty());
    plot.setNoDataMessage(SweepText.emptyChart(model));
    plot.clearRangeMarkers();
    model
        .outcome()
        .map(outcome -> outcome.target().limit())
        .filter(Double::isFinite)
        .ifPresent(this::drawTarget);
    this.shown = shown;
    mark(shown);
    getChart().setNotify(true);
  }

  /** The chart for export, with the labels that the panel around it stands in for. */
  Runnable drawFor(Path file, String title) {
    JFreeChart chart = getChart();
    LegendTitle legend = new LegendTitle(plot);
    legend.setPosition(RectangleEdge.BOTTOM);
    chart.setTitle(title);
    chart.addLegend(legend);
    plot.getDomainAxis().setLabel("File size");
    plot.getRangeAxis().setLabel(SweepText.axis(metric));
    mark(Optional.empty());
    try {
      return drawFor(file);
    } finally {
      chart.setTitle((String) null);
      chart.removeLegend();
      plot.getDomainAxis().setLabel(null);
      plot.getRangeAxis().setLabel(metric.label());
      mark(shown);
    }
  }

  /** Where a point is drawn, in this component. */
  Point locationOf(Trial trial) {
    Rectangle2D area = getScreenDataArea();
    return new Point(
        (int) plot.getDomainAxis().valueToJava2D(x(trial.content()), area, RectangleEdge.BOTTOM),
        (int) plot.getRangeAxis().valueToJava2D(y(trial), area, RectangleEdge.LEFT));
  }

  List<Trial> points() {
    return points;
  }

  @Override
  public void mouseClicked(MouseEvent event) {
    near(event).ifPresent(onPick);
  }

  @Override
  public void mouseMoved(MouseEvent event) {
    setCursor(near(event).isPresent() ? Cursor.getPredefinedCursor(Cursor.HAND_CURSOR) : null);
  }

  @Override
  public @Nullable String getToolTipText(MouseEvent event) {
    return near(event).map(trial -> trial.describe(List.of(metric))).orElse(null);
  }

  private Optional<Trial> near(MouseEvent event) {
    Point pointer = event.getPoint();
    return points.stream()
        .min(Comparator.comparingDouble(trial -> pointer.distance(locationOf(trial))))
        .filter(trial -> pointer.distance(locationOf(trial)) <= REACH_PIXELS);
  }

  /** A search adds single points at other settings, in their codec's colour. */
  private void drawCurves() {
    XYSeriesCollection dataset = new XYSeriesCollection();
    for (Codec codec : points.stream().map(Trial::codec).distinct().toList()) {
      boolean usual = Codecs.ALL.contains(codec);
      XYSeries series =
          new XYSeries(
              codec.label() + (usual ? "" : " (" + codec.describeSettings() + ")"),
              /* autoSort= */ false);
      curves.setSeriesLinesVisible(dataset.getSeriesCount(), usual);
      points.stream()
          .filter(trial -> trial.codec().equals(codec))
          .forEach(trial -> series.add(x(trial.content()), y(trial)));
      curves.setSeriesPaint(dataset.getSeriesCount(), colorOf(codec));
      dataset.addSeries(series);
    }
    plot.setDataset(dataset);
  }

  private void drawTarget(double limit) {
    plot.addRangeMarker(new ValueMarker(limit, Color.GRAY, ChartStyle.DASHED), Layer.BACKGROUND);
  }

  private void mark(Optional<Candidate> file) {
    plot.clearDomainMarkers();
    plot.setDataset(RING_DATASET, null);
    file.filter(any -> !points.isEmpty()).ifPresent(this::drawShown);
  }

  /** A line at the file's size, and a ring if it is one of the points. */
  private void drawShown(Candidate file) {
    Color color = colorOf(file.codec());
    plot.addDomainMarker(
        new ValueMarker(x(file.content()), color, ChartStyle.DASHED), Layer.BACKGROUND);
    XYSeries series = new XYSeries("shown");
    points.stream()
        .filter(trial -> file.isFrom(trial.codec(), trial.quality()))
        .forEach(trial -> series.add(x(trial.content()), y(trial)));
    ring.setSeriesPaint(0, color);
    plot.setDataset(RING_DATASET, new XYSeriesCollection(series));
  }

  private static double x(byte[] file) {
    return file.length / 1000.0;
  }

  private double y(Trial trial) {
    return trial.score().value(metric);
  }
}
