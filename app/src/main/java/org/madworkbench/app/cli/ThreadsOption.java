package org.madworkbench.app.cli;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The mixin for {@code --threads}. */
final class ThreadsOption {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--threads",
      paramLabel = "N",
      order = 203,
      description = "How many Java threads to use (default: one per core).")
  int threads = Runtime.getRuntime().availableProcessors();

  int count() {
    if (threads < 1) {
      throw new ParameterException(command.commandLine(), "--threads must be at least 1");
    }
    return threads;
  }
}
