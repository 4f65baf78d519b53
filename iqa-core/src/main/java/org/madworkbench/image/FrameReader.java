package org.madworkbench.image;

import java.io.IOException;
import java.time.Duration;

/** Decodes the frames of one file in order, each composed as a viewer shows it. */
interface FrameReader extends AutoCloseable {
  /** A frame, and how long the file says to show it. */
  record Frame(Stored image, Duration delay) {
    /** A delay of {@code ticks} at {@code ticksPerSecond}. */
    Frame(Stored image, double ticks, double ticksPerSecond) {
      this(image, Duration.ofNanos(Math.round(1e9 * ticks / ticksPerSecond)));
    }
  }

  /** At least 1. */
  int count();

  /** Must be called for 0, 1, 2 and so on, since a frame may be drawn over those before it. */
  Frame read(int index) throws IOException;

  @Override
  default void close() {}
}
