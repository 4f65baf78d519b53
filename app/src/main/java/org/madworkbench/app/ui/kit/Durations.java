package org.madworkbench.app.ui.kit;

import java.time.Duration;
import org.madworkbench.kernels.lab.Timing;

/** Lengths of time for people, each in the unit that suits it. */
public final class Durations {
  private Durations() {}

  public static String text(Duration time) {
    return millis(time.toNanos() / 1e6);
  }

  /**
   * Such as {@code 70.0 µs}, {@code 1.20 ms}, {@code 51.3 s}, {@code 2 min 05 s} or {@code 1 h 30
   * min}. What is not a finite number gives an empty text.
   */
  public static String millis(double millis) {
    return Timing.text(millis);
  }
}
