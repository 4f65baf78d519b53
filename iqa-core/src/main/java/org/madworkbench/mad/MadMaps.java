package org.madworkbench.mad;

import org.madworkbench.image.FloatMap;

/** Where each stage found distortion, one value per pixel, placed as the authors place them. */
public record MadMaps(FloatMap detection, FloatMap appearance) {
  /**
   * A block's value is stored at its top-left corner. Draw the appearance map this many pixels
   * further right and down to put it over the damage.
   */
  public static final int APPEARANCE_OFFSET = 6;
}
