package org.madworkbench.kernels.lab;

import java.time.Duration;
import java.util.Optional;
import org.madworkbench.kernels.variant.Settings;

/**
 * One variant, with one choice of settings, on one size. It has a time or a failure, never both.
 *
 * @param failure the first stage that differed from Java, or why it could not run
 * @param build absent if it did not get as far as a program
 * @param wrongCells where it differed, if that stage is a statistic
 */
public record Trial(
    Settings settings,
    Optional<SubbandTime> time,
    Optional<String> failure,
    Optional<Build> build,
    Optional<WrongCells> wrongCells) {
  /** How the program came about; {@code cached} means that it was loaded, not compiled. */
  public record Build(Duration time, boolean cached, String log) {
    /** The time and the log, for people. A program that did not build has no time. */
    public String describe() {
      if (time.isZero()) {
        return log;
      }
      return (cached ? "Loaded from the cache in " : "Built in ")
          + Timing.text(time.toNanos() / 1e6)
          + "\n\n"
          + (log.isEmpty() ? "The compiler had nothing to say." : log);
    }
  }

  /** A trial to which nothing has happened yet. */
  public static Trial of(Settings settings) {
    return new Trial(
        settings, Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
  }

  public boolean verified() {
    return time.isPresent();
  }

  public Trial built(Build done) {
    return new Trial(settings, time, failure, Optional.of(done), wrongCells);
  }

  public Trial timed(SubbandTime measured) {
    return new Trial(settings, Optional.of(measured), Optional.empty(), build, Optional.empty());
  }

  public Trial failed(String why) {
    return differed(new Samples.Difference(why, Optional.empty()));
  }

  Trial differed(Samples.Difference how) {
    return new Trial(settings, Optional.empty(), Optional.of(how.text()), build, how.cells());
  }
}
