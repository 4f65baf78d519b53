package org.madworkbench.image;

/** The tone curve of sRGB (IEC 61966-2-1), continued beyond 0..1 by its two pieces. */
public final class Srgb {
  private Srgb() {}

  /** From a stored value, where 1 is white, to linear light. */
  public static double toLinear(double encoded) {
    return encoded > 0.04045 ? Math.pow((encoded + 0.055) / 1.055, 2.4) : encoded / 12.92;
  }

  /** The inverse of {@link #toLinear}. */
  public static double fromLinear(double linear) {
    return linear < 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
  }
}
