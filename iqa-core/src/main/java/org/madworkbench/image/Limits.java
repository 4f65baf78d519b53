package org.madworkbench.image;

import org.madworkbench.io.OutOfMemory;

/** Refuses an image that is too large, before any memory is spent on it. */
final class Limits {
  static final int MAX_MEGAPIXELS = 256;

  /** The peak of scoring a pair. An image that could be decoded but not scored is of no use. */
  private static final int BYTES_PER_PIXEL = 130;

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
      throw new Refusal(size + " " + OutOfMemory.tooLargeToScore(needed));
    }
  }
}
