package org.madworkbench.app.cli;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The mixin for {@code --device}. */
final class DeviceOption {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--device",
      paramLabel = "N",
      order = 201,
      description =
          "The OpenCL device, numbered as 'iqa devices' lists them (hybrid and opencl default to 0).")
  @Nullable Integer device;

  OptionalInt index() {
    if (device != null && device < 0) {
      throw new ParameterException(command.commandLine(), "--device cannot be negative");
    }
    return device == null ? OptionalInt.empty() : OptionalInt.of(device);
  }
}
