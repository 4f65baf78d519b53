package org.madworkbench.metric;

/** Structural similarity of the luma at full size (Wang, Bovik, Sheikh and Simoncelli, 2004). */
final class Ssim extends Metric {
  Ssim() {
    super(new Facts("ssim", "SSIM", "", Direction.HIGHER_IS_BETTER, 4, GaussianWindow.SIDE));
  }

  @Override
  public Cost cost(int width, int height) {
    return Cost.perPixel(width, height, 5, 0, 0);
  }

  @Override
  public double measure(ImagePair pair) {
    LumaPlane reference = LumaPlane.of(pair.reference().luma());
    LumaPlane distorted = LumaPlane.of(pair.distorted().luma());
    return Similarity.of(reference, distorted, pair.workers()).ssim();
  }
}
