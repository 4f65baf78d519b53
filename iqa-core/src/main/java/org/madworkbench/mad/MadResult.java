package org.madworkbench.mad;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What an engine found for one pair.
 *
 * @param maps present when {@link Detail#MAPS} was asked for
 * @param timings wall-clock time of the stages that ran, in the order of {@link Stage}
 * @param engine the engine that did the work: {@code java}, {@code hybrid} or {@code opencl}
 * @param notes anything the user should know, such as a device that failed and was replaced
 */
public record MadResult(
    MadScores scores,
    Optional<MadMaps> maps,
    Map<Stage, Duration> timings,
    String engine,
    List<String> notes) {

  /** The MAD index. */
  public double mad() {
    return scores.mad();
  }
}
