package org.madworkbench.app.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import javax.swing.JComponent;
import javax.swing.JSplitPane;
import javax.swing.UIManager;

/**
 * Something large above a drawer. The drawer's height is remembered, and only the user changes it:
 * a window that is too low for it gives it back on growing.
 */
public final class DrawerSplit extends JSplitPane {
  private static final long serialVersionUID = 1L;

  private int wantedPoints;
  private boolean layingOut;

  /**
   * The height is kept in the settings under {@code key}. Both parts should have a minimum size.
   */
  public DrawerSplit(
      JComponent above, JComponent drawer, Settings settings, String key, int usualPoints) {
    super(VERTICAL_SPLIT, true, above, drawer);
    setResizeWeight(1);
    wantedPoints = settings.get(key, usualPoints);
    addPropertyChangeListener(
        DIVIDER_LOCATION_PROPERTY,
        event -> {
          if (!layingOut && isShowing() && drawer.isVisible()) {
            wantedPoints = UIScale.unscale(getHeight() - getDividerLocation() - getDividerSize());
            settings.put(key, wantedPoints);
          }
        });
  }

  public void setDrawerVisible(boolean visible) {
    if (visible != getBottomComponent().isVisible()) {
      getBottomComponent().setVisible(visible);
      setDividerSize(visible ? UIManager.getInt("SplitPane.dividerSize") : 0);
      revalidate();
    }
  }

  @Override
  public void doLayout() {
    layingOut = true;
    try {
      int location = getBottomComponent().isVisible() ? wantedLocation() : getHeight();
      if (location != getDividerLocation()) {
        setDividerLocation(location);
      }
      super.doLayout();
    } finally {
      layingOut = false;
    }
  }

  private int wantedLocation() {
    int drawer =
        Math.max(getBottomComponent().getMinimumSize().height, UIScale.scale(wantedPoints));
    int room = Math.max(0, getHeight() - getDividerSize());
    return Math.min(room, Math.max(getTopComponent().getMinimumSize().height, room - drawer));
  }
}
