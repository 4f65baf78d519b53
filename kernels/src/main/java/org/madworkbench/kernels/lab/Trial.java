package org.madworkbench.kernels.lab;

import java.time.Duration;
import java.util.Optional;
import org.madworkbench.kernels.variant.Settings;

/**
 * One variant, with one choice of settings, on one size. It has a time or a failure, never both.
 *
 * @param failure the first stage that differed from Java, or why it could not run
 * @param build absent if it did not get as far as a program
 */
public record Trial(
    Settings settings,
    Optional<SubbandTime> time,
    Optional<String> failure,
    Optional<Build> build) {

  /** How the program came about; {@code cached} means that it was loaded, not compiled. */
  public record Build(Duration time, boolean cached, String log) {
    /** The time and the log, for people. */
    public String describe() {
      return (cached ? "Loaded from the cache in " : "Built in ")
          + Timing.text(time.toNanos() / 1e6)
          + "\n\n"
          + (log.isEmpty() ? "The compiler had nothing to say." : log);
    }
  }

  public boolean verified() {
    return time.isPresent();
  }

  Trial failed(String why) {
    return new Trial(settings, Optional.empty(), Optional.of(why), build);
  }
}
