package org.madworkbench.app.ui.compare.view;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Cursor;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.Optional;
import javax.swing.KeyStroke;
import org.madworkbench.app.ui.kit.Actions;

/** Turns the mouse and the arrow keys into pan, zoom and wipe. */
final class CanvasInput extends MouseAdapter {
  private static final int WIPE_GRIP = 14;
  private static final int KEY_STEP = 60;

  private final ImageCanvas canvas;
  private Point last = new Point();
  private Grip grip = Grip.PICTURE;

  /** What a drag moves. */
  private enum Grip {
    PICTURE(Cursor.CROSSHAIR_CURSOR),
    WIPE(Cursor.E_RESIZE_CURSOR),
    MINIMAP(Cursor.HAND_CURSOR);

    final int cursor;

    Grip(int cursor) {
      this.cursor = cursor;
    }
  }

  private CanvasInput(ImageCanvas canvas) {
    this.canvas = canvas;
  }

  static void install(ImageCanvas canvas) {
    CanvasInput input = new CanvasInput(canvas);
    canvas.addMouseListener(input);
    canvas.addMouseMotionListener(input);
    canvas.addMouseWheelListener(input);
    input.panOn("LEFT", KEY_STEP, 0);
    input.panOn("RIGHT", -KEY_STEP, 0);
    input.panOn("UP", 0, KEY_STEP);
    input.panOn("DOWN", 0, -KEY_STEP);
  }

  @Override
  public void mousePressed(MouseEvent event) {
    canvas.requestFocusInWindow();
    last = event.getPoint();
    grip = gripAt(last);
    if (grip == Grip.MINIMAP) {
      canvas.followMinimap(last);
    }
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    switch (grip) {
      case WIPE -> canvas.moveWipe(canvas.fromWipe(event.getPoint()) / canvas.getWidth());
      case MINIMAP -> canvas.followMinimap(event.getPoint());
      case PICTURE -> pan(event.getX() - last.x, event.getY() - last.y);
    }
    last = event.getPoint();
    canvas.pointAt(Optional.of(last));
  }

  @Override
  public void mouseClicked(MouseEvent event) {
    if (grip == Grip.MINIMAP) {
      return;
    }
    if (event.getClickCount() == 1) {
      canvas.pick(event.getPoint());
    } else if (event.getClickCount() == 2) {
      Viewport now = canvas.viewport();
      double fitted = Viewport.fitting(now.image(), now.pane()).zoom();
      if (now.zoom() == fitted) {
        zoomAt(event, Math.max(1, Math.floor(3 * fitted)));
      } else {
        canvas.fit();
      }
    }
  }

  @Override
  public void mouseWheelMoved(MouseWheelEvent event) {
    double notches = event.getPreciseWheelRotation();
    // A wheel clicks through round zooms; a touchpad sends fractions and zooms smoothly.
    zoomAt(
        event,
        Math.abs(notches) == 1
            ? canvas.viewport().step(notches < 0)
            : canvas.zoom() * Math.pow(2, -notches / 2));
  }

  @Override
  public void mouseMoved(MouseEvent event) {
    canvas.setCursor(Cursor.getPredefinedCursor(gripAt(event.getPoint()).cursor));
    canvas.pointAt(Optional.of(event.getPoint()));
  }

  @Override
  public void mouseExited(MouseEvent event) {
    canvas.pointAt(Optional.empty());
  }

  private void zoomAt(MouseEvent event, double zoom) {
    canvas.look(canvas.viewport().zoomed(zoom, canvas.toViewport(event.getPoint())));
  }

  private Grip gripAt(Point position) {
    if (canvas.isOnMinimap(position)) {
      return Grip.MINIMAP;
    }
    return Math.abs(canvas.fromWipe(position)) <= UIScale.scale(WIPE_GRIP)
        ? Grip.WIPE
        : Grip.PICTURE;
  }

  private void pan(int right, int down) {
    Viewport before = canvas.viewport();
    Viewport after = before.dragged(right * canvas.screenScale(), down * canvas.screenScale());
    // A fitted image cannot move, and should go on following the window's size.
    if (!after.equals(before)) {
      canvas.look(after);
    }
  }

  private void panOn(String key, int right, int down) {
    canvas.getInputMap().put(KeyStroke.getKeyStroke(key), key);
    canvas.getActionMap().put(key, Actions.of(key, () -> pan(right, down)));
  }
}
