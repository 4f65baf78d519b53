package org.madworkbench.app.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.Arrays;
import org.madworkbench.app.ui.kit.Settings;

/** Puts the window where it last was, if a screen is still there. */
final class Placement {
  private Placement() {}

  static void restore(Frame frame, Settings settings) {
    GraphicsEnvironment screens = GraphicsEnvironment.getLocalGraphicsEnvironment();
    Rectangle usable = screens.getMaximumWindowBounds();
    Dimension least = fitted(960, 600, usable);
    Dimension usual = fitted(1440, 900, usable);
    int width = Math.max(least.width, settings.get("window.width", usual.width));
    int height = Math.max(least.height, settings.get("window.height", usual.height));
    Rectangle centred =
        new Rectangle(
            usable.x + (usable.width - usual.width) / 2,
            usable.y + (usable.height - usual.height) / 2,
            usual.width,
            usual.height);
    Rectangle last =
        new Rectangle(
            settings.get("window.x", centred.x),
            settings.get("window.y", centred.y),
            width,
            height);
    Rectangle desktop =
        Arrays.stream(screens.getScreenDevices())
            .map(screen -> screen.getDefaultConfiguration().getBounds())
            .reduce(usable, Rectangle::union);
    boolean reachable =
        desktop.contains(last.getCenterX(), last.y)
            && width <= desktop.width
            && height <= desktop.height;
    frame.setMinimumSize(least);
    frame.setBounds(reachable ? last : centred);
    if (settings.get("window.maximized", false)) {
      frame.setExtendedState(Frame.MAXIMIZED_BOTH);
    }
  }

  static void remember(Frame frame, Settings settings) {
    boolean maximized = (frame.getExtendedState() & Frame.MAXIMIZED_BOTH) == Frame.MAXIMIZED_BOTH;
    settings.put("window.maximized", maximized);
    if (!maximized) {
      settings.put("window.x", frame.getX());
      settings.put("window.y", frame.getY());
      settings.put("window.width", frame.getWidth());
      settings.put("window.height", frame.getHeight());
    }
  }

  private static Dimension fitted(int width, int height, Rectangle screen) {
    return new Dimension(
        Math.min(UIScale.scale(width), screen.width),
        Math.min(UIScale.scale(height), screen.height));
  }
}
