package org.madworkbench.mad;

import java.util.stream.IntStream;
import org.madworkbench.image.Luma;

/** Pixel values as the eye sees them on a display, which is what the detection stage filters. */
final class Lightness {
  private static final double[] OF_BYTE =
      IntStream.range(0, 256).mapToDouble(Lightness::of).toArray();

  private Lightness() {}

  /** Writes row {@code y} to every second element of {@code row}, from {@code offset} on. */
  static void readRow(Luma image, int y, double[] row, int offset) {
    for (int x = 0; x < image.width(); x++) {
      double pixel = image.at(x, y);
      int whole = (int) pixel;
      row[2 * x + offset] = whole == pixel ? OF_BYTE[whole] : of(pixel);
    }
  }

  private static double of(double pixel) {
    return 0.02874 * Math.pow(pixel, 2.2 / 3);
  }
}
