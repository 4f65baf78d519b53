package org.madworkbench.app.ui.compare.view;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import javax.swing.UIManager;
import org.madworkbench.maps.ColorMap;

/**
 * Draws titles, the legend and markers over the pictures, in screen pixels. They are white on dark
 * in both themes, because they lie on pictures and not on the theme's background.
 */
final class Annotations {
  private static final Color PLATE = new Color(16, 16, 18, 200);
  private static final Color HALO = new Color(0, 0, 0, 120);
  private static final String SEPARATOR = " · ";
  private static final BufferedImage RAMP = ramp();

  private final Graphics2D graphics;
  private final float scale;
  private final FontMetrics text;

  /** Changes the font and hints of {@code graphics}. */
  Annotations(Graphics2D graphics, double screenScale) {
    this.graphics = graphics;
    scale = UIScale.scale((float) screenScale);
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    Font font = UIManager.getFont("Label.font");
    graphics.setFont(font.deriveFont((float) (font.getSize2D() * 0.93 * screenScale)));
    text = graphics.getFontMetrics();
  }

  /** What labels keep to the corners of: the visible picture, or the pane if that is too small. */
  Rectangle anchor(Pane pane, Viewport viewport) {
    Rectangle picture = pane.toFrame(viewport.toPane(new Rectangle(viewport.image())));
    boolean roomy = picture.width >= px(300) && picture.height >= px(160);
    return roomy && pane.layer().picture() != null
        ? picture.intersection(pane.bounds())
        : pane.bounds();
  }

  /** Names a pane in a top corner of {@code bounds}, or in the middle if it has no picture. */
  void title(Pane pane, Rectangle bounds, boolean atRight, boolean highlighted) {
    String title = shortened(pane.layer().title(), text, bounds.width - px(36));
    int width = text.stringWidth(title) + px(16);
    if (pane.layer().picture() == null) {
      graphics.setColor(UIManager.getColor("Workbench.mutedColor"));
      graphics.drawString(
          title, bounds.x + (bounds.width - width) / 2 + px(8), bounds.y + bounds.height / 2);
    } else if (!title.isEmpty()) {
      label(
          title,
          atRight ? bounds.x + bounds.width - width - px(10) : bounds.x + px(10),
          bounds.y + px(10),
          highlighted ? UIManager.getColor("Workbench.primaryBackground") : PLATE);
    }
  }

  /** Says at the foot of {@code bounds} that the pictures are not shown as they are. */
  void warning(String words, Rectangle bounds) {
    label(
        words,
        bounds.x + (bounds.width - text.stringWidth(words) - px(16)) / 2,
        bounds.y + bounds.height - text.getHeight() - px(16),
        PLATE);
  }

  /** The colour bar, in the bottom right corner of {@code bounds}. */
  void legend(Layer.Colouring colouring, Rectangle bounds) {
    int pad = px(9);
    int width = Math.max(px(170), text.stringWidth(colouring.name()));
    int height = 2 * text.getHeight() + px(14);
    int x = bounds.x + bounds.width - width - pad - px(10);
    int y = bounds.y + bounds.height - height - px(15);
    plate(x - pad, y - px(5), width + 2 * pad, height + px(10), PLATE);
    graphics.drawString(colouring.name(), x, y + text.getAscent());
    graphics.drawImage(RAMP, x, y + text.getHeight() + px(3), width, px(8), null);
    float min = colouring.scale().min();
    float max = colouring.scale().max();
    String low = (min < 0 ? "≤ " : "") + tick(min);
    String middle = tick((min + max) / 2);
    String high = "≥ " + tick(max);
    int baseline = y + height - text.getDescent();
    graphics.drawString(low, x, baseline);
    graphics.drawString(middle, x + (width - text.stringWidth(middle)) / 2, baseline);
    graphics.drawString(high, x + width - text.stringWidth(high), baseline);
  }

  void wipeLine(int x, int height) {
    outlined(new Line2D.Float(x, 0, x, height), 1);
  }

  void wipeKnob(int x, int y) {
    Shape knob = new Ellipse2D.Float(x - px(14), y - px(14), px(28), px(28));
    graphics.setColor(new Color(PLATE.getRGB()));
    graphics.fill(knob);
    Path2D outline = new Path2D.Float(knob);
    for (int side = -1; side <= 1; side += 2) {
      outline.moveTo(x + side * px(4), y - px(4));
      outline.lineTo(x + side * px(8), y);
      outline.lineTo(x + side * px(4), y + px(4));
    }
    outlined(outline, 1.5f);
  }

  /** Frames a region of {@code pane} and says what it is. */
  void marker(Pane pane, Rectangle inViewport, String caption) {
    Rectangle box = pane.toFrame(inViewport);
    Shape clip = graphics.getClip();
    graphics.clip(pane.bounds());
    outlined(box, 1.5f);
    int below = box.y + box.height + px(6);
    boolean fitsBelow = below + px(26) < pane.bounds().getMaxY();
    if (!caption.isEmpty()) {
      label(caption, box.x, fitsBelow ? below : box.y - text.getHeight() - px(12), PLATE);
    }
    graphics.setClip(clip);
  }

  private void label(String label, int x, int y, Color colour) {
    plate(x, y, text.stringWidth(label) + px(16), text.getHeight() + px(6), colour);
    graphics.drawString(label, x + px(8), y + px(3) + text.getAscent());
  }

  /** Leaves the colour set for text on the plate. */
  private void plate(int x, int y, int width, int height, Color colour) {
    graphics.setColor(colour);
    graphics.fillRoundRect(x, y, width, height, px(8), px(8));
    graphics.setColor(Color.WHITE);
  }

  void outlined(Shape shape, float width) {
    graphics.setColor(HALO);
    graphics.setStroke(new BasicStroke((width + 2) * scale));
    graphics.draw(shape);
    graphics.setColor(Color.WHITE);
    graphics.setStroke(new BasicStroke(width * scale));
    graphics.draw(shape);
  }

  /** Cuts from the middle, since the names of a list mostly differ at their ends. */
  static String shortened(String title, FontMetrics text, int room) {
    // The longest part gives way, so that a verdict beside a long name stays whole.
    List<String> whole = List.of(title.split(SEPARATOR, -1));
    List<String> shown = new ArrayList<>(whole);
    while (text.stringWidth(String.join(SEPARATOR, shown)) > room) {
      int longest = shown.indexOf(Collections.max(shown, Comparator.comparingInt(String::length)));
      int keep = shown.get(longest).length() / 2 - 1;
      if (keep < 3) {
        return whole.size() == 1
            ? ""
            : shortened(title.substring(0, title.lastIndexOf(SEPARATOR)), text, room);
      }
      String part = whole.get(longest);
      shown.set(longest, part.substring(0, keep) + "…" + part.substring(part.length() - keep));
    }
    return String.join(SEPARATOR, shown);
  }

  private int px(int points) {
    return Math.round(points * scale);
  }

  private static String tick(float value) {
    return new BigDecimal(value).round(new MathContext(3)).stripTrailingZeros().toPlainString();
  }

  private static BufferedImage ramp() {
    BufferedImage ramp = new BufferedImage(ColorMap.LEVELS, 1, BufferedImage.TYPE_INT_RGB);
    for (int level = 0; level < ColorMap.LEVELS; level++) {
      ramp.setRGB(level, 0, ColorMap.argb(level));
    }
    return ramp;
  }
}
