package org.madworkbench.image;

import java.util.Locale;

/** Refuses an image that is too large, before any memory is spent on it. */
final class Limits {
  static final int MAX_MEGAPIXELS = 256;

  /** The peak of scoring a pair. An image that could be decoded but not scored is of no use. */
  private static final int BYTES_PER_PIXEL = 130;

  private static final double MEGABYTE = 1 << 20;
  private static final double GIGABYTE = 1 << 30;

  private Limits() {}

  static void check(Size size) throws Refusal {
    if (size.width() <= 0 || size.height() <= 0) {
      throw Refusal.damaged("its size is given as " + size.width() + "x" + size.height());
    }
    if (size.pixels() > MAX_MEGAPIXELS * 1e6) {
      throw new Refusal(
          size + " is over the limit of " + MAX_MEGAPIXELS + " megapixels: crop or tile it");
    }
    double needed = size.pixels() * BYTES_PER_PIXEL;
    if (needed > Runtime.getRuntime().maxMemory()) {
      throw new Refusal(size + " needs about " + amount(needed) + " to score, " + remedy(needed));
    }
  }

  /** For when memory runs out although the header passed, as when other work holds the heap. */
  static Refusal outOfMemory() {
    return new Refusal(
        "there is not enough memory left to read it, "
            + remedy(1.6 * Runtime.getRuntime().maxMemory()));
  }

  private static String remedy(double needed) {
    // Some collectors hold back part of -Xmx.
    long gigabytes = (long) Math.ceil(1.25 * needed / GIGABYTE);
    return "and Java's memory is limited to "
        + amount((double) Runtime.getRuntime().maxMemory())
        + ": set IQA_JAVA_OPTS=-Xmx"
        + gigabytes
        + "g, or crop the image";
  }

  private static String amount(double bytes) {
    return bytes < GIGABYTE
        ? String.format(Locale.ROOT, "%.0f MB", bytes / MEGABYTE)
        : String.format(Locale.ROOT, "%.1f GB", bytes / GIGABYTE);
  }
}
