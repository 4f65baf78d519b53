package org.madworkbench.butteraugli;

import org.madworkbench.tile.Blur;

/** Butteraugli's Gaussians, and the margin that each stage needs for the stages after it. */
public final class Blurs {
  public static final Blur ADAPTATION = gaussian(Blur.Edge.MIRROR, 1.2);
  public static final Blur LOW = gaussian(Blur.Edge.RENORMALISE, 7.15593339443);
  public static final Blur MIDDLE = gaussian(Blur.Edge.RENORMALISE, 3.22489901262);
  public static final Blur HIGH = gaussian(Blur.Edge.RENORMALISE, 1.56416327805);
  public static final Blur ACTIVITY = gaussian(Blur.Edge.RENORMALISE, 2.7);

  /** How far away the mask looks for a quieter place. */
  public static final int MASK_REACH = 3;

  /** The margin of the high and top bands. It covers the reach of {@link LineErrors} too. */
  public static final int BAND_MARGIN = MASK_REACH + ACTIVITY.radius();

  /** The margin of what the middle band leaves of a channel. */
  public static final int ABOVE_MIDDLE_MARGIN = BAND_MARGIN + HIGH.radius();

  /** The margin of what the low band leaves of a channel. */
  public static final int ABOVE_LOW_MARGIN = ABOVE_MIDDLE_MARGIN + MIDDLE.radius();

  public static final int CHANNEL_MARGIN = ABOVE_LOW_MARGIN + LOW.radius();

  /** No pixel further away than this changes a distance. */
  public static final int TILE_MARGIN = CHANNEL_MARGIN + ADAPTATION.radius();

  private Blurs() {}

  private static Blur gaussian(Blur.Edge edge, double deviation) {
    return Blur.gaussian(edge, deviation, (int) (2.25 * deviation));
  }
}
