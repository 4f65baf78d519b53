package org.madworkbench.metric;

/** Structural similarity of the luma at full size (Wang, Bovik, Sheikh and Simoncelli, 2004). */
final class Ssim extends Metric {
  Ssim() {
    super(new Facts("ssim", "SSIM", "", Direction.HIGHER_IS_BETTER, 4, GaussianWindow.SIDE));
  }

  @Override
  public double measure(ImagePair pair) {
    Plane reference = Plane.of(pair.reference().luma());
    Plane distorted = Plane.of(pair.distorted().luma());
    return Similarity.of(reference, distorted, pair.workers()).ssim();
  }
}
