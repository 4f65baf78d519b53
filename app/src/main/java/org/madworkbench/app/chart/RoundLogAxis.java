package org.madworkbench.app.chart;

import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.Range;
import org.jspecify.annotations.Nullable;

/** A logarithmic axis with ticks at round numbers, where JFreeChart's would say 3.162. */
public final class RoundLogAxis extends LogAxis {
  private static final long serialVersionUID = 1L;
  private static final int MOST_TICKS = 9;

  /** The leading digits of the ticks in each decade, from dense to sparse. */
  private static final int[][] DIGITS = {{1, 2, 3, 4, 5, 6, 7, 8, 9}, {1, 2, 5}, {1, 3}, {1}};

  /** Where labels would overlap, the rounder number stays. */
  private static final Comparator<BigDecimal> ROUNDEST_FIRST =
      Comparator.comparingInt(value -> "152346879".indexOf(value.unscaledValue().toString()));

  private final String unit;

  public RoundLogAxis(String label) {
    this(label, "");
  }

  /** An axis whose ticks each end in {@code unit}, which can stand in for a label. */
  public RoundLogAxis(@Nullable String label, String unit) {
    super(label);
    this.unit = unit;
  }

  @Override
  public List<NumberTick> refreshTicks(
      Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
    boolean horizontal = RectangleEdge.isTopOrBottom(edge);
    TextAnchor anchor = horizontal ? TextAnchor.TOP_CENTER : TextAnchor.CENTER_RIGHT;
    FontMetrics font = graphics.getFontMetrics(getTickLabelFont());
    List<BigDecimal> values = roundValues(getLowerBound(), getUpperBound());
    values.sort(ROUNDEST_FIRST);
    List<NumberTick> ticks = new ArrayList<>();
    List<Range> taken = new ArrayList<>();
    for (BigDecimal value : values) {
      String text = value.toPlainString() + unit;
      double middle = valueToJava2D(value.doubleValue(), area, edge);
      double reach = (horizontal ? font.stringWidth(text + "  ") : font.getHeight()) / 2.0;
      Range room = new Range(middle - reach, middle + reach);
      if (taken.stream().noneMatch(room::intersects)) {
        taken.add(room);
        ticks.add(new NumberTick(value, text, anchor, anchor, 0));
      }
    }
    ticks.sort(Comparator.comparingDouble(NumberTick::getValue));
    return ticks;
  }

  static List<BigDecimal> roundValues(double low, double high) {
    List<BigDecimal> values = new ArrayList<>();
    for (int[] digits : DIGITS) {
      values.clear();
      for (int power = (int) Math.floor(Math.log10(low)); power <= Math.log10(high); power++) {
        for (int digit : digits) {
          BigDecimal value = BigDecimal.valueOf(digit, -power);
          if (value.doubleValue() >= low && value.doubleValue() <= high) {
            values.add(value);
          }
        }
      }
      if (values.size() <= MOST_TICKS) {
        break;
      }
    }
    return values;
  }
}
