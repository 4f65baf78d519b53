package org.madworkbench.app.chart;

import com.formdev.flatlaf.FlatLaf;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Stroke;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javax.swing.UIManager;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.renderer.LookupPaintScale;
import org.jfree.chart.renderer.PaintScale;
import org.madworkbench.maps.ColorMap;

/**
 * The look of every chart. Build a chart plainly, then hand it to {@link ChartView} or {@link
 * ChartImages}, which style it.
 *
 * @param text titles and axis labels
 * @param muted tick labels, axis lines, markers and anything else of second rank
 */
public record ChartStyle(Color background, Color text, Color muted, Color grid, Font font) {
  /** Dark on white, for paper and for use without a display. */
  static final ChartStyle PRINT =
      of(Color.WHITE, new Color(0x1f2328), new Font(Font.SANS_SERIF, Font.PLAIN, 13));

  /** The line of a series. */
  static final Stroke LINE = new BasicStroke(2, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);

  /** A line that is not data: a target, a model or a fit. */
  public static final Stroke DASHED =
      new BasicStroke(
          1.25f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {5, 4}, 0);

  /**
   * Okabe and Ito's colour-blind-safe set, with its blue lightened, its yellow darkened and gray
   * for its black, so that each shows on a light and on a dark background.
   */
  private static final List<Color> PALETTE =
      List.of(
          new Color(0x1a80c4),
          new Color(0xe69f00),
          new Color(0x009e73),
          new Color(0xcc79a7),
          new Color(0xd55e00),
          new Color(0x6ec1f0),
          new Color(0xc9c22f),
          new Color(0x8c8c8c));

  /** The style that matches the window's theme at this moment. */
  public static ChartStyle current() {
    if (!(UIManager.getLookAndFeel() instanceof FlatLaf)) {
      return PRINT;
    }
    return of(
        new Color(UIManager.getColor("Table.background").getRGB()),
        new Color(UIManager.getColor("Label.foreground").getRGB()),
        Objects.requireNonNullElse(UIManager.getFont("Label.font"), PRINT.font));
  }

  private static ChartStyle of(Color background, Color text, Font font) {
    return new ChartStyle(
        background, text, mix(background, text, 0.7), mix(background, text, 0.12), font);
  }

  private static Color mix(Color from, Color to, double share) {
    return new Color(
        (int) (from.getRed() + (to.getRed() - from.getRed()) * share),
        (int) (from.getGreen() + (to.getGreen() - from.getGreen()) * share),
        (int) (from.getBlue() + (to.getBlue() - from.getBlue()) * share));
  }

  /** The colour of a series, the same in every theme. After eight they repeat. */
  public static Color series(int index) {
    return PALETTE.get(Math.floorMod(index, PALETTE.size()));
  }

  /** The colours of the distortion maps, for a heat map of values from min to max. */
  public static PaintScale heat(double min, double max) {
    double top = max > min ? max : min + Math.max(1, Math.abs(min));
    var scale = new LookupPaintScale(min, top, new Color(0, true));
    for (int level = 0; level < ColorMap.LEVELS; level++) {
      scale.add(min + (top - min) * level / ColorMap.LEVELS, new Color(ColorMap.argb(level)));
    }
    return scale;
  }

  /** A {@link DecimalFormat} pattern that ignores the user's locale. */
  public static NumberFormat numbers(String pattern) {
    return new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.ROOT));
  }

  /**
   * Styles a chart, and may be called again when the theme changes. Colours, strokes and shapes
   * that were set for a particular series are kept.
   */
  public JFreeChart apply(JFreeChart chart) {
    new ChartStyler(this).style(chart);
    return chart;
  }
}
