package org.madworkbench.app.ui.kernels;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.util.List;
import java.util.function.BiFunction;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.labels.ItemLabelAnchor;
import org.jfree.chart.labels.ItemLabelPosition;
import org.jfree.chart.labels.StandardCategoryItemLabelGenerator;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.renderer.category.AbstractCategoryItemRenderer;
import org.jfree.chart.renderer.category.LineAndShapeRenderer;
import org.jfree.chart.renderer.category.StackedBarRenderer;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.chart.util.ShapeUtils;
import org.jfree.data.Range;
import org.jfree.data.category.CategoryDataset;
import org.jfree.data.category.DefaultCategoryDataset;
import org.jfree.data.general.DatasetUtils;
import org.jspecify.annotations.Nullable;
import org.madworkbench.app.chart.RoundLogAxis;
import org.madworkbench.app.ui.kit.Durations;
import org.madworkbench.kernels.lab.SubbandTime;
import org.madworkbench.kernels.lab.VariantReport;
import org.madworkbench.kernels.lab.VariantResult;

/**
 * Each variant's time and its parts, in milliseconds. Variants differ a thousandfold, which needs a
 * logarithmic axis, but parts add up only on a linear one. So there are two charts.
 */
final class VariantChart {
  private static final List<String> SERIES =
      List.of("Upload", "Kernel", "Download", "Rest", "Wall clock");
  private static final int WALL = SERIES.size() - 1;
  private static final Color GREY = new Color(0x8c8c8c);

  /** A part that is shorter than this reads as nothing at all, and would only stretch the axis. */
  private static final double LEAST_MILLIS = 1e-4;

  private VariantChart() {}

  /** A mark for each part, and a ring for the whole, each at its own time on a logarithmic axis. */
  static JFreeChart dots(VariantReport report) {
    DefaultCategoryDataset times =
        dataset(
            report,
            (time, series) -> millis(time, series) < LEAST_MILLIS ? null : millis(time, series));
    LineAndShapeRenderer marks = new LineAndShapeRenderer(false, true);
    List<Shape> shapes =
        List.of(
            ShapeUtils.createUpTriangle(3.5f),
            new Ellipse2D.Double(-4, -4, 8, 8),
            ShapeUtils.createDownTriangle(3.5f),
            ShapeUtils.createDiamond(3.5f),
            new Ellipse2D.Double(-6, -6, 12, 12));
    for (int series = 0; series < shapes.size(); series++) {
      marks.setSeriesShape(series, shapes.get(series));
    }
    marks.setSeriesShapesFilled(WALL, false);
    marks.setSeriesPaint(WALL, GREY);
    marks.setSeriesOutlineStroke(WALL, new BasicStroke(1.5f));
    marks.setItemLabelInsets(new RectangleInsets(0, 8, 0, 8));

    RoundLogAxis axis = new RoundLogAxis("Milliseconds (logarithmic)");
    Range range = DatasetUtils.findRangeBounds(times);
    if (range != null) {
      // The room on the right is for the last label.
      double spread = Math.max(10, range.getUpperBound() / range.getLowerBound());
      axis.setRange(range.getLowerBound() / 1.5, range.getUpperBound() * Math.pow(spread, 0.14));
    }
    JFreeChart chart = chart(report, times, axis, marks);
    CategoryPlot plot = chart.getCategoryPlot();
    plot.setDomainGridlinesVisible(true);
    plot.setDomainGridlinePaint(new Color(0x288c8c8c, true));
    plot.setDomainGridlineStroke(new BasicStroke(1));
    return chart;
  }

  /** The parts end to end, on a linear axis. */
  static JFreeChart stacked(VariantReport report) {
    // The last series has next to no length, and only carries the label. One of 0 would not stack.
    DefaultCategoryDataset parts =
        dataset(
            report, (time, series) -> series == WALL ? Double.MIN_NORMAL : millis(time, series));
    StackedBarRenderer bars = new StackedBarRenderer();
    bars.setMaximumBarWidth(0.12);
    bars.setSeriesVisibleInLegend(WALL, false);
    NumberAxis axis = new NumberAxis("Milliseconds");
    axis.setUpperMargin(0.12);
    return chart(report, parts, axis, bars);
  }

  private static DefaultCategoryDataset dataset(
      VariantReport report, BiFunction<SubbandTime, Integer, @Nullable Double> value) {
    DefaultCategoryDataset data = new DefaultCategoryDataset();
    for (VariantResult result : report.results()) {
      String name = label(result, report) + (result.trial().verified() ? "" : " (failed)");
      for (int series = 0; series < SERIES.size(); series++) {
        int part = series;
        data.addValue(
            result.trial().time().map(time -> value.apply(time, part)).orElse(null),
            SERIES.get(part),
            name);
      }
    }
    return data;
  }

  static String label(VariantResult result, VariantReport report) {
    return result.variant()
        + (report.hasSeveralDevices() ? " on device " + result.device().index() : "");
  }

  private static double millis(SubbandTime time, int series) {
    return List.of(time.upload(), time.kernel(), time.download(), time.rest(), time.wall().median())
        .get(series);
  }

  private static JFreeChart chart(
      VariantReport report,
      CategoryDataset data,
      ValueAxis axis,
      AbstractCategoryItemRenderer renderer) {
    ItemLabelPosition after =
        new ItemLabelPosition(ItemLabelAnchor.OUTSIDE3, TextAnchor.CENTER_LEFT);
    renderer.setSeriesItemLabelsVisible(WALL, true);
    renderer.setSeriesPositiveItemLabelPosition(WALL, after);
    renderer.setSeriesNegativeItemLabelPosition(WALL, after);
    renderer.setSeriesItemLabelGenerator(
        WALL,
        new StandardCategoryItemLabelGenerator() {
          @Override
          public String generateLabel(CategoryDataset all, int series, int row) {
            return " " + text(report.results().get(row), WALL);
          }
        });
    renderer.setDefaultToolTipGenerator(
        (all, series, row) -> SERIES.get(series) + ": " + text(report.results().get(row), series));

    CategoryAxis names = new CategoryAxis();
    names.setLowerMargin(0.01);
    names.setUpperMargin(0.01);
    names.setCategoryMargin(0.28);
    names.setMaximumCategoryLabelWidthRatio(0.4f);
    CategoryPlot plot = new CategoryPlot(data, names, axis, renderer);
    plot.setOrientation(PlotOrientation.HORIZONTAL);
    plot.setRangeAxisLocation(AxisLocation.BOTTOM_OR_LEFT);
    String where =
        report.hasSeveralDevices() ? "" : " on " + report.results().get(0).device().name();
    JFreeChart chart = new JFreeChart("One subband of " + report.grid() + where, plot);
    chart.addSubtitle(new TextTitle(report.summary()));
    return chart;
  }

  private static String text(VariantResult result, int series) {
    return result.trial().time().map(time -> Durations.millis(millis(time, series))).orElse("");
  }
}
