package org.madworkbench.app.ui.compare.model;

import org.madworkbench.app.ui.compare.view.Layout;
import org.madworkbench.app.ui.kit.Model;
import org.madworkbench.app.ui.kit.Settings;

/**
 * How the user chose to look at the images. Gain, exposure and hidden panels are not remembered.
 */
public final class ViewOptions extends Model {
  /** The gain is 2 to the power of a whole number of stops in this range. */
  public static final int LEAST_STOPS = -2;

  public static final int MOST_STOPS = 5;

  /** Six stops show level 32 as nearly white. */
  public static final int MOST_EXPOSURE = 6;

  private static final String MINIMAP = "compare.minimap";
  private static final String LAYOUT = "compare.layout";
  private static final String MAP = "compare.map";
  private static final String OVERLAY = "compare.overlay";

  private final Settings settings;
  private MapKind map;
  private int stops;
  private int exposure;
  private boolean panelsHidden;

  public ViewOptions(Settings settings) {
    this.settings = settings;
    map = settings.parse(MAP, MapKind::named).orElse(MapKind.NONE);
  }

  public Layout layout() {
    return settings.get(LAYOUT, Layout.SIDE_BY_SIDE);
  }

  public void setLayout(Layout layout) {
    settings.put(LAYOUT, layout);
    changed();
  }

  public MapKind map() {
    return map;
  }

  public void setMap(MapKind kind) {
    map = kind;
    // Subbands are computed on demand, and a new window has demanded nothing.
    settings.put(MAP, (kind.equals(MapKind.SUBBANDS) ? MapKind.NONE : kind).name());
    changed();
  }

  /** Whether the map lies over the picture. A subband is a picture of its own, and never does. */
  public boolean overlay() {
    return !map.equals(MapKind.SUBBANDS) && settings.get(OVERLAY, true);
  }

  public void setOverlay(boolean overlay) {
    settings.put(OVERLAY, overlay);
    changed();
  }

  public boolean minimap() {
    return settings.get(MINIMAP, true);
  }

  public void setMinimap(boolean wanted) {
    settings.put(MINIMAP, wanted);
    changed();
  }

  public boolean panelsHidden() {
    return panelsHidden;
  }

  public void setPanelsHidden(boolean hidden) {
    panelsHidden = hidden;
    changed();
  }

  /** How many times the pictures' light is doubled on the screen. No score changes with it. */
  public int exposure() {
    return exposure;
  }

  public void setExposure(int wanted) {
    exposure = Math.max(0, Math.min(MOST_EXPOSURE, wanted));
    changed();
  }

  public int stops() {
    return stops;
  }

  public void setStops(int wanted) {
    stops = Math.max(LEAST_STOPS, Math.min(MOST_STOPS, wanted));
    changed();
  }

  /** What a map's values are multiplied by before they are coloured. */
  public float gain() {
    return Math.scalb(1f, stops);
  }
}
