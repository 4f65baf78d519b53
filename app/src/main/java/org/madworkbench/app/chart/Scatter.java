package org.madworkbench.app.chart;

import java.awt.Color;
import java.awt.Paint;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.DefaultXYDataset;
import org.madworkbench.dataset.agreement.Groups.Group;
import org.madworkbench.dataset.agreement.Logistic;

/**
 * One column of a table against another, with the way back from a point to its row. Points that
 * others would hide are not drawn, so the cost of drawing has a limit; outliers always show.
 */
public final class Scatter {
  /** A column of numbers. A row with no finite value has no point. */
  public record Column(String label, double[] values) {}

  private static final int ALWAYS_DRAWN = 3000;
  private static final int CELLS_ACROSS = 110;
  private static final int MOST_COLOURS = 8;
  private static final int CURVE_POINTS = 200;

  private final Column x;
  private final Column y;
  private final JFreeChart chart;
  private final List<int[]> rowsBySeries = new ArrayList<>();
  private final DoubleSummaryStatistics across;

  /** Each group has its own colour, unless there are too many to tell apart. */
  public Scatter(Column x, Column y, List<Group> groups) {
    this.x = x;
    this.y = y;
    int[] all = IntStream.range(0, x.values.length).toArray();
    int[] finite = Arrays.stream(all).filter(row -> isFinite(x, y, row)).toArray();
    across = range(x, finite);
    DoubleSummaryStatistics up = range(y, finite);
    boolean coloured = groups.size() > 1 && groups.size() <= MOST_COLOURS;
    DefaultXYDataset points = new DefaultXYDataset();
    XYLineAndShapeRenderer dots = new XYLineAndShapeRenderer(false, true);
    dots.setDrawOutlines(false);
    double radius = finite.length > 1000 ? 2 : 3;
    for (Group group : coloured ? groups : List.of(new Group(y.label, all))) {
      BitSet taken = new BitSet();
      IntStream.Builder visible = IntStream.builder();
      for (int row : group.rows()) {
        int cell = cell(x.values[row], across) * (CELLS_ACROSS + 1) + cell(y.values[row], up);
        if (isFinite(x, y, row) && (finite.length <= ALWAYS_DRAWN || !taken.get(cell))) {
          taken.set(cell);
          visible.add(row);
        }
      }
      int[] rows = visible.build().toArray();
      int series = rowsBySeries.size();
      Color colour = ChartStyle.series(series);
      dots.setSeriesPaint(series, new Color(colour.getRGB() & 0xd8ffffff, true));
      dots.setSeriesShape(series, new Ellipse2D.Double(-radius, -radius, 2 * radius, 2 * radius));
      points.addSeries(group.name(), new double[][] {pick(x, rows), pick(y, rows)});
      rowsBySeries.add(rows);
    }
    XYPlot plot = new XYPlot(points, axis(x), axis(y), dots);
    plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
    chart = new JFreeChart(null, JFreeChart.DEFAULT_TITLE_FONT, plot, true);
    dots.setDefaultSeriesVisibleInLegend(coloured);
    chart.getLegend().setVisible(coloured);
  }

  public JFreeChart chart() {
    return chart;
  }

  /** The row of a point, given as JFreeChart numbers it. */
  public int row(int series, int item) {
    return rowsBySeries.get(series)[item];
  }

  /** Where a row's point lies, whether or not others hide it. */
  public Point2D point(int row) {
    return new Point2D.Double(x.values[row], y.values[row]);
  }

  /** Draws a {@link Logistic#monotonic} curve over the points, and names it in the legend. */
  public void addFit(Logistic curve) {
    double step = (across.getMax() - across.getMin()) / CURVE_POINTS;
    double[] scores =
        IntStream.rangeClosed(0, CURVE_POINTS)
            .mapToDouble(i -> across.getMin() + i * step)
            .toArray();
    DefaultXYDataset line = new DefaultXYDataset();
    line.addSeries(
        "monotonic fit", new double[][] {scores, Arrays.stream(scores).map(curve::at).toArray()});
    XYLineAndShapeRenderer renderer =
        new XYLineAndShapeRenderer(true, false) {
          /** The theme's colour for text stands out from any crowd of points. */
          @Override
          public Paint lookupSeriesPaint(int series) {
            return getDefaultItemLabelPaint();
          }
        };
    renderer.setSeriesStroke(0, ChartStyle.LINE);
    renderer.setDrawSeriesLineAsPath(true);
    renderer.setDefaultCreateEntities(false);

    XYPlot plot = chart.getXYPlot();
    // The points alone decide the range: a fit may swing wide between them.
    plot.getRangeAxis().setAutoRange(false);
    plot.setDataset(1, line);
    plot.setRenderer(1, renderer);
    chart.getLegend().setVisible(true);
  }

  private static boolean isFinite(Column x, Column y, int row) {
    return Double.isFinite(x.values[row]) && Double.isFinite(y.values[row]);
  }

  private static DoubleSummaryStatistics range(Column column, int[] rows) {
    return Arrays.stream(pick(column, rows)).summaryStatistics();
  }

  private static int cell(double value, DoubleSummaryStatistics range) {
    return (int) (CELLS_ACROSS * (value - range.getMin()) / (range.getMax() - range.getMin()));
  }

  private static double[] pick(Column column, int[] rows) {
    return Arrays.stream(rows).mapToDouble(row -> column.values[row]).toArray();
  }

  private static NumberAxis axis(Column column) {
    NumberAxis axis = new NumberAxis(column.label);
    axis.setAutoRangeIncludesZero(false);
    axis.setAutoRangeStickyZero(false);
    return axis;
  }
}
