package org.madworkbench.io;

import java.util.Locale;

/** What to tell a user whose job does not fit in the heap. */
public final class OutOfMemory {
  private static final double MEGABYTE = 1 << 20;
  private static final double GIGABYTE = 1 << 30;

  /** Some collectors hold back part of -Xmx. */
  private static final double HEADROOM = 1.25;

  private OutOfMemory() {}

  /** For when memory has run out, and nobody knows how much more was needed. */
  public static String advice() {
    return "not enough memory; " + remedy(2.0 * Runtime.getRuntime().maxMemory());
  }

  /** For an image whose need is known beforehand. The phrase follows the image's size. */
  public static String tooLargeToScore(double bytes) {
    return "needs about " + amount(bytes) + " to score, and " + remedy(HEADROOM * bytes);
  }

  private static String remedy(double bytes) {
    return "Java's memory is limited to "
        + amount((double) Runtime.getRuntime().maxMemory())
        + ": set IQA_JAVA_OPTS=-Xmx"
        + (long) Math.ceil(bytes / GIGABYTE)
        + "g, or use a smaller image";
  }

  private static String amount(double bytes) {
    return bytes < GIGABYTE
        ? String.format(Locale.ROOT, "%.0f MB", bytes / MEGABYTE)
        : String.format(Locale.ROOT, "%.1f GB", bytes / GIGABYTE);
  }
}
