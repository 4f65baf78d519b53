package org.madworkbench.image;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.DecompositionSolver;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/**
 * The red, green and blue of a colour space. Containers give the same primaries with different
 * rounding, so any that lie close to well-known ones are replaced by those.
 *
 * @param colorants the X, Y and Z of each in 65536ths, adapted to D50, as an ICC profile has them
 */
record Primaries(List<Integer> colorants) {
  static final Primaries BT709 = exactly(28576, 14580, 912, 25239, 46983, 6362, 9375, 3972, 46787);
  static final Primaries PAL = exactly(29835, 15223, 952, 24091, 46387, 6873, 9264, 3925, 46235);
  static final Primaries NTSC = exactly(27282, 14527, 894, 25768, 46090, 5985, 10140, 4918, 47181);
  static final Primaries BT2020 =
      exactly(44137, 18287, -127, 10857, 44259, 1965, 8195, 2989, 52222);
  static final Primaries P3 = exactly(33759, 15806, -69, 19135, 45367, 2745, 10296, 4362, 51385);
  private static final Primaries ADOBE_RGB =
      exactly(39960, 20389, 1276, 13453, 41004, 3989, 9777, 4143, 48796);
  private static final Primaries PROPHOTO =
      exactly(52276, 18877, 0, 8860, 46654, 0, 2054, 6, 54061);

  private static final List<Primaries> WELL_KNOWN =
      List.of(BT709, PAL, NTSC, BT2020, P3, ADOBE_RGB, PROPHOTO);

  /** Published profiles of one space differ by up to this many 65536ths. */
  private static final int ROUNDING = 32;

  // ICC.1's white, and its Bradford matrix from annex E.
  private static final double[] D50 = {0.9642, 1, 0.8249};
  private static final double[][] BRADFORD = {
    {0.8951, 0.2664, -0.1614}, {-0.7502, 1.7135, 0.0367}, {0.0389, -0.0685, 1.0296}
  };

  /** A point of the CIE 1931 diagram. */
  record Chromaticity(double x, double y) {
    static final Chromaticity D65 = new Chromaticity(0.3127, 0.329);
    static final Chromaticity DCI = new Chromaticity(0.314, 0.351);
    static final List<Chromaticity> OF_BT709 = listOf(0.64, 0.33, 0.3, 0.6, 0.15, 0.06);
    static final List<Chromaticity> OF_BT2020 = listOf(0.708, 0.292, 0.17, 0.797, 0.131, 0.046);
    static final List<Chromaticity> OF_P3 = listOf(0.68, 0.32, 0.265, 0.69, 0.15, 0.06);

    static List<Chromaticity> listOf(double... xy) {
      return IntStream.range(0, xy.length / 2)
          .mapToObj(i -> new Chromaticity(xy[2 * i], xy[2 * i + 1]))
          .toList();
    }

    private RealVector xyz() {
      return MatrixUtils.createRealVector(new double[] {x, y, 1 - x - y});
    }
  }

  private static Primaries exactly(int... colorants) {
    return new Primaries(IntStream.of(colorants).boxed().toList());
  }

  static Primaries ofColorants(int[] colorants) {
    return WELL_KNOWN.stream()
        .filter(
            known ->
                IntStream.range(0, 9)
                    .allMatch(
                        i -> Math.abs((long) known.colorants.get(i) - colorants[i]) <= ROUNDING))
        .findFirst()
        .orElseGet(() -> exactly(colorants));
  }

  /** Empty if the white does not lie among the three, so that they make no colour space. */
  static Optional<Primaries> of(Chromaticity white, List<Chromaticity> redGreenBlue) {
    // Many ordinary PNG files spell out sRGB, and should not wait for the matrix library to load.
    if (white.equals(Chromaticity.D65) && redGreenBlue.equals(Chromaticity.OF_BT709)) {
      return Optional.of(BT709);
    }
    RealMatrix unscaled = MatrixUtils.createRealMatrix(3, 3);
    for (int c = 0; c < 3; c++) {
      unscaled.setColumnVector(c, redGreenBlue.get(c).xyz());
    }
    DecompositionSolver solver = new LUDecomposition(unscaled).getSolver();
    if (white.y <= 0 || !solver.isNonSingular()) {
      return Optional.empty();
    }
    RealVector whiteXyz = white.xyz().mapDivide(white.y);
    RealVector amounts = solver.solve(whiteXyz);
    if (amounts.getMinValue() <= 0) {
      return Optional.empty();
    }
    RealMatrix cones = MatrixUtils.createRealMatrix(BRADFORD);
    RealVector gains =
        cones.operate(MatrixUtils.createRealVector(D50)).ebeDivide(cones.operate(whiteXyz));
    RealMatrix adapted =
        MatrixUtils.inverse(cones)
            .multiply(diagonal(gains))
            .multiply(cones)
            .multiply(unscaled)
            .multiply(diagonal(amounts));
    int[] colorants = new int[9];
    Arrays.setAll(colorants, i -> (int) Math.round(65536 * adapted.getEntry(i % 3, i / 3)));
    return Optional.of(ofColorants(colorants));
  }

  private static RealMatrix diagonal(RealVector entries) {
    return MatrixUtils.createRealDiagonalMatrix(entries.toArray());
  }

  /** From linear red, green and blue to X, Y and Z in 65536ths. */
  RealMatrix toXyz() {
    RealMatrix matrix = MatrixUtils.createRealMatrix(3, 3);
    for (int i = 0; i < colorants.size(); i++) {
      matrix.setEntry(i % 3, i / 3, colorants.get(i));
    }
    return matrix;
  }
}
