package org.madworkbench.image;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A tone curve with a formula: {@code (a x + b)^g} from {@code d} upwards, and {@code c x} below.
 * That is function type 3 of ICC.1's {@code parametricCurveType}.
 */
record TransferCurve(double g, double a, double b, double c, double d) {
  static final TransferCurve SRGB =
      new TransferCurve(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045);
  static final TransferCurve BT709 =
      new TransferCurve(1 / 0.45, 1 / 1.099, 0.099 / 1.099, 1 / 4.5, 0.081);

  /** Writers put any of these labels on sRGB samples. */
  static final List<TransferCurve> LABELS_OF_SRGB = List.of(SRGB, gamma(2.2), BT709);

  /** How far a profile's table may lie from the formula that it stands for, in 8-bit levels. */
  private static final double TABLE_SLACK = 0.5;

  /**
   * A power, to the two decimals that every container can hold: ICC.1's {@code curveType} has only
   * 256ths. The reciprocal of 2.2 is often written 0.45.
   */
  static TransferCurve gamma(double exponent) {
    double meant = Math.abs(1 / exponent - 0.45) < 0.001 ? 2.2 : exponent;
    return new TransferCurve(Math.rint(100 * meant) / 100, 1, 0, 0, 0);
  }

  /** The formula behind a profile's curve, if there is one. */
  static Optional<TransferCurve> matching(DoubleUnaryOperator curve) {
    TransferCurve power = gamma(Math.log(curve.applyAsDouble(0.5)) / Math.log(0.5));
    return Stream.of(SRGB, BT709, power).filter(formula -> formula.follows(curve)).findFirst();
  }

  private boolean follows(DoubleUnaryOperator curve) {
    return IntStream.rangeClosed(0, 255)
        .allMatch(
            level ->
                Math.abs(
                        toSrgbLevel(level)
                            - 255 * Srgb.fromLinear(curve.applyAsDouble(level / 255.0)))
                    <= TABLE_SLACK);
  }

  /** The sRGB level that is as bright as this curve's {@code level}. Both run to 255. */
  double toSrgbLevel(int level) {
    double x = level / 255.0;
    return 255 * Srgb.fromLinear(x >= d ? Math.pow(a * x + b, g) : c * x);
  }

  /** From linear light to a sample on the scale 0..1. */
  double fromLinear(double light) {
    return light >= c * d ? (Math.pow(light, 1 / g) - b) / a : c == 0 ? 0 : light / c;
  }
}
