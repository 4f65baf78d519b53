package org.madworkbench.app.ui.compare.view;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;

/**
 * Where one layer goes in the frame, in screen pixels.
 *
 * @param origin where its viewport starts
 * @param bounds the part of the frame that shows it
 */
record Pane(Layer layer, Point origin, Rectangle bounds) {
  private static final int GAP = 4;

  /** How many viewports go in a row: all or two, whichever shows the image larger. */
  static int columns(int count, Dimension frame, Dimension image) {
    double inOneRow = Viewport.fitZoom(image, size(count, count, frame));
    return count <= 2 || inOneRow > Viewport.fitZoom(image, size(count, 2, frame)) ? count : 2;
  }

  /** The size of each of {@code count} viewports. */
  static Dimension size(int count, int columns, Dimension frame) {
    int rows = (count + columns - 1) / columns;
    return new Dimension(
        Math.max(1, (frame.width + GAP) / columns - GAP),
        Math.max(1, (frame.height + GAP) / rows - GAP));
  }

  /** A viewport for each layer, in reading order. */
  static List<Pane> tiled(List<Layer> layers, int columns, Dimension frame) {
    Dimension each = size(layers.size(), columns, frame);
    List<Pane> panes = new ArrayList<>();
    for (int i = 0; i < layers.size(); i++) {
      Point origin = new Point(i % columns * (each.width + GAP), i / columns * (each.height + GAP));
      panes.add(
          new Pane(
              layers.get(i),
              origin,
              new Rectangle(origin, each).intersection(new Rectangle(frame))));
    }
    return panes;
  }

  static List<Pane> wiped(Layer left, Layer right, Dimension frame, int wipeX) {
    return List.of(
        new Pane(left, new Point(), new Rectangle(wipeX, frame.height)),
        new Pane(right, new Point(), new Rectangle(wipeX, 0, frame.width - wipeX, frame.height)));
  }

  /** The visible part, measured in the viewport. */
  Rectangle clip() {
    return new Rectangle(bounds.x - origin.x, bounds.y - origin.y, bounds.width, bounds.height);
  }

  /** A rectangle of the viewport, measured in the frame. */
  Rectangle toFrame(Rectangle inViewport) {
    return new Rectangle(
        inViewport.x + origin.x, inViewport.y + origin.y, inViewport.width, inViewport.height);
  }
}
