package org.madworkbench.app.ui.compare;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.Optional;
import javax.swing.Icon;
import javax.swing.UIManager;

/** A small picture with round corners; a blank while there is none. */
record Thumbnail(Optional<BufferedImage> image, int width, int height, Fit fit) implements Icon {
  /** What to do with a picture of another shape. */
  enum Fit {
    CROP,
    WHOLE
  }

  @Override
  public void paintIcon(Component component, Graphics graphics, int x, int y) {
    Graphics2D smooth = (Graphics2D) graphics.create();
    smooth.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    smooth.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    Rectangle box = new Rectangle(x, y, getIconWidth(), getIconHeight());
    float arc = UIScale.scale(6f);
    smooth.clip(new RoundRectangle2D.Float(x, y, box.width, box.height, arc, arc));
    smooth.setColor(UIManager.getColor("Workbench.canvasBackground"));
    smooth.fill(box);
    image.ifPresent(picture -> smooth.drawImage(picture, placing(picture, box), null));
    smooth.dispose();
  }

  @Override
  public int getIconWidth() {
    return UIScale.scale(width);
  }

  @Override
  public int getIconHeight() {
    return UIScale.scale(height);
  }

  private AffineTransform placing(BufferedImage image, Rectangle box) {
    double across = box.getWidth() / image.getWidth();
    double down = box.getHeight() / image.getHeight();
    double zoom = fit == Fit.CROP ? Math.max(across, down) : Math.min(across, down);
    double left = box.getCenterX() - image.getWidth() * zoom / 2;
    double top = box.getCenterY() - image.getHeight() * zoom / 2;
    return new AffineTransform(zoom, 0, 0, zoom, left, top);
  }
}
