package org.madworkbench.app.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.madworkbench.io.InputException;
import org.madworkbench.io.OutOfMemory;
import org.madworkbench.io.OutputException;
import org.madworkbench.io.Remedy;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.table.TerminalText;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever ended a command into one line and an exit code. */
final class Failures {
  private Failures() {}

  private record Report(int exitCode, String message) {}

  static int report(Throwable thrown, PrintWriter err, boolean verbose) {
    Throwable cause = thrown.getCause();
    Throwable failure = thrown instanceof ExecutionException && cause != null ? cause : thrown;
    Report report = classify(failure);
    err.println("iqa: " + TerminalText.oneLine(report.message()));
    if (verbose && report.exitCode() != ExitCode.USAGE) {
      failure.printStackTrace(err);
    }
    return report.exitCode();
  }

  /** Looks through wrappers, such as those that carry a failure from one thread to another. */
  private static Report classify(Throwable failure) {
    for (Throwable link = failure; link != null; link = link.getCause()) {
      String message = String.valueOf(link.getMessage());
      if (link instanceof ParameterException usage) {
        return new Report(ExitCode.USAGE, message + advice(usage));
      } else if (link instanceof InputException input) {
        return new Report(ExitCode.BAD_INPUT, message + advice(input.remedy()));
      } else if (link instanceof OutputException output) {
        return new Report(ExitCode.DEVICE_OR_OUTPUT, message + advice(output.remedy()));
      } else if (link instanceof DeviceException) {
        return new Report(ExitCode.DEVICE_OR_OUTPUT, message);
      } else if (link instanceof OutOfMemoryError) {
        return new Report(ExitCode.BAD_INPUT, OutOfMemory.advice());
      } else if (link instanceof CancellationException || link instanceof InterruptedException) {
        return new Report(ExitCode.INTERRUPTED, "cancelled");
      }
    }
    return new Report(
        ExitCode.INTERNAL_ERROR, "internal error (--verbose shows where): " + failure);
  }

  private static String advice(Remedy remedy) {
    return switch (remedy) {
      case NONE -> "";
      case RESUME -> "; finish it with iqa batch --resume";
      case OVERWRITE -> "; pass --overwrite to replace it";
      case RESUME_OR_OVERWRITE -> "; pass --resume to finish it, or --overwrite to replace it";
      case NAME_THE_RATINGS -> "; name the column with --rating";
      case SCORE -> "; 'iqa batch' computes them";
    };
  }

  private static String advice(ParameterException usage) {
    List<String> similar =
        usage instanceof UnmatchedArgumentException unmatched
            ? unmatched.getSuggestions()
            : List.of();
    return " ("
        + (similar.isEmpty() ? "" : "did you mean " + String.join(" or ", similar) + "? ")
        + "see '"
        + usage.getCommandLine().getCommandSpec().qualifiedName()
        + " --help')";
  }
}
