package org.madworkbench.app.ui.compare.view;

import java.awt.Dimension;
import java.awt.Rectangle;

/**
 * Where one picture lies in a pane.
 *
 * @param zoom screen pixels for each of the picture's own
 */
record Projection(Dimension picture, double zoom, int left, int top) {
  Rectangle area() {
    return new Rectangle(
        left,
        top,
        (int) Math.max(1, Math.round(picture.width * zoom)),
        (int) Math.max(1, Math.round(picture.height * zoom)));
  }
}
