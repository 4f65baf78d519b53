package org.madworkbench.app.ui.kernels;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.annotations.XYBoxAnnotation;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.PaintScale;
import org.jfree.chart.renderer.xy.XYBlockRenderer;
import org.jfree.chart.title.PaintScaleLegend;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.data.xy.DefaultXYZDataset;
import org.madworkbench.app.chart.ChartStyle;
import org.madworkbench.app.ui.kit.Durations;
import org.madworkbench.kernels.lab.Trial;
import org.madworkbench.kernels.lab.TuningResult;
import org.madworkbench.kernels.variant.Settings;

/**
 * The tuner's trials as a heat map of kernel time, two knobs to an axis. Untried cells are blank.
 */
final class TuningChart {
  private static final int MOST_LABELLED_COLUMNS = 12;
  private static final double CELL = 0.94;

  /** Slower than so many times the best is one colour, which leaves the rest for the contenders. */
  private static final double SLOWEST_SHADE = 2;

  private TuningChart() {}

  static int rows(TuningResult result) {
    return down(result).size();
  }

  static JFreeChart of(TuningResult result) {
    List<String> across =
        labels(
            result,
            Comparator.comparingInt(Settings::subbandsPerLaunch)
                .thenComparingInt(Settings::groupSize),
            TuningChart::column);
    List<String> down = down(result);
    List<Trial> timed = result.trials().stream().filter(Trial::verified).toList();
    double[] x = timed.stream().mapToDouble(t -> across.indexOf(column(t.settings()))).toArray();
    double[] y = timed.stream().mapToDouble(t -> down.indexOf(row(t.settings()))).toArray();
    double[] millis = timed.stream().mapToDouble(t -> t.time().orElseThrow().kernel()).toArray();
    DefaultXYZDataset cells = new DefaultXYZDataset();

    double fastest = Arrays.stream(millis).min().orElse(0);
    double[] shades =
        Arrays.stream(millis).map(time -> Math.min(time, SLOWEST_SHADE * fastest)).toArray();
    cells.addSeries("Kernel", new double[][] {x, y, shades});
    PaintScale heat = ChartStyle.heat(fastest, Arrays.stream(shades).max().orElse(1));
    XYBlockRenderer blocks = new XYBlockRenderer();
    blocks.setPaintScale(heat);
    blocks.setBlockWidth(CELL);
    blocks.setBlockHeight(CELL);
    blocks.setDefaultToolTipGenerator(
        (data, series, i) -> timed.get(i).settings() + ": " + Durations.millis(millis[i]));
    XYPlot plot =
        new XYPlot(
            cells, axis("Work-group size × subbands per launch", across), axis("", down), blocks);
    plot.setDomainGridlinesVisible(false);
    plot.setRangeGridlinesVisible(false);
    for (Trial trial : result.trials()) {
      int column = across.indexOf(column(trial.settings()));
      int row = down.indexOf(row(trial.settings()));
      if (across.size() <= MOST_LABELLED_COLUMNS) {
        plot.addAnnotation(label(trial, column, row, heat));
      }
      if (result.best().filter(trial::equals).isPresent()) {
        double half = CELL / 2;
        plot.addAnnotation(
            new XYBoxAnnotation(
                column - half,
                row - half,
                column + half,
                row + half,
                new BasicStroke(3),
                ChartStyle.series(2)));
      }
    }

    String title =
        "Tuning " + result.variant() + " at " + result.grid() + " on " + result.device().name();
    JFreeChart chart = new JFreeChart(title, JFreeChart.DEFAULT_TITLE_FONT, plot, false);
    chart.addSubtitle(new TextTitle(result.verdict()));
    chart.addSubtitle(legend(heat, !Arrays.equals(shades, millis)));
    return chart;
  }

  private static XYTextAnnotation label(Trial trial, int column, int row, PaintScale heat) {
    XYTextAnnotation label =
        new XYTextAnnotation(
            trial.time().map(t -> Durations.millis(t.kernel())).orElse("failed"), column, row);
    label.setFont(ChartStyle.current().font().deriveFont(Font.PLAIN, 11));
    double middle = (heat.getLowerBound() + heat.getUpperBound()) / 2;
    label.setPaint(
        trial.time().map(t -> t.kernel() > middle ? Color.BLACK : Color.WHITE).orElse(Color.GRAY));
    return label;
  }

  private static PaintScaleLegend legend(PaintScale heat, boolean clipped) {
    PaintScaleLegend legend =
        new PaintScaleLegend(
            heat,
            new NumberAxis(
                "Kernel, ms per subband" + (clipped ? " (the top colour: that or more)" : "")));
    legend.setPosition(RectangleEdge.RIGHT);
    legend.setAxisLocation(AxisLocation.BOTTOM_OR_RIGHT);
    legend.setStripWidth(12);
    legend.setMargin(8, 10, 44, 4);
    return legend;
  }

  private static SymbolAxis axis(String title, List<String> labels) {
    return new SymbolAxis(title, labels.toArray(String[]::new));
  }

  private static List<String> down(TuningResult result) {
    return labels(
        result,
        Comparator.comparingInt(Settings::vectorWidth).thenComparingInt(Settings::unroll),
        TuningChart::row);
  }

  private static List<String> labels(
      TuningResult result, Comparator<Settings> order, Function<Settings, String> label) {
    return result.trials().stream()
        .map(Trial::settings)
        .sorted(order)
        .map(label)
        .distinct()
        .toList();
  }

  private static String column(Settings settings) {
    return settings.groupSize() + "×" + settings.subbandsPerLaunch();
  }

  private static String row(Settings settings) {
    return "vector " + settings.vectorWidth() + ", unroll " + settings.unroll();
  }
}
