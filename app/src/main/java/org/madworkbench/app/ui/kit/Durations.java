package org.madworkbench.app.ui.kit;

import java.time.Duration;
import java.util.Locale;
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
    if (!Double.isFinite(millis)) {
      return "";
    }
    // Each limit is where rounding would reach the next unit, so that none reads "1000 ms".
    if (millis == 0) {
      return "0 ms";
    } else if (millis < 0.9995) {
      return Timing.digits(millis * 1000) + " µs";
    } else if (millis < 999.5) {
      return Timing.digits(millis) + " ms";
    } else if (millis < 59_950) {
      return Timing.digits(millis / 1000) + " s";
    }
    long seconds = Math.round(millis / 1000);
    long minutes = Math.round(millis / 60_000);
    return seconds < 3600
        ? String.format(Locale.ROOT, "%d min %02d s", seconds / 60, seconds % 60)
        : String.format(Locale.ROOT, "%d h %02d min", minutes / 60, minutes % 60);
  }
}
