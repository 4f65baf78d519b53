package org.madworkbench.mad;

import java.util.Arrays;
import org.madworkbench.parallel.Workers;

/** The detection stage's filter for one image size (Larson and Chandler 2010, section 3.1). */
public final class ContrastSensitivity {
  private final int width;
  private final int height;

  /** It is a mirror image about both axes, so it is stored as {@code [|x|][|y|]}. */
  private final double[][] quadrant;

  public ContrastSensitivity(CellGrid grid, Workers workers) {
    width = grid.width();
    height = grid.height();
    quadrant = new double[width / 2 + 1][height / 2 + 1];
    workers.forEach(
        quadrant.length, column -> Arrays.setAll(quadrant[column], row -> compute(column, row)));
  }

  /**
   * The gain at a DFT bin, averaged with that at the opposite bin. That keeps a real image real, so
   * two can share a transform.
   */
  public double at(int kx, int ky) {
    return 0.5 * (oneSided(kx, ky) + oneSided(kx == 0 ? 0 : width - kx, ky == 0 ? 0 : height - ky));
  }

  private double oneSided(int kx, int ky) {
    return quadrant[index(kx, width)][index(ky, height)];
  }

  private static int index(int bin, int side) {
    return bin < (side + 1) / 2 ? bin : ((side - 1) & ~1) + 1 - bin;
  }

  /** The authors' grid is off by half a bin on even sides, and scales both axes by the width. */
  private double compute(int column, int row) {
    double u = column + (width % 2 == 0 ? 0.5 : 0);
    double v = row + (height % 2 == 0 ? 0.5 : 0);
    double square = u * u + v * v;
    double cosineOfFourAngles = square == 0 ? 1 : 1 - 8 * (u * u / square) * (v * v / square);
    double frequency = Math.sqrt(square) * 64 / width / (0.15 * cosineOfFourAngles + 0.85);
    double scaled = 0.114 * frequency;
    return frequency < 7.8909 ? 0.9809 : 2.6 * (0.0192 + scaled) * Math.exp(-Math.pow(scaled, 1.1));
  }
}
