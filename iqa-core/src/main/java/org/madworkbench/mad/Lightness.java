package org.madworkbench.mad;

import java.util.stream.IntStream;
import org.madworkbench.image.Luma;

/** Pixel values as the eye sees them on a display, which is what the detection stage filters. */
public final class Lightness {
  private static final double[] OF_BYTE =
      IntStream.range(0, 256).mapToDouble(Lightness::of).toArray();

  private Lightness() {}

  public static double at(Luma image, int x, int y) {
    double pixel = image.at(x, y);
    int whole = (int) pixel;
    return whole == pixel ? OF_BYTE[whole] : of(pixel);
  }

  private static double of(double pixel) {
    return 0.02874 * Math.pow(pixel, 2.2 / 3);
  }
}
