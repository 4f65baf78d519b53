package org.madworkbench.app.ui.kernels;

import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.title.TextTitle;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import org.madworkbench.app.chart.ChartStyle;
import org.madworkbench.app.ui.kit.Durations;
import org.madworkbench.kernels.lab.Contender;
import org.madworkbench.kernels.lab.SizeSweep;
import org.madworkbench.kernels.lab.Split;

/** The two line charts: time against image size, and against the device's share. */
final class CurveCharts {
  private CurveCharts() {}

  static JFreeChart of(SizeSweep sweep) {
    XYSeriesCollection curves = new XYSeriesCollection();
    for (Contender engine : sweep.engines()) {
      XYSeries curve = new XYSeries(engine.label());
      for (SizeSweep.Point point : sweep.of(engine)) {
        point
            .time()
            .ifPresent(time -> curve.add(Math.sqrt((double) point.grid().pixels()), time.median()));
      }
      curves.addSeries(curve);
    }
    LogAxis side = new LogAxis("Side of a square image, in pixels");
    side.setBase(2);
    side.setRange(
        SizeSweep.SIZES.get(0).width() / 1.1,
        SizeSweep.SIZES.get(SizeSweep.SIZES.size() - 1).width() * 1.1);
    side.setTickUnit(new NumberTickUnit(1));
    side.setNumberFormatOverride(ChartStyle.numbers("0"));
    LogAxis time = new LogAxis("Milliseconds");
    time.setTickUnit(new NumberTickUnit(1));
    if (curves.getRangeUpperBound(false) > 0) {
      time.setRange(
          Math.pow(10, Math.floor(Math.log10(curves.getRangeLowerBound(false)))),
          curves.getRangeUpperBound(false) * 1.5);
    }
    return chart("One pair, warm", String.join("; ", sweep.verdicts()), curves, side, time);
  }

  static JFreeChart of(Split split) {
    XYSeries measured = new XYSeries("Measured");
    split.points().forEach(point -> measured.add(100 * point.share(), point.time().median()));
    XYSeries model = new XYSeries("Model: max((1−x)·CPU, x·device) + x·transfer");
    for (int percent = 0; percent <= 100; percent++) {
      model.add(percent, split.model().at(percent / 100.0));
    }
    XYSeriesCollection curves = new XYSeriesCollection(measured);
    curves.addSeries(model);
    NumberAxis share = new NumberAxis("The device's share x of the subbands");
    share.setRange(-2, 102);
    share.setTickUnit(new NumberTickUnit(10, ChartStyle.numbers("0'%'")));
    JFreeChart chart =
        chart(
            "Block statistics of one "
                + split.grid()
                + " pair: Java and "
                + split.variant()
                + " on "
                + split.device().name(),
            split.verdict(),
            curves,
            share,
            new NumberAxis("Milliseconds"));
    XYLineAndShapeRenderer lines = (XYLineAndShapeRenderer) chart.getXYPlot().getRenderer();
    lines.setSeriesShapesVisible(1, false);
    lines.setSeriesStroke(1, ChartStyle.DASHED);
    return chart;
  }

  private static JFreeChart chart(
      String title, String verdict, XYSeriesCollection curves, ValueAxis x, ValueAxis y) {
    XYLineAndShapeRenderer lines = new XYLineAndShapeRenderer();
    lines.setDrawSeriesLineAsPath(true);
    lines.setDefaultToolTipGenerator(
        (data, curve, point) ->
            data.getSeriesKey(curve) + ": " + Durations.millis(data.getYValue(curve, point)));
    JFreeChart chart = new JFreeChart(title, new XYPlot(curves, x, y, lines));
    chart.addSubtitle(new TextTitle(verdict));
    return chart;
  }
}
