package org.madworkbench.app.ui.kernels;

import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.labels.ItemLabelAnchor;
import org.jfree.chart.labels.ItemLabelPosition;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.Range;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import org.madworkbench.app.chart.ChartStyle;
import org.madworkbench.app.chart.RoundLogAxis;
import org.madworkbench.kernels.lab.Roofline;
import org.madworkbench.kernels.lab.Timing;
import org.madworkbench.kernels.lab.VariantReport;
import org.madworkbench.kernels.lab.VariantResult;

/**
 * Each variant's rate of arithmetic against its operations for each byte, under the limits that the
 * device was measured to have.
 */
final class RooflineChart {
  private static final int DOT = 8;

  private RooflineChart() {}

  static JFreeChart of(VariantReport report, String selected) {
    List<VariantResult> counted =
        report.results().stream().filter(result -> result.throughput().isPresent()).toList();
    XYSeriesCollection points = new XYSeriesCollection();
    XYLineAndShapeRenderer dots = new XYLineAndShapeRenderer(false, true);
    for (VariantResult result : counted) {
      VariantResult.Throughput achieved = result.throughput().orElseThrow();
      XYSeries point = new XYSeries(VariantChart.label(result, report));
      point.add(achieved.work().operationsPerByte(), achieved.gflops());
      int series = points.getSeriesCount();
      points.addSeries(point);
      boolean chosen = result.variant().name().equals(selected);
      double size = chosen ? 1.5 * DOT : DOT;
      // There are eight colours, so later variants differ in shape.
      dots.setSeriesShape(
          series,
          series < 8
              ? new Ellipse2D.Double(-size / 2, -size / 2, size, size)
              : new Rectangle2D.Double(-size / 2, -size / 2, size, size));
      dots.setSeriesPaint(series, ChartStyle.series(series));
      dots.setSeriesItemLabelsVisible(series, chosen);
    }
    dots.setDefaultItemLabelGenerator((data, series, item) -> "  " + data.getSeriesKey(series));
    dots.setDefaultPositiveItemLabelPosition(
        new ItemLabelPosition(ItemLabelAnchor.OUTSIDE3, TextAnchor.CENTER_LEFT));
    dots.setDefaultToolTipGenerator((data, series, item) -> describe(counted.get(series)));

    RoundLogAxis across = new RoundLogAxis("Operations for each byte read or written");
    double rightmost =
        DoubleStream.concat(
                    counted.stream()
                        .mapToDouble(result -> result.work().orElseThrow().operationsPerByte()),
                    report.rooflines().stream().mapToDouble(RooflineChart::ridge))
                .reduce(10, Math::max)
            * 2;
    across.setRange(0.5, rightmost);
    RoundLogAxis up = new RoundLogAxis("GFLOP/s");
    XYPlot plot = new XYPlot(points, across, up, dots);
    addRoofs(plot, report, across);
    Range rates = plot.getDataRange(up);
    if (rates != null) {
      up.setRange(rates.getLowerBound() / 2, rates.getUpperBound() * 2);
    }

    JFreeChart chart = new JFreeChart("Roofline for one subband of " + report.grid(), plot);
    String own =
        report.results().stream().anyMatch(result -> result.variant().isOwn())
            ? " Your own variants' work is not counted."
            : "";
    counted.stream()
        .filter(result -> result.variant().name().equals(selected))
        .forEach(result -> chart.addSubtitle(new TextTitle(describe(result))));
    chart.addSubtitle(new TextTitle(report.limits() + own));
    return chart;
  }

  /** Where the two limits meet. */
  private static double ridge(Roofline roof) {
    return roof.peak() / roof.copyRate();
  }

  private static void addRoofs(XYPlot plot, VariantReport report, ValueAxis across) {
    XYSeriesCollection roofs = new XYSeriesCollection();
    XYLineAndShapeRenderer lines = new XYLineAndShapeRenderer(true, false);
    lines.setDrawSeriesLineAsPath(true);
    for (Roofline roof : report.rooflines()) {
      XYSeries line =
          new XYSeries(
              report.hasSeveralDevices()
                  ? "Limits of device " + roof.device().index()
                  : "The device's limits");
      DoubleStream.of(across.getLowerBound(), ridge(roof), across.getUpperBound())
          .forEach(x -> line.add(x, roof.at(x)));
      int series = roofs.getSeriesCount();
      lines.setSeriesPaint(series, ChartStyle.series(7 - series));
      lines.setSeriesStroke(series, ChartStyle.DASHED);
      roofs.addSeries(line);
    }
    plot.setDataset(1, roofs);
    plot.setRenderer(1, lines);
  }

  private static String describe(VariantResult result) {
    VariantResult.Throughput achieved = result.throughput().orElseThrow();
    return result.variant()
        + " reads "
        + Math.round(achieved.work().bytesRead())
        + " bytes and does "
        + Math.round(achieved.work().operations())
        + " operations for each block. It reaches "
        + Timing.digits(achieved.gbPerSecond())
        + " GB/s and "
        + Timing.digits(achieved.gflops())
        + " GFLOP/s.";
  }
}
