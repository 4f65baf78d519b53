package org.madworkbench.app.ui.compare;

import java.text.NumberFormat;
import java.time.Duration;
import java.util.List;
import org.jfree.chart.ChartFactory;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.renderer.category.BarRenderer;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.data.category.DefaultCategoryDataset;
import org.madworkbench.app.chart.ChartStyle;
import org.madworkbench.app.ui.compare.model.Timing;
import org.madworkbench.app.ui.kit.Durations;
import org.madworkbench.mad.Stage;

/** A stacked bar of stage times for each timed pair, the newest at the top. */
final class TimingChart {
  private TimingChart() {}

  /** A bar's name. Its number keeps two runs of the same engine apart. */
  private record Run(int number, String label) implements Comparable<Run> {
    @Override
    public int compareTo(Run other) {
      return Integer.compare(number, other.number);
    }

    @Override
    public String toString() {
      return label;
    }
  }

  static JFreeChart of(List<Timing> timings) {
    List<Stage> stages =
        timings.stream().flatMap(t -> t.stages().keySet().stream()).distinct().sorted().toList();
    boolean inSeconds = timings.stream().anyMatch(timing -> total(timing) >= 1000);
    double unit = inSeconds ? 1000 : 1;
    DefaultCategoryDataset bars = new DefaultCategoryDataset();
    for (int i = timings.size() - 1; i >= 0; i--) {
      Timing timing = timings.get(i);

      String label = timing.label() + (timing.first() ? " (first run)" : "");
      Run run = new Run(i, label + ":  " + Durations.millis(total(timing)));
      for (Stage stage : stages) {
        bars.addValue(
            millis(timing.stages().getOrDefault(stage, Duration.ZERO)) / unit, stage.label(), run);
      }
    }
    JFreeChart chart =
        ChartFactory.createStackedBarChart(
            null, null, null, bars, PlotOrientation.HORIZONTAL, true, false, false);
    chart.getLegend().setPosition(RectangleEdge.BOTTOM);
    CategoryPlot plot = chart.getCategoryPlot();
    NumberFormat ticks = ChartStyle.numbers(inSeconds ? "0.## s" : "0.## ms");
    ((NumberAxis) plot.getRangeAxis()).setNumberFormatOverride(ticks);
    plot.getDomainAxis().setMaximumCategoryLabelWidthRatio(0.6f);
    BarRenderer renderer = (BarRenderer) plot.getRenderer();
    renderer.setMaximumBarWidth(0.2);
    renderer.setDefaultToolTipGenerator(
        (data, stage, run) ->
            data.getRowKey(stage)
                + ": "
                + Durations.millis(unit * data.getValue(stage, run).doubleValue()));
    for (int series = 0; series < stages.size(); series++) {
      renderer.setSeriesPaint(series, ChartStyle.series(stages.get(series).ordinal()));
    }
    return chart;
  }

  private static double total(Timing timing) {
    return timing.stages().values().stream().mapToDouble(TimingChart::millis).sum();
  }

  private static double millis(Duration time) {
    return time.toNanos() / 1e6;
  }
}
