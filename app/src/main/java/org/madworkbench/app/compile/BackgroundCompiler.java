package org.madworkbench.app.compile;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.madworkbench.io.UserFolders;
import org.madworkbench.kernels.engine.Engines;
import org.madworkbench.score.Version;

/**
 * Has a process of its own compile the device programs, so that nobody waits for that, and a later
 * run finds them on disk. See docs/engines.md.
 *
 * @param command what starts that process
 * @param lastStart a file whose time says when this build last started it
 */
public record BackgroundCompiler(
    List<String> command, Path lastStart, Map<String, String> environment) {
  /** Set to {@code off}, this variable prevents it. */
  static final String SWITCH = "IQA_BACKGROUND_COMPILE";

  /** A compiler that fails, or a machine with no device, costs at most one start in this time. */
  private static final Duration REST = Duration.ofDays(1);

  private static final Duration TIME_LIMIT = Duration.ofMinutes(10);

  public static BackgroundCompiler standard() {
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(entry -> new File(entry).getAbsolutePath())
            .collect(Collectors.joining(File.pathSeparator));
    List<String> command =
        new ArrayList<>(
            File.separatorChar == '\\'
                ? List.of("cmd", "/c", "start", "\"\"", "/b", "/low")
                : List.of("nice", "-n", "19"));
    command.addAll(
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx256m",
            "-cp",
            classPath,
            BackgroundCompiler.class.getName()));
    int build = Objects.hash(Version.NUMBER, classPath, new File(classPath).lastModified());
    return new BackgroundCompiler(
        command, folder().resolve("started-" + Integer.toHexString(build)), System.getenv());
  }

  private static Path folder() {
    return UserFolders.cache().resolve("background-compiler");
  }

  /** Returns at once. If the process cannot be started, scoring simply stays in Java. */
  public Optional<Process> startIfDue() {
    boolean rested =
        lastStart.toFile().lastModified() < System.currentTimeMillis() - REST.toMillis();
    if (!rested
        || environment.containsKey("CI")
        || "off".equalsIgnoreCase(environment.get(SWITCH))) {
      return Optional.empty();
    }
    try {
      Path folder = Files.createDirectories(Objects.requireNonNull(lastStart.getParent()));
      Files.write(lastStart, new byte[0]);
      // It holds neither the caller's folder nor its streams, on which a pipeline would wait.
      Process process =
          new ProcessBuilder(command)
              .directory(folder.toFile())
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      process.getOutputStream().close();
      return Optional.of(process);
    } catch (IOException cannotStart) {
      return Optional.empty();
    }
  }

  /** The process itself. It ends at once if another is at work. */
  public static void main(String[] none) throws IOException {
    CompletableFuture.delayedExecutor(TIME_LIMIT.toSeconds(), TimeUnit.SECONDS)
        .execute(() -> Runtime.getRuntime().halt(1));
    try (FileChannel lock =
        FileChannel.open(Path.of("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      if (lock.tryLock() != null) {
        Engines.compileForAuto();
      }
    }
  }
}
