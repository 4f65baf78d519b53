package org.madworkbench.app.ui.dataset.model;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.title.TextTitle;
import org.jfree.data.statistics.HistogramDataset;
import org.madworkbench.app.chart.RatingPlot;
import org.madworkbench.app.chart.Scatter;
import org.madworkbench.dataset.agreement.Agreement;
import org.madworkbench.dataset.agreement.Distribution;
import org.madworkbench.dataset.agreement.Evaluation;
import org.madworkbench.dataset.agreement.Groups;
import org.madworkbench.dataset.agreement.Groups.Group;
import org.madworkbench.dataset.agreement.RatedScores;
import org.madworkbench.dataset.sheet.Role;

/**
 * The two charts of the rows that are shown.
 *
 * @param rows what the scatter's row numbers refer to
 * @param notes what the figures leave out or should be read with
 */
public record Plots(
    Axes axes, JFreeChart histogram, Scatter scatter, List<PairRow> rows, List<String> notes) {
  private static final int MOST_BINS = 40;

  /** Against ratings, the scatter has the fitted curve and the agreement. */
  public static Plots of(Rows source, Listing listing, Axes axes) {
    Column score = axes.score();
    Column against = axes.against();
    // Input order, so that sorting the table changes neither colours nor the fit.
    List<PairRow> rows = new ArrayList<>(listing.shown());
    rows.removeIf(row -> row.status() == PairRow.Status.WAITING);
    rows.sort(Comparator.comparingInt(PairRow::index));
    Scatter.Column scores = values(rows, score);
    Scatter.Column others = values(rows, against);
    List<Group> groups =
        source
            .columns()
            .find(Role.of("type"))
            .map(type -> Groups.by(rows.stream().map(type::cell).toList()))
            .orElse(List.of());
    JFreeChart histogram = histogram(scores, score);
    if (!axes.isRated()) {
      return new Plots(axes, histogram, new Scatter(others, scores, groups), rows, List.of());
    }
    RatedScores rated =
        new RatedScores(
            against.name(), others.values(), Map.of(score.name(), scores.values()), List.of());
    Agreement agreement = Evaluation.of(rated, List.of(), Optional.empty()).overall(score.name());
    Scatter scatter = new Scatter(scores, others, groups);
    listing.curve().ifPresent(scatter::addFit);
    scatter.chart().addSubtitle(new TextTitle(RatingPlot.figures(agreement)));
    return new Plots(axes, histogram, scatter, rows, agreement.notes());
  }

  /** Where the scatter has this pair, in its own units. */
  public Optional<Point2D> point(PairRow row) {
    int place = Collections.binarySearch(rows, row, Comparator.comparingInt(PairRow::index));
    return place < 0
        ? Optional.empty()
        : Optional.of(scatter.point(place))
            .filter(point -> Double.isFinite(point.getX() + point.getY()));
  }

  private static Scatter.Column values(List<PairRow> rows, Column column) {
    return new Scatter.Column(
        RatingPlot.label(column.name()), rows.stream().mapToDouble(column::number).toArray());
  }

  private static JFreeChart histogram(Scatter.Column scores, Column column) {
    Distribution spread = new Distribution(scores.values());
    HistogramDataset bins = new HistogramDataset();
    String figures = "No finite values";
    if (spread.count() > 0) {
      double low = spread.percentile(0);
      double high = spread.percentile(100);
      double pad = high > low ? 0 : 0.5;
      int count = (int) Math.min(MOST_BINS, Math.ceil(2 * Math.sqrt(spread.count())));
      double[] finite = Arrays.stream(scores.values()).filter(Double::isFinite).toArray();
      bins.addSeries(scores.label(), finite, high > low ? count : 1, low - pad, high + pad);
      figures =
          String.join(
              "    ",
              "mean " + column.format(spread.mean()),
              "median " + column.format(spread.percentile(50)),
              "5% " + column.format(spread.percentile(5)),
              "95% " + column.format(spread.percentile(95)));
    }
    String better = column.metric().map(metric -> ", " + metric.direction().words()).orElse("");
    String infinite = spread.infinite() > 0 ? " (" + spread.infinite() + " infinite)" : "";
    NumberAxis across = new NumberAxis(scores.label() + better + infinite);
    across.setAutoRangeIncludesZero(false);
    across.setAutoRangeStickyZero(false);
    NumberAxis up = new NumberAxis("pairs");
    up.setStandardTickUnits(NumberAxis.createIntegerTickUnits(Locale.ROOT));
    XYPlot plot = new XYPlot(bins, across, up, new XYBarRenderer(0.12));
    JFreeChart chart = new JFreeChart(null, JFreeChart.DEFAULT_TITLE_FONT, plot, false);
    chart.addSubtitle(new TextTitle(figures));
    return chart;
  }
}
