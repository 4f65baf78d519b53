package org.madworkbench.metric;

import org.madworkbench.image.Srgb;

/** A CIELAB colour under D65, and the CIEDE2000 difference between two. */
record Lab(double lightness, double a, double b) {
  private static final double[] LINEAR_LEVELS = new double[256];
  private static final double POWER_7_OF_25 = 6103515625.0;

  private static final double COS_30 = Math.cos(Math.toRadians(30));
  private static final double SIN_30 = Math.sin(Math.toRadians(30));
  private static final double COS_6 = Math.cos(Math.toRadians(6));
  private static final double SIN_6 = Math.sin(Math.toRadians(6));
  private static final double COS_63 = Math.cos(Math.toRadians(63));
  private static final double SIN_63 = Math.sin(Math.toRadians(63));
  private static final double COS_275 = Math.cos(Math.toRadians(275));
  private static final double SIN_275 = Math.sin(Math.toRadians(275));

  private static final int ROTATION_STEPS = 1024;

  /** The sine in R_T, by the cosine of the angle between the hue and blue at 275 degrees. */
  private static final double[] ROTATION = new double[ROTATION_STEPS + 1];

  static {
    for (int step = 0; step <= ROTATION_STEPS; step++) {
      double fromBlue = Math.toDegrees(Math.acos((double) step / ROTATION_STEPS));
      ROTATION[step] = Math.sin(Math.toRadians(60) * Math.exp(-square(fromBlue / 25)));
    }
    for (int level = 0; level < LINEAR_LEVELS.length; level++) {
      LINEAR_LEVELS[level] = decodeGamma(level);
    }
  }

  /** From sRGB on the scale 0..255, with the matrix and white point that scikit-image uses. */
  static Lab ofSrgb(double red, double green, double blue) {
    double r = linear(red);
    double g = linear(green);
    double b = linear(blue);
    double x = compress((0.412453 * r + 0.357580 * g + 0.180423 * b) * (1 / 0.95047));
    double y = compress(0.212671 * r + 0.715160 * g + 0.072169 * b);
    double z = compress((0.019334 * r + 0.119193 * g + 0.950227 * b) * (1 / 1.08883));
    return new Lab(116 * y - 16, 500 * (x - y), 200 * (y - z));
  }

  private static double linear(double value) {
    int level = (int) value;
    return level == value ? LINEAR_LEVELS[level] : decodeGamma(value);
  }

  private static double decodeGamma(double value) {
    return Srgb.toLinear(value / 255);
  }

  private static double compress(double t) {
    return t > 0.008856 ? cubeRoot(t) : 7.787 * t + 16.0 / 116;
  }

  /** Several times faster than {@link Math#cbrt}: a guess from the exponent, two Halley steps. */
  private static double cubeRoot(double t) {
    double root = Float.intBitsToFloat(Float.floatToRawIntBits((float) t) / 3 + 0x2A510000);
    double cube = root * root * root;
    root *= (cube + 2 * t) / (2 * cube + t);
    cube = root * root * root;
    return root * (cube + 2 * t) / (2 * cube + t);
  }

  /**
   * CIEDE2000 with all three weights 1. Hues are kept as vectors: the mean hue is their bisector,
   * and its multiples follow from the angle-sum rules, so no pixel needs trigonometry.
   */
  double difference(Lab other) {
    double stretch = 1.5 - 0.5 * saturation((length(a, b) + length(other.a, other.b)) / 2);
    double a1 = a * stretch;
    double a2 = other.a * stretch;
    double chroma1 = length(a1, b);
    double chroma2 = length(a2, other.b);
    double meanChroma = (chroma1 + chroma2) / 2;

    double fromMidGray = square((lightness + other.lightness) / 2 - 50);
    double lightnessTerm =
        (other.lightness - lightness) / (1 + 0.015 * fromMidGray / Math.sqrt(20 + fromMidGray));
    double chromaTerm = (chroma2 - chroma1) / (1 + 0.045 * meanChroma);
    double squares = square(lightnessTerm) + square(chromaTerm);
    if (chroma1 * chroma2 == 0) {
      return Math.sqrt(squares);
    }

    double turn = a1 * other.b - a2 * b;
    double alignment = a1 * a2 + b * other.b;
    double x = a1 * chroma2 + a2 * chroma1;
    double y = b * chroma2 + other.b * chroma1;
    if (alignment < 0) {
      // Nearly opposite hues cancel in their sum, but the bisector is also square to their chord.
      if (turn == 0) {
        turn = b > 0 || (b == 0 && a1 > 0) ? Double.MIN_VALUE : -Double.MIN_VALUE;
      }
      double side = Math.signum(turn);
      x = side * (other.b * chroma1 - b * chroma2);
      y = side * (a1 * chroma2 - a2 * chroma1);
    }
    double scale = 1 / length(x, y);
    double cos = x * scale;
    double sin = y * scale;
    double hueDistance =
        Math.copySign(Math.sqrt(Math.max(0, 2 * (chroma1 * chroma2 - alignment))), turn);
    double hueTerm = hueDistance / (1 + 0.015 * meanChroma * hueWeight(cos, sin));
    return Math.sqrt(
        squares + square(hueTerm) + blueRotation(cos, sin, meanChroma) * chromaTerm * hueTerm);
  }

  /** The standard's T. */
  private static double hueWeight(double cos, double sin) {
    double cos2 = cos * cos - sin * sin;
    double sin2 = 2 * sin * cos;
    double cos3 = cos2 * cos - sin2 * sin;
    double sin3 = sin2 * cos + cos2 * sin;
    double cos4 = cos2 * cos2 - sin2 * sin2;
    double sin4 = 2 * sin2 * cos2;
    return 1
        - 0.17 * (cos * COS_30 + sin * SIN_30)
        + 0.24 * cos2
        + 0.32 * (cos3 * COS_6 - sin3 * SIN_6)
        - 0.20 * (cos4 * COS_63 + sin4 * SIN_63);
  }

  /** The standard's R_T, which is under 1e-5 beyond a right angle from blue. */
  private static double blueRotation(double cos, double sin, double meanChroma) {
    double position = (cos * COS_275 + sin * SIN_275) * ROTATION_STEPS;
    if (position <= 0) {
      return 0;
    }
    int step = Math.min((int) position, ROTATION_STEPS - 1);
    double sine = ROTATION[step] + (position - step) * (ROTATION[step + 1] - ROTATION[step]);
    return -2 * saturation(meanChroma) * sine;
  }

  /** Rises from 0 to 1 around a chroma of 25. */
  private static double saturation(double chroma) {
    double seventh = square(chroma * chroma * chroma) * chroma;
    return Math.sqrt(seventh / (seventh + POWER_7_OF_25));
  }

  private static double length(double x, double y) {
    return Math.sqrt(x * x + y * y);
  }

  private static double square(double value) {
    return value * value;
  }
}
