package org.madworkbench.mad;

import org.madworkbench.parallel.Workers;

/**
 * The frequency responses of both stages for one image size.
 *
 * <p>All are mirror images about both axes, so each is stored for one quadrant only, as {@code
 * [|x|][|y|]}. A log-Gabor filter is a radial plane times an angular one, and mirroring turns an
 * orientation into another of eight directions.
 */
public final class FilterBank {
  /** Angular planes: the four orientations and their opposites. */
  public static final int DIRECTIONS = 2 * Subband.ORIENTATIONS;

  private static final double RADIAL_SPREAD = 2 * Math.log(0.55) * Math.log(0.55);
  private static final double ANGULAR_SPREAD = 2 * (Math.PI / 6) * (Math.PI / 6);
  private static final double LOG_3 = Math.log(3);

  private final int width;
  private final int height;
  private final double[][][] radial;
  private final double[][][] angular;
  private final double[][] sensitivity;

  public FilterBank(CellGrid grid, Workers workers) {
    width = grid.width();
    height = grid.height();
    radial = new double[Subband.SCALES][width / 2 + 1][height / 2 + 1];
    angular = new double[DIRECTIONS][width / 2 + 1][height / 2 + 1];
    sensitivity = new double[width / 2 + 1][height / 2 + 1];
    workers.forEach(
        width / 2 + 1,
        column -> {
          for (int row = 0; row <= height / 2; row++) {
            planLogGabor(column, row);
            planSensitivity(column, row);
          }
        });
  }

  /** One column of a scale's radial quadrant. Callers must not change it. */
  public double[] radial(int scale, int column) {
    return radial[scale][column];
  }

  /** One column of a direction's angular quadrant. Callers must not change it. */
  public double[] angular(int direction, int column) {
    return angular[direction][column];
  }

  /** The quadrant's column of a subband's radial gains at bin {@code kx}. */
  public double[] radial(Subband subband, int kx) {
    return radial[subband.scale()][quadrantColumn(kx)];
  }

  /** The same of its angular gains, for the bins {@code ky} from height / 2 on, or those before. */
  public double[] angular(Subband subband, int kx, boolean negativeY) {
    int mirrored = kx >= width / 2 ? 4 - subband.orientation() : subband.orientation();
    return angular[(negativeY ? mirrored : -mirrored) & (DIRECTIONS - 1)][quadrantColumn(kx)];
  }

  private int quadrantColumn(int kx) {
    return kx >= width / 2 ? (width & ~1) - kx : kx;
  }

  /**
   * The contrast sensitivity at a DFT bin, averaged with that at the opposite bin. That keeps a
   * real image real, so two can share a transform.
   */
  public double sensitivity(int kx, int ky) {
    return 0.5
        * (oneSidedSensitivity(kx, ky)
            + oneSidedSensitivity(kx == 0 ? 0 : width - kx, ky == 0 ? 0 : height - ky));
  }

  /** The root mean square of a scale's filters: the share of white noise that each passes. */
  public double noiseGain(int scale) {
    double sum = 0;
    for (double[] column : radial[scale]) {
      for (double gain : column) {
        sum += gain * gain;
      }
    }
    double angularShare = Math.sqrt(Math.PI * ANGULAR_SPREAD / 2) / (2 * Math.PI);
    return Math.sqrt(angularShare * sum / (width / 2 + 1) / (height / 2 + 1));
  }

  /**
   * Writes column {@code kx} of a real image's spectrum, times a log-Gabor filter, to {@code
   * filtered}.
   *
   * @param halfSpectrum columns 0 to width / 2, whose conjugate mirror images are the rest
   */
  void applyLogGabor(Subband subband, int kx, double[][] halfSpectrum, double[] filtered) {
    double[] gain = radial(subband, kx);
    double[] below = angular(subband, kx, false);
    double[] above = angular(subband, kx, true);
    boolean stored = kx < halfSpectrum.length;
    double[] values = halfSpectrum[stored ? kx : width - kx];
    int sign = stored ? 1 : -1;
    int origin = stored ? 0 : 2 * height;
    filtered[0] = values[0] * gain[0] * below[0];
    filtered[1] = values[1] * gain[0] * below[0] * sign;
    for (int ky = 1; ky < height / 2; ky++) {
      double filter = gain[ky] * below[ky];
      filtered[2 * ky] = values[origin + 2 * sign * ky] * filter;
      filtered[2 * ky + 1] = values[origin + 2 * sign * ky + 1] * filter * sign;
    }
    int mirror = height & ~1;
    for (int ky = height / 2; ky < height; ky++) {
      double filter = gain[mirror - ky] * above[mirror - ky];
      filtered[2 * ky] = values[origin + 2 * sign * ky] * filter;
      filtered[2 * ky + 1] = values[origin + 2 * sign * ky + 1] * filter * sign;
    }
  }

  /** Multiplies column {@code kx} of a spectrum by the contrast sensitivity. */
  void applySensitivity(int kx, double[] spectrum) {
    for (int ky = 0; ky < height; ky++) {
      double gain = sensitivity(kx, ky);
      spectrum[2 * ky] *= gain;
      spectrum[2 * ky + 1] *= gain;
    }
  }

  private double oneSidedSensitivity(int kx, int ky) {
    return sensitivity[sensitivityIndex(kx, width)][sensitivityIndex(ky, height)];
  }

  private static int sensitivityIndex(int bin, int side) {
    return bin < (side + 1) / 2 ? bin : ((side - 1) & ~1) + 1 - bin;
  }

  /** The authors' log-Gabor grid is off by half a bin on odd sides. */
  private void planLogGabor(int column, int row) {
    double x = (2.0 * column + width % 2) / width;
    double y = (2.0 * row + height % 2) / height;
    double logRadius = Math.log(Math.sqrt(x * x + y * y) / 2);
    for (int scale = 0; scale < Subband.SCALES; scale++) {
      double distance = logRadius + (scale + 1) * LOG_3;
      radial[scale][column][row] = Math.exp(-distance * distance / RADIAL_SPREAD);
    }
    double angle = Math.atan2(y, x);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      double apart = Math.abs(angle - direction * Math.PI / 4);
      double wrapped = apart > Math.PI ? 2 * Math.PI - apart : apart;
      angular[direction][column][row] = Math.exp(-wrapped * wrapped / ANGULAR_SPREAD);
    }
  }

  /** Their sensitivity grid is off by half a bin on even sides, and scales both axes by width. */
  private void planSensitivity(int column, int row) {
    double u = column + (width % 2 == 0 ? 0.5 : 0);
    double v = row + (height % 2 == 0 ? 0.5 : 0);
    double square = u * u + v * v;
    double cosineOfFourAngles = square == 0 ? 1 : 1 - 8 * (u * u / square) * (v * v / square);
    double frequency = Math.sqrt(square) * 64 / width / (0.15 * cosineOfFourAngles + 0.85);
    double scaled = 0.114 * frequency;
    sensitivity[column][row] =
        frequency < 7.8909 ? 0.9809 : 2.6 * (0.0192 + scaled) * Math.exp(-Math.pow(scaled, 1.1));
  }
}
