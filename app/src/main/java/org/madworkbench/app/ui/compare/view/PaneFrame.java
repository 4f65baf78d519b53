package org.madworkbench.app.ui.compare.view;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Area;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.List;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * The pixels of the panes. They are kept from one paint to the next, so that a pan or a wipe draws
 * only what it uncovers.
 */
final class PaneFrame {
  private BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
  private List<Pane> panes = List.of();
  private @Nullable Viewport viewport;
  private Color background = Color.BLACK;

  /** The result is valid until the next call. */
  BufferedImage show(Dimension size, List<Pane> wanted, Viewport view, Color behind) {
    boolean resized = image.getWidth() != size.width || image.getHeight() != size.height;
    if (resized) {
      image = new BufferedImage(size.width, size.height, BufferedImage.TYPE_INT_RGB);
    }
    if (resized || wanted.size() != panes.size() || !behind.equals(background)) {
      panes = List.of();
    }
    Graphics2D graphics = image.createGraphics();
    graphics.setColor(behind);
    Area uncovered = new Area(new Rectangle(size));
    for (int i = 0; i < wanted.size(); i++) {
      Pane pane = wanted.get(i);
      PicturePyramid pixels = pane.layer().picture();
      Projection projection = view.project(pixels == null ? view.image() : pixels.size());
      Rectangle picture = projection.area().intersection(pane.clip());
      if (pixels != null && !picture.isEmpty()) {
        Rectangle kept = i < panes.size() ? keep(panes.get(i), pane, view) : new Rectangle();
        for (Rectangle missing : around(kept.intersection(picture), picture)) {
          new LayerRenderer(image, pane.origin(), missing, projection).draw(pane.layer());
        }
        uncovered.subtract(new Area(pane.toFrame(picture)));
      }
    }
    graphics.fill(uncovered);
    graphics.dispose();
    panes = wanted;
    viewport = view;
    background = behind;
    return image;
  }

  /** Moves what a pane still shows to its new place, and returns that, measured in the viewport. */
  private Rectangle keep(Pane before, Pane now, Viewport view) {
    if (viewport == null
        || viewport.zoom() != view.zoom()
        || !viewport.image().equals(view.image())
        || !before.origin().equals(now.origin())
        || !before.layer().equals(now.layer())) {
      return new Rectangle();
    }
    int right = view.left() - viewport.left();
    int down = view.top() - viewport.top();
    Rectangle kept = before.clip().intersection(now.clip());
    kept.translate(right, down);
    kept = kept.intersection(now.clip());
    if (!kept.isEmpty() && (right != 0 || down != 0)) {
      int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
      for (int i = 0; i < kept.height; i++) {
        int y = kept.y + (down > 0 ? kept.height - 1 - i : i);
        int to = (now.origin().y + y) * image.getWidth() + now.origin().x + kept.x;
        System.arraycopy(pixels, to - down * image.getWidth() - right, pixels, to, kept.width);
      }
    }
    return kept;
  }

  private static List<Rectangle> around(Rectangle hole, Rectangle whole) {
    return hole.isEmpty() ? List.of(whole) : List.of(SwingUtilities.computeDifference(whole, hole));
  }
}
