package org.madworkbench.app.cli;

import java.io.Console;
import java.io.PrintWriter;
import org.madworkbench.table.TerminalText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/**
 * A mixin through which a command talks to its user. Commands never use {@code System.out}: a
 * failure there would go unnoticed.
 */
@Command
final class Terminal {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  /** Standard output, for results only. */
  PrintWriter out() {
    return command.commandLine().getOut();
  }

  /** Standard error, for progress and notes. */
  PrintWriter err() {
    return command.commandLine().getErr();
  }

  /** Prints one line on standard error. */
  void note(String line) {
    err().println(TerminalText.oneLine(line));
  }

  /** Whether a person is watching, so that progress may redraw its line. */
  @SuppressWarnings("SystemConsoleNull")
  static boolean isInteractive() {
    Console console = System.console();
    try {
      // From Java 22 a console may exist without a terminal; Java 17 lacks the method that tells.
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }

  boolean verbose() {
    return command.root().userObject() instanceof Iqa root && root.verbose;
  }

  /** What to throw for wrong usage, which ends in exit code 2. */
  ParameterException usageError(String message) {
    return new ParameterException(command.commandLine(), message);
  }
}
