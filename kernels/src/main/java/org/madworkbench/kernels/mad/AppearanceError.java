package org.madworkbench.kernels.mad;

import java.util.HashMap;
import java.util.Map;
import org.madworkbench.kernels.device.Precision;
import org.madworkbench.kernels.device.Totals;
import org.madworkbench.kernels.device.Totals.Span;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.Subband;
import org.madworkbench.mad.Tolerance;

/**
 * Estimates how far rounding may have moved the appearance score through one image.
 *
 * <p>A transform spreads rounding noise over the whole plane, in proportion to its root mean
 * square. Skewness and kurtosis ignore scale, so a block's error goes as that level over the
 * block's deviation. The mean of this ratio is about 100 in a photograph, and about a million where
 * large areas are flat. The rates below, in units of {@link MadProgram#epsilon}, bound the errors
 * measured against the {@code java} engine on photographs, frames with margins, ramps, shapes on
 * white and periodic patterns.
 */
final class AppearanceError {
  /** What each of the two images may use. */
  static final double LIMIT = Tolerance.STAGE / 2;

  /** The error of keeping statistics as floats, whichever precision computed them. */
  static final double OF_STORAGE = 2e-6;

  /** Error per unit of the ratio that stays however many cells are pooled. */
  private static final double SYSTEMATIC_RATE = 0.34;

  /** Error per unit of the ratio in a single cell, which pooling averages away. */
  private static final double RANDOM_RATE = 32;

  /** Error per unit of the ratio where pooling averages nothing away: see {@code tied_share}. */
  private static final double TIED_RATE = 16;

  /** Fractions are rounded to floats as if the image were at least this strong. */
  private static final double DEEP_LEVEL = 64;

  /** Keeps deviations whose fourth power would underflow a float from passing as exact. */
  private static final double LEAST_LEVEL = 1e-4;

  private final Plan plan;
  private final Totals totals;
  private final Span energy;
  private final boolean deep;
  private final Map<Subband, Span> subbandSums = new HashMap<>();

  /**
   * @param energy the sum of the image's squares, from {@code load_image}
   * @param deep whether its pixels have fractions
   */
  AppearanceError(Plan plan, Totals totals, Span energy, boolean deep) {
    this.plan = plan;
    this.totals = totals;
    this.energy = energy;
    this.deep = deep;
  }

  /**
   * The error of a pair.
   *
   * @param estimates the sum of both images' {@link #estimate}s
   * @param tiedShare the share of cells whose errors may not average away
   */
  static double ofPair(CellGrid grid, double estimates, double tiedShare) {
    return estimates * (1 + tiedShare * TIED_RATE / averagedRate(grid));
  }

  /** Counts a subband, given its sums from {@code describe_blocks}. */
  void add(Subband subband, Span sums) {
    subbandSums.put(subband, sums);
  }

  /** For the subbands so far, if no cells are tied. This waits for the device. */
  double estimate() {
    CellGrid grid = plan.grid;
    boolean single = plan.precision == Precision.SINGLE;
    double imagePower =
        totals.sumOfFirst(energy) / grid.pixels() + (single && deep ? DEEP_LEVEL * DEEP_LEVEL : 0);
    if (imagePower == 0) {
      // A flat image is exactly zero throughout.
      return 0;
    }
    double worstRatio = 0;
    for (Map.Entry<Subband, Span> entry : subbandSums.entrySet()) {
      Subband subband = entry.getKey();
      Span sums = entry.getValue();
      double gain = plan.noiseGains[subband.scale()];
      double power = totals.sumOfFirst(sums) / grid.cells() + imagePower * gain * gain;
      double level = Math.max(Math.sqrt(power), single ? LEAST_LEVEL : 0);
      double ratio = level * totals.sumOfSecond(sums) / grid.cells();
      worstRatio = Math.max(worstRatio, subband.weight() * ratio);
    }
    double error = worstRatio * averagedRate(grid) * MadProgram.epsilon(plan.precision);
    return Double.isNaN(error) ? Double.POSITIVE_INFINITY : error;
  }

  private static double averagedRate(CellGrid grid) {
    double pooledCells =
        Math.ceil((grid.width() - 33) / 4.0) * Math.ceil((grid.height() - 33) / 4.0);
    return SYSTEMATIC_RATE + RANDOM_RATE / Math.sqrt(pooledCells);
  }
}
