package org.madworkbench.metric;

/** Multi-scale SSIM of the luma, as a product over five scales (Wang, Simoncelli, Bovik, 2003). */
final class MsSsim extends Metric {
  private static final double[] EXPONENTS = {0.0448, 0.2856, 0.3001, 0.2363, 0.1333};

  /** The shortest side that still holds one window after four halvings that round up. */
  private static final int MINIMUM_SIDE = (GaussianWindow.SIDE - 1) * 16 + 1;

  MsSsim() {
    super(new Facts("ms_ssim", "MS-SSIM", "", Direction.HIGHER_IS_BETTER, 4, MINIMUM_SIDE));
  }

  @Override
  public Cost cost(int width, int height) {
    return Cost.perPixel(width, height, 8, 3, 0);
  }

  @Override
  public double measure(ImagePair pair) {
    LumaPlane[] planes = {
      LumaPlane.of(pair.reference().luma()), LumaPlane.of(pair.distorted().luma())
    };
    double product = 1;
    for (int scale = 0; scale < EXPONENTS.length; scale++) {
      if (scale > 0) {
        pair.workers().forEach(2, i -> planes[i] = planes[i].halved(LumaPlane.Edge.REPEAT));
      }
      Similarity similarity = Similarity.of(planes[0], planes[1], pair.workers());
      double term =
          scale == EXPONENTS.length - 1 ? similarity.ssim() : similarity.contrastStructure();
      // An inverted image has negative terms, which have no fractional power.
      product *= Math.pow(Math.max(term, 0), EXPONENTS[scale]);
    }
    return product;
  }
}
