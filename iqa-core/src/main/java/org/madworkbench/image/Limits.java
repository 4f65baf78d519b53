package org.madworkbench.image;

import java.util.Optional;

/** Refuses an image that is too large, before any memory is spent on it. */
final class Limits {
  static final int MAX_MEGAPIXELS = 256;

  private Limits() {}

  static void check(Size size, MemoryNeed need) throws Refusal {
    if (size.width() <= 0 || size.height() <= 0) {
      throw Refusal.damaged("its size is given as " + size.width() + "x" + size.height());
    }
    if (size.pixels() > MAX_MEGAPIXELS * 1e6) {
      throw new Refusal(
          size + " is over the limit of " + MAX_MEGAPIXELS + " megapixels: crop or tile it");
    }
    Optional<String> shortfall = need.shortfall((int) size.width(), (int) size.height());
    if (shortfall.isPresent()) {
      throw new Refusal(size + " " + shortfall.get());
    }
    need.granted((int) size.width(), (int) size.height());
  }
}
