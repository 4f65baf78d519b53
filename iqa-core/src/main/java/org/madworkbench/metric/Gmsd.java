package org.madworkbench.metric;

import java.util.Arrays;

/** Gradient magnitude similarity deviation of the luma (Xue, Zhang, Mou and Bovik, 2014). */
final class Gmsd extends Metric {
  /** Keeps the similarity steady where both gradients are weak. */
  private static final double STABILISER = 170;

  /** Leaves the two samples each way that a gradient and a deviation need, after halving. */
  private static final int MINIMUM_SIDE = 3;

  Gmsd() {
    super(new Facts("gmsd", "GMSD", "", Direction.LOWER_IS_BETTER, 4, MINIMUM_SIDE));
  }

  @Override
  public Cost cost(int width, int height) {
    return Cost.perPixel(width, height, 3, 2, 0);
  }

  @Override
  public double measure(ImagePair pair) {
    LumaPlane[] planes = {
      LumaPlane.of(pair.reference().luma()), LumaPlane.of(pair.distorted().luma())
    };
    pair.workers().forEach(2, i -> planes[i] = planes[i].halved(LumaPlane.Edge.ZERO));
    double[] sums =
        Strips.total(
            pair.workers(),
            planes[0].height,
            (top, bottom) -> lossAndSquare(planes[0], planes[1], top, bottom));
    double count = (double) planes[0].width * planes[0].height;
    return Math.sqrt(Math.max(0, sums[1] - sums[0] * sums[0] / count) / (count - 1));
  }

  /** Sums 1 - similarity, which has the same deviation and, being near 0, cancels far less. */
  private static double[] lossAndSquare(
      LumaPlane reference, LumaPlane distorted, int top, int bottom) {
    Gradients first = new Gradients(reference, top);
    Gradients second = new Gradients(distorted, top);
    double[] sums = new double[2];
    for (int y = top; y < bottom; y++) {
      addLosses(first.nextRow(), second.nextRow(), sums);
    }
    return sums;
  }

  private static void addLosses(double[] first, double[] second, double[] sums) {
    double total = 0;
    double squares = 0;
    for (int x = 0; x < first.length; x++) {
      double energy = first[x] + second[x];
      double loss = (energy - 2 * Math.sqrt(first[x] * second[x])) / (energy + STABILISER);
      total += loss;
      squares += loss * loss;
    }
    sums[0] += total;
    sums[1] += squares;
  }

  /** Squared Prewitt gradient magnitudes, row by row, with zeros around the plane. */
  private static final class Gradients {
    private final LumaPlane plane;
    private final double[] squared;
    private float[] above;
    private float[] middle;
    private float[] below;
    private int nextToRead;

    Gradients(LumaPlane plane, int firstRow) {
      this.plane = plane;
      squared = new double[plane.width];
      above = new float[plane.width + 1];
      middle = new float[plane.width + 1];
      below = new float[plane.width + 1];
      nextToRead = firstRow - 1;
      advance();
      advance();
    }

    double[] nextRow() {
      advance();
      double leftSum = 0;
      double leftRise = 0;
      double sum = (double) above[0] + middle[0] + below[0];
      double rise = above[0] - below[0];
      for (int x = 0; x < squared.length; x++) {
        double rightSum = (double) above[x + 1] + middle[x + 1] + below[x + 1];
        double rightRise = above[x + 1] - below[x + 1];
        double horizontal = leftSum - rightSum;
        double vertical = leftRise + rise + rightRise;
        squared[x] = (horizontal * horizontal + vertical * vertical) * (1.0 / 9);
        leftSum = sum;
        sum = rightSum;
        leftRise = rise;
        rise = rightRise;
      }
      return squared;
    }

    private void advance() {
      float[] oldest = above;
      above = middle;
      middle = below;
      below = oldest;
      if (nextToRead < 0 || nextToRead >= plane.height) {
        Arrays.fill(below, 0);
      } else {
        plane.read(nextToRead, 0, plane.width, below);
      }
      nextToRead++;
    }
  }
}
