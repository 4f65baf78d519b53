package org.madworkbench.image;

import java.util.Optional;
import org.madworkbench.io.OutOfMemory;

/** How much memory an image will take, so that one too large can be refused from its header. */
@FunctionalInterface
public interface MemoryNeed {
  /** An image by itself: its file, its decoder's buffers, its pixels and its luma. */
  MemoryNeed DECODING = (width, height) -> 12L * width * height;

  long bytes(int width, int height);

  /** Hears that an image of this size has passed, and is about to be decoded. */
  default void granted(int width, int height) {}

  /** If Java's heap is too small for that, a phrase that says so, to follow the image's size. */
  default Optional<String> shortfall(int width, int height) {
    long needed = bytes(width, height);
    return needed > Runtime.getRuntime().maxMemory()
        ? Optional.of(OutOfMemory.tooLargeToScore((double) needed))
        : Optional.empty();
  }
}
