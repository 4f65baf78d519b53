package org.madworkbench.mad;

/**
 * The appearance stage's filters for one image size (Larson and Chandler 2010, section 3.2).
 *
 * <p>A filter is a radial plane times an angular one. Both are mirror images about the axes, where
 * mirroring turns an orientation into another of eight directions, so only one quadrant is ever
 * computed. Each engine keeps it in the layout that suits its own loops.
 */
public record LogGabor(CellGrid grid) {
  /** Angular planes: the four orientations and their opposites. */
  public static final int DIRECTIONS = 2 * Subband.ORIENTATIONS;

  private static final double RADIAL_SPREAD = 2 * Math.log(0.55) * Math.log(0.55);
  private static final double ANGULAR_SPREAD = 2 * (Math.PI / 6) * (Math.PI / 6);
  private static final double LOG_3 = Math.log(3);

  /** The quadrant's width. */
  public int columns() {
    return grid.width() / 2 + 1;
  }

  /** The quadrant's height. */
  public int rows() {
    return grid.height() / 2 + 1;
  }

  /** The quadrant's column for the DFT bin {@code kx}. */
  public int column(int kx) {
    return kx >= grid.width() / 2 ? (grid.width() & ~1) - kx : kx;
  }

  /**
   * A subband's angular plane at {@code kx}, for the bins ky from height / 2 on or those before.
   */
  public int direction(Subband subband, int kx, boolean negativeY) {
    int mirrored = kx >= grid.width() / 2 ? 4 - subband.orientation() : subband.orientation();
    return (negativeY ? mirrored : -mirrored) & (DIRECTIONS - 1);
  }

  /** Computes one column of the radial planes, as {@code [scale][row]}. */
  public double[][] radial(int column) {
    double[][] gains = new double[Subband.SCALES][rows()];
    double x = frequency(column, grid.width());
    for (int row = 0; row < rows(); row++) {
      double y = frequency(row, grid.height());
      double logRadius = Math.log(Math.sqrt(x * x + y * y) / 2);
      for (int scale = 0; scale < Subband.SCALES; scale++) {
        double distance = logRadius + (scale + 1) * LOG_3;
        gains[scale][row] = Math.exp(-distance * distance / RADIAL_SPREAD);
      }
    }
    return gains;
  }

  /** Computes one column of the angular planes, as {@code [direction][row]}. */
  public double[][] angular(int column) {
    double[][] gains = new double[DIRECTIONS][rows()];
    double x = frequency(column, grid.width());
    for (int row = 0; row < rows(); row++) {
      double angle = Math.atan2(frequency(row, grid.height()), x);
      for (int direction = 0; direction < DIRECTIONS; direction++) {
        double apart = Math.abs(angle - direction * Math.PI / 4);
        double wrapped = apart > Math.PI ? 2 * Math.PI - apart : apart;
        gains[direction][row] = Math.exp(-wrapped * wrapped / ANGULAR_SPREAD);
      }
    }
    return gains;
  }

  /**
   * The root mean square of a scale's filters, which is the share of white noise that each passes.
   *
   * @param sumOfSquares of the scale's radial gains, over the quadrant
   */
  public double noiseGain(double sumOfSquares) {
    double angularShare = Math.sqrt(Math.PI * ANGULAR_SPREAD / 2) / (2 * Math.PI);
    return Math.sqrt(angularShare * sumOfSquares / columns() / rows());
  }

  /** The authors' grid is off by half a bin on odd sides. */
  private static double frequency(int index, int side) {
    return (2.0 * index + side % 2) / side;
  }
}
