package org.madworkbench.app.ui.compare.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import org.junit.jupiter.api.Test;

class ViewportTest {
  private final Viewport fitted =
      Viewport.fitting(new Dimension(4000, 2000), new Dimension(1000, 800));

  @Test
  void fitsAndCentres() {
    assertThat(fitted.toPane(new Rectangle(4000, 2000)))
        .isEqualTo(new Rectangle(0, 150, 1000, 500));
    assertThat(fitted.dragged(50, 50)).isEqualTo(fitted);
  }

  @Test
  void zoomsAboutThePointer() {
    Point pointer = new Point(700, 300);

    assertThat(fitted.zoomed(4, pointer).toImage(pointer)).isEqualTo(new Point(2800, 600));
  }

  @Test
  void stopsAtTheEdges() {
    Viewport close = fitted.zoomed(2, new Point(500, 400));

    assertThat(close.dragged(1e6, 1e6).toImage(new Point())).isEqualTo(new Point());
    assertThat(close.dragged(-1e6, -1e6).toImage(new Point(1000, 800)))
        .isEqualTo(new Point(4000, 2000));
    assertThat(close.zoomed(1e-9, new Point())).isEqualTo(fitted);
  }

  @Test
  void stepsThroughActualPixels() {
    assertThat(fitted.zoomed(0.8, new Point()).step(true)).isEqualTo(1);
    assertThat(fitted.zoomed(1.7, new Point()).step(false)).isEqualTo(1);
  }
}
