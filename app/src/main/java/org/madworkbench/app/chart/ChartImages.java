package org.madworkbench.app.chart;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.jfree.chart.JFreeChart;
import org.madworkbench.io.WholeFile;
import org.madworkbench.maps.MapFiles;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** Charts as pictures, in PNG or SVG. Needs no display. */
public final class ChartImages {
  /** Pixels per point, so that a saved chart stays sharp in a slide or on paper. */
  private static final int SCALE = 2;

  private static final Dimension ALONE = new Dimension(800, 500);
  private static final Dimension AMONG_OTHERS = new Dimension(440, 360);

  private ChartImages() {}

  /** Whether the name ends in {@code .png} or {@code .svg}. */
  public static boolean canWrite(Path file) {
    return isSvg(file) || file.toString().toLowerCase(Locale.ROOT).endsWith(".png");
  }

  private static boolean isSvg(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".svg");
  }

  /**
   * Saves charts side by side in the {@link ChartStyle#PRINT} style: as SVG if the name ends so.
   */
  public static void write(Path file, List<JFreeChart> charts) {
    charts.forEach(ChartStyle.PRINT::apply);
    drawFor(file, charts, charts.size() == 1 ? ALONE : AMONG_OTHERS).run();
  }

  /** Draws the charts as they are styled now, and returns what saves them, on any thread. */
  static Runnable drawFor(Path file, List<JFreeChart> charts, Dimension panel) {
    Page page = new Page(charts, panel);
    if (isSvg(file)) {
      byte[] svg = page.toSvg().getBytes(StandardCharsets.UTF_8);
      return () -> WholeFile.write(file, out -> out.write(svg));
    }
    BufferedImage picture = page.toPicture();
    return () -> MapFiles.writePng(file, picture);
  }

  private record Page(List<JFreeChart> charts, Dimension panel) {
    int across() {
      return charts.size() <= 3 ? charts.size() : (int) Math.ceil(Math.sqrt(charts.size()));
    }

    Dimension size() {
      return new Dimension(
          across() * panel.width, ((charts.size() - 1) / across() + 1) * panel.height);
    }

    BufferedImage toPicture() {
      var image =
          new BufferedImage(
              size().width * SCALE, size().height * SCALE, BufferedImage.TYPE_INT_RGB);
      Graphics2D graphics = image.createGraphics();
      graphics.scale(SCALE, SCALE);
      draw(graphics);
      graphics.dispose();
      return image;
    }

    String toSvg() {
      try {
        Document document =
            DocumentBuilderFactory.newDefaultNSInstance().newDocumentBuilder().newDocument();
        SVGGeneratorContext context = SVGGeneratorContext.createDefault(document);
        context.setComment(null);
        SVGGraphics2D graphics = new SVGGraphics2D(context, /* textAsShapes= */ false);
        graphics.setSVGCanvasSize(size());
        draw(graphics);
        Element root = graphics.getRoot();
        root.setAttribute("viewBox", "0 0 " + size().width + " " + size().height);
        StringWriter text = new StringWriter();
        TransformerFactory.newDefaultInstance()
            .newTransformer()
            .transform(new DOMSource(root), new StreamResult(text));
        return text.toString();
      } catch (ParserConfigurationException | TransformerException e) {
        throw new IllegalStateException("Java's own XML library failed", e);
      }
    }

    private void draw(Graphics2D graphics) {
      graphics.setColor(ChartStyle.PRINT.background());
      graphics.fill(new Rectangle(size()));
      for (int i = 0; i < charts.size(); i++) {
        Point corner = new Point(i % across() * panel.width, i / across() * panel.height);
        charts.get(i).draw(graphics, new Rectangle(corner, panel));
      }
    }
  }
}
