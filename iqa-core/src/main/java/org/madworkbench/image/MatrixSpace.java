package org.madworkbench.image;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * A colour space of three tone curves and a matrix, as nearly all RGB and gray spaces are. It is
 * converted here rather than by Java's colour management, which stops at 16-bit tables, cannot take
 * code points, and is slow to start for the commonest answer: that the space is sRGB already.
 */
final class MatrixSpace {
  static final DoubleUnaryOperator SRGB_CURVE =
      value -> value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);

  static final Matrix3 SAME_PRIMARIES = Matrix3.of(1, 0, 0, 0, 1, 0, 0, 0, 1);

  /** sRGB's primaries in the ICC connection space, whose white is D50. */
  private static final Matrix3 SRGB_TO_XYZ =
      Matrix3.of(0.43604, 0.38511, 0.14305, 0.22248, 0.71690, 0.06061, 0.01392, 0.09707, 0.71391);

  /** The sRGB profiles in circulation differ by this much, in matrix entries and 8-bit levels. */
  private static final double MATRIX_SLACK = 0.003;

  private static final double CURVE_SLACK = 1;

  /** Mid-gray is 0.21 in sRGB, 0.14 under a gamma of 2.8, 0.08 in HLG and 0.01 in PQ. */
  private static final double DARKEST_ORDINARY_MID_GRAY = 0.1;

  private static final int STEPS = 0xFFFF;

  private final List<DoubleUnaryOperator> curves;
  private final Matrix3 toSrgb;

  /** The curves take a sample in 0..1 to linear light, and the matrix that to linear sRGB. */
  MatrixSpace(List<DoubleUnaryOperator> curves, Matrix3 toSrgb) {
    this.curves = curves;
    this.toSrgb = toSrgb;
  }

  /** White maps to white, whatever rounding the profile's numbers have had. */
  static MatrixSpace ofColorants(Matrix3 toXyz, List<DoubleUnaryOperator> curves) {
    return new MatrixSpace(curves, SRGB_TO_XYZ.inverse().times(toXyz).balancedTo(1, 1, 1));
  }

  /** From the x and y of red, green and blue, under D65. */
  static MatrixSpace ofChromaticities(double[] xy, DoubleUnaryOperator curve) {
    Matrix3 toSrgb = toXyz(0.64, 0.33, 0.30, 0.60, 0.15, 0.06).inverse().times(toXyz(xy));
    return new MatrixSpace(List.of(curve, curve, curve), toSrgb);
  }

  private static Matrix3 toXyz(double... xy) {
    double[] values = new double[9];
    for (int c = 0; c < 3; c++) {
      values[c] = xy[2 * c];
      values[3 + c] = xy[2 * c + 1];
      values[6 + c] = 1 - xy[2 * c] - xy[2 * c + 1];
    }
    return new Matrix3(values).balancedTo(0.3127, 0.3290, 0.3583);
  }

  boolean isSrgb() {
    for (int i = 0; i < 9; i++) {
      if (!(Math.abs(toSrgb.values()[i] - SAME_PRIMARIES.values()[i]) <= MATRIX_SLACK)) {
        return false;
      }
    }
    for (DoubleUnaryOperator curve : curves) {
      for (int level = 0; level <= 255; level += 3) {
        if (!(Math.abs(encode(curve.applyAsDouble(level / 255.0)) - level) <= CURVE_SLACK)) {
          return false;
        }
      }
    }
    return true;
  }

  boolean looksLikeHighDynamicRange() {
    return curves.get(1).applyAsDouble(0.5) < DARKEST_ORDINARY_MID_GRAY;
  }

  /** Converts gray or RGB pixels, in place if they are 8-bit RGB, clipping to sRGB's gamut. */
  Pixels toSrgb(Pixels pixels) {
    if (pixels.samples() instanceof Samples.Bytes bytes) {
      float[] light = lightTable(255);
      for (int y = 0, row = pixels.width() * pixels.channels(); y < pixels.height(); y++) {
        convertRow(bytes.values(), y * row, (y + 1) * row, pixels, light);
      }
      return pixels;
    }
    return convertDeep(pixels);
  }

  private void convertRow(byte[] samples, int start, int end, Pixels layout, float[] light) {
    byte[] levels = Levels.OF_LIGHT;
    int channels = layout.channels();
    int step = layout.colours() == Pixels.GRAY ? 0 : 1;
    double[] m = toSrgb.values();
    for (int i = start; i < end; i += channels) {
      double red = light[3 * (samples[i] & 0xFF)];
      double green = light[3 * (samples[i + step] & 0xFF) + 1];
      double blue = light[3 * (samples[i + 2 * step] & 0xFF) + 2];
      samples[i] = levels[clip(m[0] * red + m[1] * green + m[2] * blue)];
      samples[i + 2 * step] = levels[clip(m[6] * red + m[7] * green + m[8] * blue)];
      samples[i + step] = levels[clip(m[3] * red + m[4] * green + m[5] * blue)];
    }
  }

  private static int clip(double steps) {
    return Math.max(0, Math.min(STEPS, (int) (steps + 0.5)));
  }

  private Pixels convertDeep(Pixels pixels) {
    Samples from = pixels.samples();
    Pixels result = pixels.blankResult(pixels.colours(), pixels.hasAlpha());
    int step = pixels.colours() == Pixels.GRAY ? 0 : 1;
    float[] table = from instanceof Samples.Shorts shorts ? lightTable(shorts.maximum()) : null;
    double[] light = new double[3];
    for (int i = 0; i < from.length(); i += pixels.channels()) {
      for (int c = 0; c < 3; c++) {
        light[c] =
            table != null
                ? table[3 * (((Samples.Shorts) from).values()[i + c * step] & 0xFFFF) + c]
                    / (double) STEPS
                : curves.get(c).applyAsDouble(from.at(i + c * step) / 255);
      }
      for (int c = 0; c < pixels.colours(); c++) {
        double mixed =
            toSrgb.at(c, 0) * light[0] + toSrgb.at(c, 1) * light[1] + toSrgb.at(c, 2) * light[2];
        result.samples().set(i + c, encode(mixed));
      }
      if (pixels.hasAlpha()) {
        result.samples().set(i + pixels.colours(), from.at(i + pixels.colours()));
      }
    }
    return result;
  }

  /** The light of each stored value in each channel, in 0..{@link #STEPS}. */
  private float[] lightTable(int maximum) {
    float[] light = new float[3 * (maximum + 1)];
    for (int i = 0; i < light.length; i++) {
      int stored = i / 3;
      light[i] = (float) (STEPS * curves.get(i % 3).applyAsDouble((double) stored / maximum));
    }
    return light;
  }

  /** Linear light to sRGB on the scale 0..255. */
  private static double encode(double light) {
    if (light > 0.0031308) {
      return light >= 1 ? 255 : 255 * (1.055 * Math.pow(light, 1 / 2.4) - 0.055);
    }
    return light > 0 ? 255 * 12.92 * light : 0;
  }

  /** Made on first use. */
  private static final class Levels {
    static final byte[] OF_LIGHT = new byte[STEPS + 1];

    static {
      for (int level = 1; level <= 255; level++) {
        int first = (int) Math.ceil(STEPS * SRGB_CURVE.applyAsDouble((level - 0.5) / 255));
        Arrays.fill(OF_LIGHT, first, STEPS + 1, (byte) level);
      }
    }
  }
}
