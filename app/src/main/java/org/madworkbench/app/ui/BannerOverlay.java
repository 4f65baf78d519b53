package org.madworkbench.app.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Rectangle;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import org.madworkbench.app.ui.kit.Banner;

/**
 * The tabs, with the window's banner in the free space beside their titles. It lies over them and
 * takes no room, so a message never moves the pictures that the user is looking at.
 */
final class BannerOverlay extends JPanel {
  private static final long serialVersionUID = 1L;

  private final JTabbedPane tabs;
  private final Banner banner;

  BannerOverlay(JTabbedPane tabs, Banner banner) {
    super(null);
    this.tabs = tabs;
    this.banner = banner;
    add(banner);
    add(tabs);
  }

  /** Tells Swing that the children overlap. */
  @Override
  public boolean isOptimizedDrawingEnabled() {
    return false;
  }

  @Override
  public void doLayout() {
    tabs.setSize(getSize());
    tabs.doLayout();
    Rectangle lastTitle = tabs.getBoundsAt(tabs.getTabCount() - 1);
    int gap = UIScale.scale(3);
    int left = lastTitle.x + lastTitle.width + 4 * gap;
    int width = Math.max(0, getWidth() - left - 2 * gap);
    banner.setBounds(
        left, gap, width, Math.max(lastTitle.height - 2 * gap, banner.heightAt(width)));
  }
}
