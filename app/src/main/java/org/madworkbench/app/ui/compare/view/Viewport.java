package org.madworkbench.app.ui.compare.view;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/**
 * Which part of the image a pane shows. All panes share one, which is what locks them together.
 * Panes are measured in the screen's own pixels, so a zoom of 1 is one for one at any screen scale.
 *
 * @param zoom screen pixels per image pixel
 * @param centreX the image position at the middle of the pane
 */
record Viewport(Dimension image, Dimension pane, double zoom, double centreX, double centreY) {
  private static final double MAX_ZOOM = 64;

  /** From 1 up these are whole numbers, so that all pixels have the same size. */
  private static final double[] STEPS = {
    1 / 64.0, 1 / 32.0, 1 / 16.0, 1 / 12.0, 1 / 8.0, 1 / 6.0, 1 / 4.0, 1 / 3.0, 1 / 2.0, 2 / 3.0, 1,
    2, 3, 4, 6, 8, 12, 16, 24, 32, 48, MAX_ZOOM
  };

  /** Keeps the zoom in range and the image in the pane. */
  Viewport {
    zoom = Math.max(Math.min(1, fitZoom(image, pane)), Math.min(MAX_ZOOM, zoom));
    centreX = keepInside(centreX, pane.width / zoom / 2, image.width);
    centreY = keepInside(centreY, pane.height / zoom / 2, image.height);
  }

  static Viewport fitting(Dimension image, Dimension pane) {
    return new Viewport(image, pane, fitZoom(image, pane), 0, 0);
  }

  Viewport withPane(Dimension newPane) {
    return new Viewport(image, newPane, zoom, centreX, centreY);
  }

  /** The image moved by this many screen pixels. */
  Viewport dragged(double right, double down) {
    return new Viewport(image, pane, zoom, centreX - right / zoom, centreY - down / zoom);
  }

  /** Another zoom, with the same image position under {@code anchor}. */
  Viewport zoomed(double wanted, Point2D anchor) {
    double next = new Viewport(image, pane, wanted, centreX, centreY).zoom;
    double shift = 1 / zoom - 1 / next;
    return new Viewport(
        image,
        pane,
        next,
        centreX + (anchor.getX() - pane.width / 2.0) * shift,
        centreY + (anchor.getY() - pane.height / 2.0) * shift);
  }

  /** The next round zoom above or below this one. */
  double step(boolean in) {
    for (int i = 0; i < STEPS.length; i++) {
      double step = STEPS[in ? i : STEPS.length - 1 - i];
      if (in ? step > zoom * 1.01 : step < zoom / 1.01) {
        return step;
      }
    }
    return zoom;
  }

  /** A close look at {@code region} and its surroundings. */
  Viewport showing(Rectangle region) {
    double close = Math.max(1, Math.floor(fitZoom(region.getSize(), pane) / 2));
    return new Viewport(image, pane, close, region.getCenterX(), region.getCenterY());
  }

  /** Where the image's left edge lies in the pane: on a whole pixel, which keeps it crisp. */
  int left() {
    return (int) Math.round(pane.width / 2.0 - centreX * zoom);
  }

  int top() {
    return (int) Math.round(pane.height / 2.0 - centreY * zoom);
  }

  /** A picture of another size is fitted into the image, from its top left corner. */
  Projection project(Dimension picture) {
    return new Projection(picture, zoom * fitZoom(picture, image), left(), top());
  }

  /** The same view of the same scene, counted in the pixels of a larger or smaller image of it. */
  Viewport rescaled(Dimension newImage) {
    double factor = newImage.getWidth() / image.width;
    return new Viewport(newImage, pane, zoom / factor, centreX * factor, centreY * factor);
  }

  /** The pixels of which anything is seen. */
  Rectangle visible() {
    if (showsAll()) {
      return new Rectangle(image);
    }
    Point2D corner = toImage(new Point());
    return new Rectangle2D.Double(
            corner.getX(), corner.getY(), pane.width / zoom, pane.height / zoom)
        .getBounds()
        .intersection(new Rectangle(image));
  }

  boolean showsAll() {
    return zoom <= fitZoom(image, pane);
  }

  Point2D toImage(Point2D inPane) {
    return new Point2D.Double((inPane.getX() - left()) / zoom, (inPane.getY() - top()) / zoom);
  }

  Rectangle toPane(Rectangle inImage) {
    return new Rectangle(
        left() + (int) Math.round(inImage.x * zoom),
        top() + (int) Math.round(inImage.y * zoom),
        (int) Math.max(1, Math.round(inImage.width * zoom)),
        (int) Math.max(1, Math.round(inImage.height * zoom)));
  }

  static double fitZoom(Dimension image, Dimension pane) {
    return Math.min(pane.getWidth() / image.width, pane.getHeight() / image.height);
  }

  private static double keepInside(double centre, double halfPane, int length) {
    return 2 * halfPane >= length
        ? length / 2.0
        : Math.max(halfPane, Math.min(length - halfPane, centre));
  }
}
