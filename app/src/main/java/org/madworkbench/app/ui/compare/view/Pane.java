package org.madworkbench.app.ui.compare.view;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.List;

/**
 * Where one layer goes in the frame, in screen pixels.
 *
 * @param originX where its viewport starts
 * @param bounds the part of the frame that shows it
 */
record Pane(Layer layer, int originX, Rectangle bounds) {
  private static final int GAP = 4;

  /** The size of each viewport. */
  static Dimension size(Layout layout, Dimension frame) {
    int width = layout == Layout.SIDE_BY_SIDE ? (frame.width - GAP) / 2 : frame.width;
    return new Dimension(Math.max(1, width), frame.height);
  }

  static List<Pane> sideBySide(Layer left, Layer right, Dimension frame) {
    int width = size(Layout.SIDE_BY_SIDE, frame).width;
    int rightX = frame.width - width;
    return List.of(
        new Pane(left, 0, new Rectangle(width, frame.height)),
        new Pane(right, rightX, new Rectangle(rightX, 0, width, frame.height)));
  }

  static List<Pane> wiped(Layer left, Layer right, Dimension frame, int wipeX) {
    return List.of(
        new Pane(left, 0, new Rectangle(wipeX, frame.height)),
        new Pane(right, 0, new Rectangle(wipeX, 0, frame.width - wipeX, frame.height)));
  }

  static List<Pane> alone(Layer layer, Dimension frame) {
    return List.of(new Pane(layer, 0, new Rectangle(frame)));
  }

  /** The visible part, measured in the viewport. */
  Rectangle clip() {
    return new Rectangle(bounds.x - originX, 0, bounds.width, bounds.height);
  }
}
