package org.madworkbench.app.ui.kernels;

import java.math.BigDecimal;
import java.text.FieldPosition;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.util.List;
import java.util.Optional;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.labels.ItemLabelAnchor;
import org.jfree.chart.labels.ItemLabelPosition;
import org.jfree.chart.labels.StandardCategoryItemLabelGenerator;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.renderer.category.StackedBarRenderer;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.category.CategoryDataset;
import org.jfree.data.category.DefaultCategoryDataset;
import org.madworkbench.kernels.lab.SubbandTime;
import org.madworkbench.kernels.lab.Timing;
import org.madworkbench.kernels.lab.VariantResult;

/**
 * A stacked bar for each variant. Variants differ a thousandfold, so a bar's length is logarithmic,
 * and its parts divide that length in proportion.
 */
final class VariantChart {
  private static final List<String> PARTS = List.of("Upload", "Kernel", "Download", "Rest");

  /** A last part of next to no length, whose label follows the bar. One of 0 would not stack. */
  private static final int TOTAL = PARTS.size();

  private VariantChart() {}

  static JFreeChart of(List<VariantResult> results, boolean severalDevices) {
    var decades =
        results.stream()
            .flatMap(result -> result.trial().time().stream())
            .mapToDouble(time -> Math.log10(time.wall().median()))
            .summaryStatistics();
    boolean anyTime = decades.getCount() > 0;
    int origin = anyTime ? (int) Math.floor(decades.getMin() - 0.3) : 0;

    DefaultCategoryDataset bars = new DefaultCategoryDataset();
    for (VariantResult result : results) {
      String name =
          result.variant() + (severalDevices ? " (device " + result.device().index() + ")" : "");
      Optional<SubbandTime> time = result.trial().time();
      for (int part = 0; part < PARTS.size(); part++) {
        bars.addValue(
            time.isPresent() ? length(time.get(), part, origin) : 0, PARTS.get(part), name);
      }
      bars.addValue(Double.MIN_NORMAL, "Total", name);
    }

    NumberAxis axis =
        new NumberAxis("Milliseconds (log scale); colours divide each bar in proportion");
    axis.setTickUnit(new NumberTickUnit(1, new PowersOfTen(origin)));
    axis.setRange(0, anyTime ? (decades.getMax() - origin) * 1.14 : 1);
    CategoryAxis names = new CategoryAxis();
    names.setLowerMargin(0.01);
    names.setUpperMargin(0.01);
    names.setCategoryMargin(0.28);
    names.setMaximumCategoryLabelWidthRatio(0.4f);
    CategoryPlot plot = new CategoryPlot(bars, names, axis, renderer(results));
    plot.setOrientation(PlotOrientation.HORIZONTAL);
    plot.setRangeAxisLocation(AxisLocation.BOTTOM_OR_LEFT);

    VariantResult first = results.get(0);
    String where = severalDevices ? "" : " on " + first.device().name();
    JFreeChart chart = new JFreeChart("One subband of " + first.grid() + where, plot);
    chart.addSubtitle(new TextTitle(VariantResult.summary(results)));
    return chart;
  }

  private static double length(SubbandTime time, int part, int origin) {
    double total = time.upload() + time.kernel() + time.download() + time.rest();
    return (Math.log10(time.wall().median()) - origin) * millis(time, part) / total;
  }

  private static double millis(SubbandTime time, int part) {
    return List.of(time.upload(), time.kernel(), time.download(), time.rest(), time.wall().median())
        .get(part);
  }

  private static StackedBarRenderer renderer(List<VariantResult> results) {
    StackedBarRenderer renderer = new StackedBarRenderer();
    renderer.setMaximumBarWidth(0.12);
    renderer.setSeriesVisibleInLegend(TOTAL, false);
    renderer.setSeriesItemLabelsVisible(TOTAL, true);
    ItemLabelPosition after =
        new ItemLabelPosition(ItemLabelAnchor.OUTSIDE3, TextAnchor.CENTER_LEFT);
    renderer.setSeriesPositiveItemLabelPosition(TOTAL, after);
    renderer.setSeriesNegativeItemLabelPosition(TOTAL, after);
    renderer.setSeriesItemLabelGenerator(
        TOTAL,
        new StandardCategoryItemLabelGenerator() {
          @Override
          public String generateLabel(CategoryDataset bars, int part, int bar) {
            return " " + text(results.get(bar), TOTAL).orElse("failed: see the table");
          }
        });
    renderer.setDefaultToolTipGenerator(
        (bars, part, bar) ->
            text(results.get(bar), part)
                .map(time -> bars.getRowKey(part) + ": " + time)
                .orElse(null));
    return renderer;
  }

  private static Optional<String> text(VariantResult result, int part) {
    return result.trial().time().map(time -> Timing.text(millis(time, part)));
  }

  /** Labels the tick at {@code n} with ten to the power of {@code origin + n}. */
  private static final class PowersOfTen extends NumberFormat {
    private static final long serialVersionUID = 1L;

    private final int origin;

    PowersOfTen(int origin) {
      this.origin = origin;
    }

    @Override
    public StringBuffer format(double tick, StringBuffer text, FieldPosition position) {
      return format(Math.round(tick), text, position);
    }

    @Override
    public StringBuffer format(long tick, StringBuffer text, FieldPosition position) {
      return text.append(BigDecimal.ONE.scaleByPowerOfTen(origin + (int) tick).toPlainString());
    }

    @Override
    public Number parse(String text, ParsePosition position) {
      throw new UnsupportedOperationException();
    }
  }
}
