package org.madworkbench.app.chart;

import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.Paint;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.Axis;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnitSource;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.block.BlockBorder;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.DefaultDrawingSupplier;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.AbstractRenderer;
import org.jfree.chart.renderer.category.BarRenderer;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.title.PaintScaleLegend;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleInsets;

/** Walks a chart's parts and gives each its share of a {@link ChartStyle}. */
final class ChartStyler {
  private static final Stroke HAIRLINE = new BasicStroke(1);
  private static final int PALETTE_SIZE = 8;

  private final ChartStyle style;
  private final Font small;

  ChartStyler(ChartStyle style) {
    this.style = style;
    small = style.font().deriveFont(style.font().getSize2D() - 1);
  }

  void style(JFreeChart chart) {
    chart.setBackgroundPaint(style.background());
    chart.setBorderVisible(false);
    chart.setPadding(new RectangleInsets(6, 4, 2, 6));
    chart.setAntiAlias(true);
    chart.setTextAntiAlias(true);
    if (chart.getTitle() != null) {
      Font heading = style.font().deriveFont(Font.BOLD, style.font().getSize2D() + 1);
      style(chart.getTitle(), heading, style.text());
    }
    for (Object subtitle : chart.getSubtitles()) {
      if (subtitle instanceof TextTitle text) {
        style(text, small, style.muted());
      } else if (subtitle instanceof LegendTitle legend) {
        style(legend);
      } else if (subtitle instanceof PaintScaleLegend legend) {
        legend.setBackgroundPaint(null);
        styleAxis(legend.getAxis(), false);
      }
    }
    style(chart.getPlot());
  }

  private static void style(TextTitle title, Font font, Paint paint) {
    title.setFont(font);
    title.setPaint(paint);
    title.setHorizontalAlignment(HorizontalAlignment.LEFT);
    title.setTextAlignment(HorizontalAlignment.LEFT);
    title.setPadding(0, 8, 2, 8);
  }

  private void style(LegendTitle legend) {
    legend.setBackgroundPaint(null);
    legend.setFrame(BlockBorder.NONE);
    legend.setItemFont(small);
    legend.setItemPaint(style.text());
    legend.setItemLabelPadding(new RectangleInsets(2, 3, 2, 10));
  }

  private void style(Plot plot) {
    plot.setBackgroundPaint(null);
    plot.setOutlineVisible(false);
    plot.setNoDataMessageFont(style.font());
    plot.setNoDataMessagePaint(style.muted());
    if (!(plot.getDrawingSupplier() instanceof SeriesLooks)) {
      plot.setDrawingSupplier(new SeriesLooks());
    }
    if (plot instanceof XYPlot xy) {
      styleXy(xy);
    } else if (plot instanceof CategoryPlot categories) {
      styleCategories(categories);
    }
  }

  private void styleXy(XYPlot plot) {
    plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
    plot.setDomainGridlinePaint(style.grid());
    plot.setDomainGridlineStroke(HAIRLINE);
    plot.setRangeGridlinePaint(style.grid());
    plot.setRangeGridlineStroke(HAIRLINE);
    plot.getDomainAxes().values().forEach(axis -> styleAxis(axis, true));
    plot.getRangeAxes().values().forEach(axis -> styleAxis(axis, false));
    plot.getRenderers().values().forEach(this::styleRenderer);
  }

  private void styleCategories(CategoryPlot plot) {
    plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
    plot.setRangeGridlinePaint(style.grid());
    plot.setRangeGridlineStroke(HAIRLINE);
    plot.getDomainAxes().values().forEach(axis -> styleAxis(axis, true));
    plot.getRangeAxes().values().forEach(axis -> styleAxis(axis, false));
    plot.getRenderers().values().forEach(this::styleRenderer);
  }

  private void styleAxis(Axis axis, boolean baseline) {
    if (axis == null) {
      return;
    }
    axis.setLabelFont(small);
    axis.setLabelPaint(style.text());
    axis.setTickLabelFont(small);
    axis.setTickLabelPaint(style.muted());
    axis.setTickMarksVisible(false);
    axis.setMinorTickMarksVisible(false);
    axis.setAxisLineVisible(baseline);
    axis.setAxisLinePaint(style.muted());
    if (axis instanceof SymbolAxis symbols) {
      symbols.setGridBandsVisible(false);
    } else if (axis instanceof LogAxis log && log.getNumberFormatOverride() == null) {
      log.setNumberFormatOverride(ChartStyle.numbers("#,##0.###"));
    } else if (axis instanceof NumberAxis numbers
        && new NumberTickUnitSource().equals(numbers.getStandardTickUnits())) {
      numbers.setStandardTickUnits(NumberAxis.createStandardTickUnits(Locale.ROOT));
    }
  }

  private void styleRenderer(Object renderer) {
    if (renderer instanceof AbstractRenderer any) {
      any.setDefaultItemLabelFont(small);
      any.setDefaultItemLabelPaint(style.text());
    }
    if (renderer instanceof BarRenderer bars) {
      bars.setBarPainter(new StandardBarPainter());
      bars.setShadowVisible(false);
      bars.setDefaultLegendShape(new Rectangle2D.Double(-5, -5, 10, 10));
    } else if (renderer instanceof XYBarRenderer bars) {
      bars.setBarPainter(new StandardXYBarPainter());
      bars.setShadowVisible(false);
    }
  }

  /** What a series looks like unless it was given a look of its own. */
  private static final class SeriesLooks extends DefaultDrawingSupplier {
    private static final long serialVersionUID = 1L;
    private static final Paint[] COLORS =
        IntStream.range(0, PALETTE_SIZE).mapToObj(ChartStyle::series).toArray(Paint[]::new);

    SeriesLooks() {
      super(
          COLORS,
          COLORS,
          COLORS,
          new Stroke[] {ChartStyle.LINE},
          new Stroke[] {HAIRLINE},
          new Shape[] {new Ellipse2D.Double(-3, -3, 6, 6)});
    }
  }
}
