package org.madworkbench.maps;

import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.stream.IntStream;
import org.madworkbench.image.Srgb;

/**
 * The colours of every map: black through violet and orange to pale yellow.
 *
 * <p>CIE lightness rises evenly, so equal steps in a value look equal, and their order survives
 * colour blindness and printing in gray.
 */
public final class ColorMap {
  /** How many distinct colours there are. */
  public static final int LEVELS = 256;

  private static final double DARKEST = 1;
  private static final double LIGHTEST = 97;

  /** CIELAB (a*, b*) at evenly spaced points along the map, just inside the sRGB gamut. */
  private static final double[][] TINTS = {
    {1, -3}, {22, -32}, {40, -38}, {50, -18}, {57, 10}, {48, 44}, {24, 66}, {1, 72}, {-11, 42}
  };

  private static final int[] COLORS = IntStream.range(0, LEVELS).map(ColorMap::compute).toArray();

  private ColorMap() {}

  /** The opaque ARGB colour of a level from 0 to {@code LEVELS - 1}. */
  public static int argb(int level) {
    return COLORS[level];
  }

  /** The palette of an image that holds one level per pixel. */
  public static IndexColorModel palette() {
    return new IndexColorModel(8, LEVELS, COLORS, 0, false, -1, DataBuffer.TYPE_BYTE);
  }

  private static int compute(int level) {
    double fraction = level / (LEVELS - 1.0);
    double position = fraction * (TINTS.length - 1);
    int knot = Math.min((int) position, TINTS.length - 2);
    return fromLab(
        between(DARKEST, LIGHTEST, fraction),
        between(TINTS[knot][0], TINTS[knot + 1][0], position - knot),
        between(TINTS[knot][1], TINTS[knot + 1][1], position - knot));
  }

  private static double between(double from, double to, double fraction) {
    return from + (to - from) * fraction;
  }

  private static int fromLab(double lightness, double a, double b) {
    double root = (lightness + 16) / 116;
    double x = 0.95047 * cube(root + a / 500);
    double y = cube(root);
    double z = 1.08883 * cube(root - b / 200);
    return 0xff000000
        | encode(3.2406 * x - 1.5372 * y - 0.4986 * z) << 16
        | encode(-0.9689 * x + 1.8758 * y + 0.0415 * z) << 8
        | encode(0.0557 * x - 0.2040 * y + 1.0570 * z);
  }

  /** CIELAB's cube, which is a straight line near black. */
  private static double cube(double root) {
    return root > 6.0 / 29 ? root * root * root : (root - 4.0 / 29) * 108 / 841;
  }

  private static int encode(double linear) {
    return (int) Math.round(255 * Math.max(0, Math.min(1, Srgb.fromLinear(linear))));
  }
}
