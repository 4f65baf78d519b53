package org.madworkbench.app.chart;

import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.event.MouseEvent;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.List;
import org.jfree.chart.ChartPanel;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.XYPlot;
import org.jspecify.annotations.Nullable;

/**
 * Shows a chart in the window's theme, and follows a change of theme. It draws straight to the
 * screen at the screen's own scale, and never stretches its text.
 */
public class ChartView extends ChartPanel {
  private static final long serialVersionUID = 1L;
  private static final int RING_RADIUS = 7;
  private static final int MIN_EXPORT_WIDTH = 800;
  private static final int MIN_EXPORT_HEIGHT = 500;

  /** A view that stays blank until {@link #setChart} is called. */
  public ChartView() {
    this(null);
  }

  public ChartView(@Nullable JFreeChart chart) {
    super(chart, /* useBuffer= */ false);
    setMinimumDrawWidth(0);
    setMinimumDrawHeight(0);
    setMaximumDrawWidth(Integer.MAX_VALUE);
    setMaximumDrawHeight(Integer.MAX_VALUE);
    setPreferredSize(new Dimension(360, 220));
    // JFreeChart's own menu and drag-to-zoom save files unsafely and leave no visible way back.
    setPopupMenu(null);
    setMouseZoomable(false);
  }

  @Override
  public void setChart(@Nullable JFreeChart chart) {
    super.setChart(chart == null ? null : ChartStyle.current().apply(chart));
    setMouseZoomable(false);
  }

  @Override
  public void updateUI() {
    super.updateUI();
    ChartStyle style = ChartStyle.current();
    setBackground(style.background());
    if (getChart() != null) {
      style.apply(getChart());
    }
  }

  /** Circles a point, given in the plot's units, on the screen alone. Call it after painting. */
  protected final void ring(Graphics graphics, Point2D point) {
    XYPlot plot = getChart().getXYPlot();
    Rectangle2D area = getScreenDataArea();
    double x = plot.getDomainAxis().valueToJava2D(point.getX(), area, plot.getDomainAxisEdge());
    double y = plot.getRangeAxis().valueToJava2D(point.getY(), area, plot.getRangeAxisEdge());
    Shape ring =
        new Ellipse2D.Double(x - RING_RADIUS, y - RING_RADIUS, 2 * RING_RADIUS, 2 * RING_RADIUS);
    Graphics2D smooth = (Graphics2D) graphics.create();
    smooth.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    smooth.setColor(getBackground());
    smooth.setStroke(new BasicStroke(5));
    smooth.draw(ring);
    smooth.setColor(getForeground());
    smooth.setStroke(new BasicStroke(2));
    smooth.draw(ring);
    smooth.dispose();
  }

  /** Tooltips may quote users' text, which must never start Swing's HTML renderer. */
  @Override
  public @Nullable String getToolTipText(MouseEvent event) {
    String text = super.getToolTipText(event);
    return text != null && text.startsWith("<") ? " " + text : text;
  }

  /**
   * Draws the chart in the {@link ChartStyle#PRINT} style, as PNG or SVG by the file's name. Call
   * this on the event thread, and run the result, which saves it, off that.
   */
  public Runnable drawFor(Path file) {
    JFreeChart chart = getChart();
    try {
      return ChartImages.drawFor(
          file,
          List.of(ChartStyle.PRINT.apply(chart)),
          new Dimension(
              Math.max(getWidth(), MIN_EXPORT_WIDTH), Math.max(getHeight(), MIN_EXPORT_HEIGHT)));
    } finally {
      ChartStyle.current().apply(chart);
    }
  }
}
