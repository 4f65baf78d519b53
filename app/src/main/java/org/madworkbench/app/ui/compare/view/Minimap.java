package org.madworkbench.app.ui.compare.view;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Area;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;

/** The whole image in a corner of the canvas, with a frame around the part that is seen. */
final class Minimap {
  private static final int SIDE = 132;
  private static final int MARGIN = 10;
  private static final Color UNSEEN = new Color(0, 0, 0, 110);

  private @Nullable Layer drawn;
  private BufferedImage thumbnail = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);

  /**
   * Where it lies in a frame of this size.
   *
   * @param scale screen pixels per point
   */
  static Rectangle bounds(Dimension frame, Dimension image, double scale) {
    int side = (int) Math.min(SIDE * scale, Math.min(frame.width, frame.height) / 3.5);
    double zoom = Viewport.fitZoom(image, new Dimension(side, side));
    Rectangle bounds = new Projection(image, zoom, 0, 0).area();
    int margin = (int) (MARGIN * scale);
    bounds.setLocation(margin, frame.height - bounds.height - margin);
    return bounds;
  }

  /** The view whose middle is under {@code position} in a minimap with these bounds. */
  static Viewport centredOn(Point2D position, Rectangle bounds, Viewport view) {
    return new Viewport(
        view.image(),
        view.pane(),
        view.zoom(),
        (position.getX() - bounds.x) / bounds.width * view.image().width,
        (position.getY() - bounds.y) / bounds.height * view.image().height);
  }

  void draw(
      Graphics2D graphics, Annotations annotations, Rectangle bounds, Layer layer, Viewport view) {
    Viewport whole = Viewport.fitting(view.image(), bounds.getSize());
    graphics.drawImage(thumbnail(layer, whole), bounds.x, bounds.y, null);
    Rectangle seen = whole.toPane(view.visible());
    seen.translate(bounds.x, bounds.y);
    Area rest = new Area(bounds);
    rest.subtract(new Area(seen));
    graphics.setColor(UNSEEN);
    graphics.fill(rest);
    annotations.outlined(bounds, 0.5f);
    annotations.outlined(seen, 1.5f);
  }

  private BufferedImage thumbnail(Layer layer, Viewport whole) {
    Dimension size = whole.pane();
    PicturePyramid picture = layer.picture();
    if (!layer.equals(drawn)
        || thumbnail.getWidth() != size.width
        || thumbnail.getHeight() != size.height) {
      drawn = layer;
      thumbnail = new BufferedImage(size.width, size.height, BufferedImage.TYPE_INT_RGB);
      if (picture != null) {
        new LayerRenderer(
                thumbnail, new Point(), new Rectangle(size), whole.project(picture.size()))
            .draw(layer);
      }
    }
    return thumbnail;
  }

  /** Lets go of the layer, whose pictures are large. */
  void forget() {
    drawn = null;
  }
}
