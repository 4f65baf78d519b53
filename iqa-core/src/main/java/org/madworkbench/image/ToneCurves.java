package org.madworkbench.image;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Functions from a sample on the scale 0..1 to linear light. */
final class ToneCurves {
  /** For red, green and blue. */
  static final List<DoubleUnaryOperator> SRGB = Collections.nCopies(3, Srgb::toLinear);

  private static final int FIRST_ENTRY = 12;

  /** How many parameters each function type of {@code parametricCurveType} has. */
  private static final int[] PARAMETERS = {1, 3, 4, 5, 7};

  private ToneCurves() {}

  /** Reads a tone reproduction curve tag of an ICC profile. */
  static DoubleUnaryOperator ofTag(ByteBuffer tag) {
    return Binary.text(tag, 0, 4).equals("para") ? parametric(tag) : sampled(tag);
  }

  /** ICC.1's {@code curveType}: the identity, a gamma in 256ths, or evenly spaced 16-bit values. */
  private static DoubleUnaryOperator sampled(ByteBuffer tag) {
    int count = tag.getInt(8);
    IntToDoubleFunction entry = i -> tag.getShort(FIRST_ENTRY + 2 * i) & 0xFFFF;
    if (count <= 1) {
      double gamma = count == 0 ? 1 : entry.applyAsDouble(0) / 256;
      return x -> Math.pow(x, gamma);
    }
    double[] values = IntStream.range(0, count).mapToDouble(entry).toArray();
    return x -> {
      double position = x * (count - 1);
      int below = Math.min((int) position, count - 2);
      return (values[below] + (position - below) * (values[below + 1] - values[below])) / 0xFFFF;
    };
  }

  /** ICC.1's {@code parametricCurveType}, whose parameters are named as there. */
  private static DoubleUnaryOperator parametric(ByteBuffer tag) {
    int type = tag.getShort(8);
    double[] numbers = {1, 1, 0, 0, 0, 0, 0};
    for (int i = 0; i < PARAMETERS[type]; i++) {
      numbers[i] = tag.getInt(FIRST_ENTRY + 4 * i) / 65536.0;
    }
    double g = numbers[0];
    double a = numbers[1];
    double b = numbers[2];
    double c = numbers[3];
    double d = numbers[4];
    double e = numbers[5];
    double f = numbers[6];
    DoubleUnaryOperator power = x -> Math.pow(Math.max(a * x + b, 0), g);
    DoubleUnaryOperator curve =
        type <= 2
            ? x -> power.applyAsDouble(x) + c
            : x -> x >= d ? power.applyAsDouble(x) + e : c * x + f;
    // The specification clips a curve's range to 0..1.
    return curve.andThen(y -> Math.max(0, Math.min(1, y)));
  }
}
