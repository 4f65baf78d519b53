package org.madworkbench.app.chart;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import javax.imageio.ImageIO;
import javax.swing.SwingUtilities;
import org.jfree.chart.ChartFactory;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.data.xy.DefaultXYDataset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.image.Pictures;

class ChartStyleTest {
  private static JFreeChart twoLines() {
    var data = new DefaultXYDataset();
    data.addSeries("first", new double[][] {{0, 0.5, 1}, {3, 1, 0.5}});
    data.addSeries("second", new double[][] {{0, 0.5, 1}, {2, 1.5, 1}});
    return ChartFactory.createXYLineChart("Title", "x", "y", data);
  }

  @Test
  void savesInThePaletteOnWhite(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("chart.png");
    ChartImages.drawFor(file, List.of(ChartStyle.PRINT.apply(twoLines())), new Dimension(300, 200))
        .run();
    BufferedImage image = ImageIO.read(file.toFile());
    assertThat(image.getWidth()).isEqualTo(600);
    assertThat(image.getRGB(0, 0)).isEqualTo(Color.WHITE.getRGB());
    assertThat(image.getRGB(0, 0, 600, 400, null, 0, 600))
        .contains(ChartStyle.series(0).getRGB(), ChartStyle.series(1).getRGB());
  }

  @Test
  void keepsAColourChosenForOneSeries() {
    JFreeChart chart = twoLines();
    XYItemRenderer renderer = chart.getXYPlot().getRenderer();
    renderer.setSeriesPaint(1, Color.MAGENTA);
    ChartStyle.PRINT.apply(chart);
    assertThat(renderer.getItemPaint(1, 0)).isEqualTo(Color.MAGENTA);
  }

  @Test
  void ticksIgnoreTheLocale() {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.GERMANY);
    try {
      JFreeChart chart = ChartStyle.PRINT.apply(twoLines());
      chart.createBufferedImage(300, 200);
      var axis = (NumberAxis) chart.getXYPlot().getDomainAxis();
      assertThat(axis.getTickUnit().valueToString(0.5)).startsWith("0.5");
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void logTicksAreRoundAndFew() {
    assertThat(RoundLogAxis.roundValues(0.4, 130))
        .map(BigDecimal::toPlainString)
        .containsExactly("0.5", "1", "2", "5", "10", "20", "50", "100");
    assertThat(RoundLogAxis.roundValues(25, 61))
        .map(BigDecimal::toPlainString)
        .containsExactly("30", "40", "50", "60");
  }

  @Test
  void aShortLogAxisKeepsItsRoundestLabels() {
    RoundLogAxis axis = new RoundLogAxis(null, " kB");
    axis.setRange(0.9, 130);
    Graphics2D graphics = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
    int label = graphics.getFontMetrics(axis.getTickLabelFont()).stringWidth("100 kB");
    IntFunction<List<NumberTick>> ticks =
        width ->
            axis.refreshTicks(
                graphics, new AxisState(), new Rectangle(width, 100), RectangleEdge.BOTTOM);

    assertThat(ticks.apply(20 * label)).hasSize(7);
    assertThat(ticks.apply(3 * label))
        .map(NumberTick::getText)
        .containsExactly("1 kB", "10 kB", "100 kB");
  }

  @Test
  void aViewFollowsTheThemeButExportsOnWhite(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("view.png");
    SwingUtilities.invokeAndWait(
        () -> {
          FlatLightLaf.setup();
          var view = new ChartView(twoLines());
          FlatDarkLaf.setup();
          try {
            view.updateUI();
            view.drawFor(file).run();
            assertThat(Pictures.read(file).toBufferedImage().getRGB(0, 0))
                .isEqualTo(Color.WHITE.getRGB());
            assertThat(((Color) view.getChart().getBackgroundPaint()).getRed()).isLessThan(100);
          } finally {
            FlatLightLaf.setup();
          }
        });
  }
}
