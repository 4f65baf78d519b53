package org.madworkbench.app.chart;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import org.jfree.chart.JFreeChart;
import org.madworkbench.maps.MapFiles;

/** Charts as pictures. Needs no display. */
public final class ChartImages {
  /** Pixels per point, so that a saved chart stays sharp in a slide or on paper. */
  private static final int SCALE = 2;

  private static final int WIDTH = 800;
  private static final int HEIGHT = 500;

  private ChartImages() {}

  /** Saves the chart in the {@link ChartStyle#PRINT} style, at 1600×1000 pixels. */
  public static void writePng(Path file, JFreeChart chart) {
    writePng(file, chart, WIDTH, HEIGHT);
  }

  /** Saves the chart in the {@link ChartStyle#PRINT} style, at two pixels per point. */
  public static void writePng(Path file, JFreeChart chart, int width, int height) {
    MapFiles.writePng(file, render(ChartStyle.PRINT.apply(chart), width, height));
  }

  /** Draws the chart as it is styled now, at two pixels per point. */
  static BufferedImage render(JFreeChart chart, int width, int height) {
    var image = new BufferedImage(width * SCALE, height * SCALE, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    try {
      graphics.scale(SCALE, SCALE);
      chart.draw(graphics, new Rectangle(width, height));
    } finally {
      graphics.dispose();
    }
    return image;
  }
}
