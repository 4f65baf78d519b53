package org.madworkbench.mad;

import org.madworkbench.parallel.Workers;

/** Both stages' filters for one image size, for an engine that takes one column at a time. */
final class FilterBank {
  private final int width;
  private final int height;
  private final LogGabor logGabor;
  private final double[][][] radial;
  private final double[][][] angular;
  private final ContrastSensitivity sensitivity;

  FilterBank(CellGrid grid, Workers workers) {
    width = grid.width();
    height = grid.height();
    logGabor = new LogGabor(grid);
    radial = new double[logGabor.columns()][][];
    angular = new double[logGabor.columns()][][];
    workers.forEach(
        logGabor.columns(),
        column -> {
          radial[column] = logGabor.radial(column);
          angular[column] = logGabor.angular(column);
        });
    sensitivity = new ContrastSensitivity(grid, workers);
  }

  /**
   * Writes column {@code kx} of a real image's spectrum, times a log-Gabor filter, to {@code
   * filtered}.
   *
   * @param halfSpectrum columns 0 to width / 2, whose conjugate mirror images are the rest
   */
  void applyLogGabor(Subband subband, int kx, double[][] halfSpectrum, double[] filtered) {
    int column = logGabor.column(kx);
    double[] gain = radial[column][subband.scale()];
    double[] below = angular[column][logGabor.direction(subband, kx, false)];
    double[] above = angular[column][logGabor.direction(subband, kx, true)];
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
      double gain = sensitivity.at(kx, ky);
      spectrum[2 * ky] *= gain;
      spectrum[2 * ky + 1] *= gain;
    }
  }
}
