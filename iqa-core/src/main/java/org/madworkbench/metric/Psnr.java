package org.madworkbench.metric;

/** Peak signal-to-noise ratio over red, green and blue together, with a peak of 255. */
final class Psnr extends Metric {
  Psnr() {
    super(new Facts("psnr", "PSNR", "dB", Direction.HIGHER_IS_BETTER, 2, 1));
  }

  @Override
  public double perfect() {
    return Double.POSITIVE_INFINITY;
  }

  @Override
  public Cost cost(int width, int height) {
    return Cost.perPixel(width, height, 2, 0, 0);
  }

  @Override
  public double measure(ImagePair pair) {
    double squares =
        Strips.total(pair.workers(), pair.height(), (top, bottom) -> squares(pair, top, bottom))[0];
    return 10 * Math.log10(255.0 * 255 * 3 * pair.width() * pair.height() / squares);
  }

  private static double[] squares(ImagePair pair, int top, int bottom) {
    RgbRow reference = new RgbRow(pair.width());
    RgbRow distorted = new RgbRow(pair.width());
    double[] columns = new double[pair.width()];
    for (int y = top; y < bottom; y++) {
      reference.read(pair.reference(), y);
      distorted.read(pair.distorted(), y);
      addSquares(reference.red(), distorted.red(), columns);
      addSquares(reference.green(), distorted.green(), columns);
      addSquares(reference.blue(), distorted.blue(), columns);
    }
    double sum = 0;
    for (double column : columns) {
      sum += column;
    }
    return new double[] {sum};
  }

  /** A sum per column can be vectorised; a single running sum cannot. */
  private static void addSquares(double[] reference, double[] distorted, double[] columns) {
    for (int x = 0; x < columns.length; x++) {
      double error = reference[x] - distorted[x];
      columns[x] += error * error;
    }
  }
}
