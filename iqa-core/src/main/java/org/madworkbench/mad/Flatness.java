package org.madworkbench.mad;

import java.util.Arrays;
import org.madworkbench.image.Luma;

/**
 * Tells a flat block from a rough one. Checks and stripes have subbands of constant magnitude,
 * whose skewness and kurtosis would be those of rounding noise, and so differ from engine to
 * engine.
 */
public final class Flatness {
  /** Anything from 1e-14 to 1e-12 gives the same scores, in double and in extended precision. */
  private static final double SHARE_OF_RMS = 1e-13;

  /** A transform's rounding noise, as a share of the {@link #limit}. */
  private static final double NOISE = 1e-3;

  /** Blocks that are this many times rougher than the limit owe nothing to that noise. */
  private static final double ROUGH = 1e6;

  private Flatness() {}

  /**
   * How far rounding may have moved a subband's skewness and kurtosis, as a root mean square. It is
   * all in blocks that are barely rough, or that another transform might not call flat.
   */
  static double doubt(CellStatistics subband, double limit) {
    double sum = 0;
    for (double std : subband.std()) {
      if (std < ROUGH * limit && std > limit / 2) {
        sum += limit * limit / (std * std);
      }
    }
    return NOISE * Math.sqrt(sum / subband.std().length);
  }

  /** The largest deviation of a flat block in any of this image's subbands. */
  public static double limit(Luma image) {
    double base = image.at(0, 0);
    double[] row = new double[image.width()];
    double[] squares = new double[image.width()];
    for (int y = 0; y < image.height(); y++) {
      image.readRow(y, row);
      for (int x = 0; x < row.length; x++) {
        squares[x] += (row[x] - base) * (row[x] - base);
      }
    }
    return SHARE_OF_RMS * Math.sqrt(Arrays.stream(squares).sum() / image.width() / image.height());
  }
}
