package org.madworkbench.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import org.madworkbench.score.Version;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The root command: parses a command line, runs it and turns every outcome into an exit code. */
@Command(
    name = "iqa",
    header = "MAD Workbench: how much worse does this image look than its original?",
    customSynopsis = "iqa [COMMAND] [OPTIONS]",
    description = {
      "",
      "With no command, it opens the window. Every command has its own --help.",
      ""
    },
    commandListHeading = "%nCommands:%n",
    sortOptions = false,
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:done",
      "1:a --fail-if condition held, or a --target was out of reach",
      "2:wrong usage",
      "3:an input could not be scored",
      "4:a requested device or the output failed"
    },
    footer = {"", "Start with: iqa compare original.png compressed.jpg"})
public final class Iqa {
  @Option(names = "--version", versionHelp = true, order = 1001, description = "Show the version.")
  boolean version;

  @Option(
      names = "--verbose",
      scope = ScopeType.INHERIT,
      order = 1000,
      description = "Show timings, and the stack trace of an error.")
  boolean verbose;

  private Iqa() {}

  /** Runs one command line and returns its {@link ExitCode}. Both streams receive UTF-8. */
  public static int run(String[] args, OutputStream standardOutput, OutputStream standardError) {
    WatchedStream watched = new WatchedStream(standardOutput);
    PrintWriter out = new PrintWriter(new OutputStreamWriter(watched, UTF_8), true);
    PrintWriter err = new PrintWriter(new OutputStreamWriter(standardError, UTF_8), true);
    Iqa root = new Iqa();
    try {
      int code = execute(root.parser(args).setOut(out).setErr(err), args);
      out.flush();
      watched.throwIfFailed();
      return code;
    } catch (RuntimeException | OutOfMemoryError | LinkageError failure) {
      out.flush();
      return Failures.report(failure, err, root.verbose);
    } finally {
      err.flush();
    }
  }

  /** A parser that knows every command, as help and shell completion need. */
  static CommandLine fullParser() {
    return new Iqa().parser(new String[0]);
  }

  private CommandLine parser(String[] args) {
    CommandLine parser = withHelpOption(new CommandLine(this));
    parser.getCommandSpec().version("MAD Workbench " + Version.NUMBER);
    for (Class<?> command : commandsNeededBy(args)) {
      parser.addSubcommand(withHelpOption(new CommandLine(command)));
    }
    return parser
        .setExpandAtFiles(false)
        .setUnmatchedOptionsArePositionalParams(true)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setUsageHelpWidth(100)
        .setUsageHelpLongOptionsMaxWidth(24);
  }

  private static CommandLine withHelpOption(CommandLine command) {
    if (command.getCommandSpec().findOption("help") == null) {
      command
          .getCommandSpec()
          .addOption(
              OptionSpec.builder("--help")
                  .usageHelp(true)
                  .order(1002)
                  .description("Show this help.")
                  .build());
    }
    return command;
  }

  /** Reflecting on a command takes milliseconds, so only the one that is named is set up. */
  private static List<Class<?>> commandsNeededBy(String[] args) {
    if (args.length > 0) {
      for (Class<?> command : Subcommands.ALL) {
        Command description = command.getAnnotation(Command.class);
        if (description.name().equals(args[0]) && !description.helpCommand()) {
          return List.of(command);
        }
      }
    }
    return Subcommands.ALL;
  }

  private static int execute(CommandLine parser, String[] args) {
    ParseResult parsed = parser.parseArgs(spellOutHelp(args));
    Integer helpCode = CommandLine.executeHelpRequest(parsed);
    if (helpCode != null) {
      return helpCode;
    }
    ParseResult command = parsed.subcommand();
    if (command == null) {
      CommandLine window = parser.getSubcommands().get(Subcommands.DEFAULT);
      if (window == null) {
        throw new ParameterException(parser, "Missing command");
      }
      command = window.parseArgs();
    }
    if (!List.of(args).contains("--")) {
      rejectUnknownOptions(command);
    }
    return new CommandLine.RunLast().execute(command);
  }

  /** Declaring {@code -h} would make picocli take a file such as {@code -hills.png} for options. */
  private static String[] spellOutHelp(String[] args) {
    String[] spelled = args.clone();
    for (int i = 0; i < args.length && !args[i].equals("--"); i++) {
      spelled[i] = args[i].equals("-h") ? "--help" : args[i];
    }
    return spelled;
  }

  /** An argument that starts with a dash is a file if there is one, and else a mistyped option. */
  private static void rejectUnknownOptions(ParseResult command) {
    for (PositionalParamSpec parameter : command.matchedPositionalsSet()) {
      for (String value : parameter.originalStringValues()) {
        if (value.startsWith("-")
            && !value.equals("-")
            && !Files.exists(Path.of(value), LinkOption.NOFOLLOW_LINKS)) {
          CommandLine parser = command.commandSpec().commandLine();
          parser.setUnmatchedOptionsArePositionalParams(false);
          throw new UnmatchedArgumentException(parser, List.of(value));
        }
      }
    }
  }
}
