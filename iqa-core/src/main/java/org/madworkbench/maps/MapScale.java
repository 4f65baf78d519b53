package org.madworkbench.maps;

import java.util.Collection;
import java.util.List;
import org.madworkbench.image.FloatMap;

/**
 * The values at the two ends of the {@link ColorMap}. Values beyond an end take its colour. Maps
 * can be compared by eye only when they are drawn on the same scale.
 */
public record MapScale(float min, float max) {
  public MapScale {
    if (!Float.isFinite(min) || !Float.isFinite(max) || max < min) {
      throw new IllegalArgumentException("not a range: " + min + " to " + max);
    }
  }

  /** From 0 to {@code max}. */
  public static MapScale upTo(float max) {
    return new MapScale(0, max);
  }

  /** The narrowest scale that holds 0 and every finite value of the map. */
  public static MapScale covering(FloatMap map) {
    return covering(List.of(map));
  }

  /** The narrowest scale that holds 0 and every finite value of all the maps. */
  public static MapScale covering(Collection<FloatMap> maps) {
    float min = 0;
    float max = 0;
    for (FloatMap map : maps) {
      for (float value : map.values()) {
        if ((value < min || value > max) && Float.isFinite(value)) {
          min = Math.min(min, value);
          max = Math.max(max, value);
        }
      }
    }
    return new MapScale(min, max);
  }

  /** The nearest level of the {@link ColorMap}; 0 for NaN, and for the only value of a point. */
  public int level(float value) {
    int top = ColorMap.LEVELS - 1;
    int level = (int) ((value - min) * (top / (max - min)) + 0.5f);
    return Math.max(0, Math.min(top, level));
  }

  /** The opaque ARGB colour of a value. */
  public int argb(float value) {
    return ColorMap.argb(level(value));
  }
}
