package org.madworkbench.app.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.madworkbench.image.Rgb;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The mixin for {@code --background}. */
final class BackgroundOption {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--background",
      paramLabel = "COLOUR",
      order = 120,
      description =
          "What transparent pixels are seen over: white, black or RRGGBB (default: white; if both"
              + " images have them, the worse of white and black).")
  @Nullable String background;

  Optional<Rgb> colour() {
    try {
      return background == null ? Optional.empty() : Optional.of(Rgb.parse(background));
    } catch (IllegalArgumentException e) {
      throw new ParameterException(command.commandLine(), "--background: " + e.getMessage(), e);
    }
  }
}
