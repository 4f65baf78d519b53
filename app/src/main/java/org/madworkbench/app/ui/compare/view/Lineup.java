package org.madworkbench.app.ui.compare.view;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;

/**
 * All that a canvas shows.
 *
 * @param layers the left side and the right or, in a grid, up to four in reading order
 * @param selected the index of the layer that the rest of the window is about
 * @param original the size of the reference's file. Pan and zoom stay for as long as it does
 * @param size whose pixels the zoom and all positions count. It differs from {@code original} for a
 *     scaled reference, and a layer of any other size is fitted into it
 */
public record Lineup(
    Layout layout, List<Layer> layers, int selected, Dimension original, Dimension size) {
  /** Words in place of any picture. */
  public static Lineup message(String text) {
    Dimension none = new Dimension(1, 1);
    return new Lineup(Layout.SINGLE, List.of(Layer.message(text)), 0, none, none);
  }

  /**
   * The pixel of a picture that is drawn at {@code position}, if it is fitted into {@code size}.
   */
  public static Optional<Point> ownPixel(Point position, Dimension size, Dimension picture) {
    double zoom = Viewport.fitZoom(picture, size);
    return Optional.of(
            new Point((int) ((position.x + 0.5) / zoom), (int) ((position.y + 0.5) / zoom)))
        .filter(new Rectangle(picture)::contains);
  }

  /** By what factor a picture is resized to fit into {@code size}. */
  public static double fitting(Dimension picture, Dimension size) {
    return Viewport.fitZoom(picture, size);
  }

  Layer selectedLayer() {
    return layers.get(selected);
  }

  /** How many viewports share the canvas. */
  int viewports() {
    return layout == Layout.SIDE_BY_SIDE || layout == Layout.GRID ? layers.size() : 1;
  }
}
