package org.madworkbench.table;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Numbers as text, the same in every locale and on every Java version. */
public final class Numbers {
  private static final MathContext STORED = new MathContext(12, RoundingMode.HALF_EVEN);
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?([0-9]+(\\.[0-9]*)?|\\.[0-9]+)([eE][+-]?[0-9]+)?");

  private Numbers() {}

  /** Twelve significant digits, for files; {@code inf} for infinity and nothing for NaN. */
  public static String precise(double value) {
    if (!Double.isFinite(value)) {
      return nonFinite(value);
    }
    BigDecimal rounded = new BigDecimal(value).round(STORED).stripTrailingZeros();
    double size = Math.abs(value);
    return size < 1e-9 || size >= 1e15 ? rounded.toString() : rounded.toPlainString();
  }

  /** Exactly this many digits after the point, for people. */
  public static String fixed(double value, int decimals) {
    if (!Double.isFinite(value)) {
      return nonFinite(value);
    }
    return new BigDecimal(value).setScale(decimals, RoundingMode.HALF_UP).toPlainString();
  }

  /** A file size for people, such as {@code 12.3 kB}. A kilobyte is 1000 bytes. */
  public static String fileSize(long bytes) {
    if (bytes < 1000) {
      return bytes + " B";
    }
    return bytes < 999_950 ? fixed(bytes / 1e3, 1) + " kB" : fixed(bytes / 1e6, 2) + " MB";
  }

  /** Such as {@code 62%}, or a negative share if the size grew. Only a size of 0 saves 100%. */
  public static String shareSaved(long before, long after) {
    return (before == 0
            ? 0
            : Math.min(after > 0 ? 99 : 100, Math.round(100.0 * (before - after) / before)))
        + "%";
  }

  /** Reads what {@link #precise} writes, or any other plain decimal. */
  public static OptionalDouble parse(String text) {
    if (text.equalsIgnoreCase("inf")) {
      return OptionalDouble.of(Double.POSITIVE_INFINITY);
    }
    if (text.equalsIgnoreCase("-inf")) {
      return OptionalDouble.of(Double.NEGATIVE_INFINITY);
    }
    return DECIMAL.matcher(text).matches()
        ? OptionalDouble.of(Double.parseDouble(text))
        : OptionalDouble.empty();
  }

  private static String nonFinite(double value) {
    if (Double.isNaN(value)) {
      return "";
    }
    return value > 0 ? "inf" : "-inf";
  }
}
