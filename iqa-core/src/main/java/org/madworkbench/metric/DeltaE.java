package org.madworkbench.metric;

/** The mean over all pixels of the CIEDE2000 colour difference. */
final class DeltaE extends Metric {
  DeltaE() {
    super(new Facts("delta_e", "CIEDE2000", "", Direction.LOWER_IS_BETTER, 2, 1));
  }

  @Override
  public Cost cost(int width, int height) {
    return Cost.perPixel(width, height, 95, 0, 0);
  }

  @Override
  public double measure(ImagePair pair) {
    double total =
        Strips.total(pair.workers(), pair.height(), (top, bottom) -> sum(pair, top, bottom))[0];
    return total / pair.width() / pair.height();
  }

  private static double[] sum(ImagePair pair, int top, int bottom) {
    RgbRow reference = new RgbRow(pair.width());
    RgbRow distorted = new RgbRow(pair.width());
    double total = 0;
    for (int y = top; y < bottom; y++) {
      reference.read(pair.reference(), y);
      distorted.read(pair.distorted(), y);
      for (int x = 0; x < pair.width(); x++) {
        total += reference.difference(distorted, x);
      }
    }
    return new double[] {total};
  }
}
