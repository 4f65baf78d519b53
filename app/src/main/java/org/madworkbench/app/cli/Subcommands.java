package org.madworkbench.app.cli;

import java.util.List;
import picocli.CommandLine.HelpCommand;

/** The commands under {@code iqa}. */
final class Subcommands {
  /** What a bare {@code iqa} runs. It must return only when the window has closed. */
  static final String DEFAULT = "gui";

  /** In the order that the help lists them. A new command is one line here. */
  static final List<Class<?>> ALL =
      List.of(
          CompareCommand.class,
          BatchCommand.class,
          MergeCommand.class,
          EvaluateCommand.class,
          OptimizeCommand.class,
          SweepCommand.class,
          GuiCommand.class,
          BenchCommand.class,
          TuneCommand.class,
          DevicesCommand.class,
          CompletionCommand.class,
          // Keep help last.
          HelpCommand.class);

  private Subcommands() {}
}
