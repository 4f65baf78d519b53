package org.madworkbench.io;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;

/**
 * A program on PATH, such as a codec. It runs with no shell and under a time limit, in a {@link
 * ScratchFolder} whose files have names that we chose, so a user's file name never reaches it.
 *
 * @param command the program's name, such as {@code avifenc}, or the path of a user's own
 * @param debianPackage the package that installs it, for the message when it is missing; or empty
 */
public record OutsideProgram(String command, String debianPackage) {
  private static final String OUTPUT = "program.out";
  private static final String ERRORS = "program.err";

  /** A program may give its reason before a last line that only says that it failed. */
  private static final int QUOTED_LINES = 3;

  private static final int ROOM_BYTES = 1 << 16;

  public boolean isInstalled() {
    return locate().isPresent();
  }

  /** Says that the program is missing and how to get it. */
  public String missingMessage() {
    if (debianPackage.isEmpty()) {
      return command + (isPath() ? " is not a program" : " is not on PATH");
    }
    return command + " is not on PATH (on Debian and Ubuntu: apt install " + debianPackage + ")";
  }

  /**
   * Runs the program with {@code folder} as its working directory.
   *
   * @return its standard output
   * @throws Failure if it is missing, fails or runs out of time
   * @throws OutputException if the temporary folder is full
   * @throws CancellationException if the thread is interrupted
   */
  public String run(ScratchFolder folder, Duration limit, List<String> arguments) throws Failure {
    return runIn(folder.path(), folder, limit, arguments);
  }

  /** The same in another working directory. {@code folder} takes what the program prints. */
  public String runIn(Path directory, ScratchFolder folder, Duration limit, List<String> arguments)
      throws Failure {
    List<String> line = new ArrayList<>();
    line.add(locate().orElseThrow(() -> new Failure(missingMessage())).toString());
    line.addAll(arguments);

    try {
      Process process =
          new ProcessBuilder(line)
              .directory(directory.toAbsolutePath().toFile())
              .redirectOutput(folder.resolve(OUTPUT).toFile())
              .redirectError(folder.resolve(ERRORS).toFile())
              .start();
      int status = await(process, limit);
      // On a full disk, programs fail without a word or report success with a cut-off file.
      folder.write("room", new byte[ROOM_BYTES]);
      if (status != 0) {
        throw new Failure(command + " failed: " + reason(text(folder.resolve(ERRORS)), status));
      }
      return text(folder.resolve(OUTPUT));
    } catch (IOException failure) {
      throw new Failure(command + " could not run: " + failure.getMessage());
    }
  }

  private int await(Process process, Duration limit) throws Failure, IOException {
    try {
      process.getOutputStream().close();
      if (!process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS)) {
        throw new Failure(command + " was stopped after " + limit.toSeconds() + " s");
      }
      return process.exitValue();
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      if (process.isAlive()) {
        // The command may be a wrapper script; and the folder can go only once nothing writes.
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
      }
    }
  }

  private static String text(Path file) throws IOException {
    return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
  }

  private static String reason(String errors, int status) {
    List<String> lines = errors.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    return lines.isEmpty()
        ? "exit code " + status
        : String.join(" / ", lines.subList(Math.max(0, lines.size() - QUOTED_LINES), lines.size()));
  }

  private boolean isPath() {
    return command.contains("/") || command.contains(File.separator);
  }

  private Optional<Path> locate() {
    String file =
        File.separatorChar == '\\' && !command.matches("(?i).*\\.exe") ? command + ".exe" : command;
    String here = new File(command).isAbsolute() ? File.separator : ".";
    for (String folder :
        (isPath() ? here : System.getenv().getOrDefault("PATH", ""))
            .split(File.pathSeparator, -1)) {
      try {
        Path candidate = Path.of(folder).resolve(file).toAbsolutePath();
        if (!folder.isEmpty() && Files.isRegularFile(candidate) && Files.isExecutable(candidate)) {
          return Optional.of(candidate);
        }
      } catch (InvalidPathException unusableEntry) {
        // A shell would pass over such an entry too.
      }
    }
    return Optional.empty();
  }

  /** The program gave no result. The message is one line for the user that starts with its name. */
  public static final class Failure extends Exception {
    private static final long serialVersionUID = 1L;

    Failure(String message) {
      super(message);
    }
  }
}
