package org.madworkbench.app.cli;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.madworkbench.io.OutputException;
import org.madworkbench.sweep.Codec;
import org.madworkbench.sweep.Codecs;
import org.madworkbench.sweep.Goal;
import org.madworkbench.sweep.Target;

/** Reads the options that {@code optimize} and {@code sweep} share. */
final class Searches {
  private Searches() {}

  static Optional<Goal> goal(List<String> targets, Terminal terminal) {
    try {
      return targets.isEmpty()
          ? Optional.empty()
          : Optional.of(new Goal(targets.stream().map(Target::parse).toList()));
    } catch (IllegalArgumentException e) {
      throw terminal.usageError("--target: " + e.getMessage());
    }
  }

  static boolean meansAll(@Nullable String codecList) {
    return codecList != null && codecList.strip().equalsIgnoreCase("all");
  }

  /** The codecs that {@code --codec} names one by one, if it does. */
  static Optional<List<Codec>> namedCodecs(@Nullable String list, Terminal terminal) {
    if (list == null || meansAll(list)) {
      return Optional.empty();
    }
    try {
      return Optional.of(Stream.of(list.split(",", -1)).map(Codecs::require).distinct().toList());
    } catch (IllegalArgumentException e) {
      throw terminal.usageError("--codec: " + e.getMessage());
    }
  }

  /** A codec that is asked for by name must be there before any work starts. */
  static void requireInstalled(List<Codec> codecs) {
    for (Codec codec : codecs) {
      if (codec.missingProgram().isPresent()) {
        throw new OutputException(
            "cannot encode " + codec.label() + ": " + codec.missingProgram().get());
      }
    }
  }
}
