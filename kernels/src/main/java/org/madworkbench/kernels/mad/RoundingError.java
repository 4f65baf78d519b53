package org.madworkbench.kernels.mad;

import java.util.ArrayList;
import java.util.List;
import org.madworkbench.kernels.device.Precision;
import org.madworkbench.kernels.device.Totals;
import org.madworkbench.kernels.device.Totals.Span;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.MadScores;
import org.madworkbench.mad.Subband;

/**
 * Estimates how far single precision may have moved the appearance score through one image.
 *
 * <p>A transform spreads rounding noise over the whole plane, in proportion to its root mean
 * square. Skewness and kurtosis ignore scale, so a block's error goes as that level over the
 * block's deviation. The mean of this ratio is about 100 in a photograph, and about a million where
 * large areas are flat. The two rates below bound the errors measured against the {@code java}
 * engine on photographs, frames with margins, ramps and shapes on white.
 */
final class RoundingError {
  /** Each of the two images may use a quarter of the engine's tolerance of 1e-4. */
  static final double LIMIT = 2.5e-5;

  /** Error per unit of the ratio that stays however many cells are pooled. */
  private static final double SYSTEMATIC_RATE = 4e-8;

  /** Error per unit of the ratio in a single cell, which pooling averages away. */
  private static final double RANDOM_RATE = 2e-6;

  /** Fractions are rounded to floats as if the image were at least this strong. */
  private static final double DEEP_LEVEL = 64;

  /** Keeps deviations whose fourth power would underflow from passing as exact. */
  private static final double LEAST_LEVEL = 1e-4;

  private record Survey(Subband subband, Span totals) {}

  private final Plan plan;
  private final Totals totals;
  private final Span energy;
  private final boolean deep;
  private final List<Survey> surveys = new ArrayList<>();

  RoundingError(Plan plan, Totals totals, Span energy, boolean deep) {
    this.plan = plan;
    this.totals = totals;
    this.energy = energy;
    this.deep = deep;
  }

  /** Whether an error in appearance shows in MAD, which magnifies it when appearance is near 0. */
  static boolean showsInBlend(MadScores scores, double error) {
    double moved = new MadScores(scores.detection(), scores.appearance() + error).mad();
    return !Double.isFinite(moved) || moved - scores.mad() > 2 * LIMIT * Math.max(scores.mad(), 1);
  }

  void add(Subband subband, Span survey) {
    surveys.add(new Survey(subband, survey));
  }

  /** For the subbands so far. This waits for the device. */
  double estimate() {
    if (plan.precision == Precision.DOUBLE) {
      return 0;
    }
    CellGrid grid = plan.grid;
    double imagePower =
        totals.sumOfFirst(energy) / grid.pixels() + (deep ? DEEP_LEVEL * DEEP_LEVEL : 0);
    if (imagePower == 0) {
      // A flat image is exactly zero throughout.
      return 0;
    }
    double worstRatio = 0;
    for (Survey survey : surveys) {
      double gain = plan.noiseGains[survey.subband.scale()];
      double power = totals.sumOfFirst(survey.totals) / grid.cells() + imagePower * gain * gain;
      double level = Math.max(Math.sqrt(power), LEAST_LEVEL);
      double ratio = level * totals.sumOfSecond(survey.totals) / grid.cells();
      worstRatio = Math.max(worstRatio, survey.subband.weight() * ratio);
    }
    double pooledCells =
        Math.ceil((grid.width() - 33) / 4.0) * Math.ceil((grid.height() - 33) / 4.0);
    double error = worstRatio * (SYSTEMATIC_RATE + RANDOM_RATE / Math.sqrt(pooledCells));
    return Double.isNaN(error) ? Double.POSITIVE_INFINITY : error;
  }
}
