package org.madworkbench.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.jna.Function;
import com.sun.jna.Platform;
import com.sun.jna.StringArray;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.madworkbench.io.NativeLibraries;
import org.madworkbench.io.OutputException;

/**
 * Starts Java again as a launcher would have. A jar cannot carry Java options, and a running Java
 * can change neither its heap limit, its collector nor the encoding of its file names.
 */
final class Restart {
  private static final String UTF_8_LOCALE = "C.UTF-8";
  private static final String PARENT = "iqa.parent";

  /** Java has read these, so their options are among those that are passed on. */
  private static final List<String> SPENT_VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  private static final String NAMES_ENCODING = System.getProperty("sun.jnu.encoding", "UTF-8");

  private Restart() {}

  /** True of {@code java -jar}, and of the self-contained app if its own options do not suffice. */
  static boolean isDue() {
    if (System.getProperty(JavaOptions.LAUNCHED) != null) {
      return false;
    }
    if (isApp()) {
      return isAsciiLocale() || !variable().isBlank();
    }
    return jar().endsWith(".jar") && System.getProperty("sun.java.command", "").startsWith(jar());
  }

  /** Returns only if this Java has to do the work after all. */
  static void attempt(String[] args) {
    try {
      if (isAsciiLocale()) {
        inUtf8Locale(args.length);
      } else {
        withLaunchersOptions(args);
      }
    } catch (IOException | OutputException | LinkageError cannotRestart) {
      // The scores are the same, and a name or an image that is beyond this Java has its message.
    }
  }

  /** Java has lost every letter beyond ASCII, but Linux still has the command line's bytes. */
  private static void inUtf8Locale(int arguments) throws IOException {
    String line = Files.readString(Path.of("/proc/self/cmdline"), ISO_8859_1);
    List<String> words = new ArrayList<>(List.of(line.split("\0", -1)));
    words.remove(words.size() - 1);
    if (isApp()) {
      // The app's own program cannot be started from within itself.
      words.subList(0, words.size() - arguments).clear();
      words.addAll(0, List.of(java(), "-jar", jar()));
    }
    NativeLibraries.requireRoomFor("JNA");
    libc("setenv", "LC_ALL", UTF_8_LOCALE, 1);
    libc("execv", java(), new StringArray(words.toArray(String[]::new), ISO_8859_1.name()));
  }

  private static void withLaunchersOptions(String[] args) throws IOException {
    List<String> given = ManagementFactory.getRuntimeMXBean().getInputArguments();
    // A debugger or profiler is attached to this very Java.
    if (given.stream().anyMatch(option -> option.matches("-(agent|javaagent|Xrun).*"))) {
      return;
    }
    List<String> command = new ArrayList<>();
    command.add(java());
    command.addAll(JavaOptions.of(given, variable(), asksForHugePages()));
    command.addAll(List.of("-jar", jar()));
    command.addAll(List.of(args));
    if (Platform.isWindows()) {
      runAsChild(command);
    } else {
      replaceProcess(command);
    }
  }

  /** Ends a child when its parent is killed, which Windows does not do by itself. */
  @SuppressWarnings("FutureReturnValueIgnored")
  static void followParent() {
    Long parent = Long.getLong(PARENT);
    if (parent != null) {
      ProcessHandle.of(parent)
          .ifPresentOrElse(handle -> handle.onExit().thenRun(Restart::stop), Restart::stop);
    }
  }

  private static void stop() {
    System.exit(1);
  }

  /** The process keeps its number, its open files and its place in the shell's job. */
  private static void replaceProcess(List<String> command) {
    NativeLibraries.requireRoomFor("JNA");
    SPENT_VARIABLES.forEach(name -> libc("unsetenv", name));
    libc("execv", command.get(0), new StringArray(command.toArray(String[]::new), NAMES_ENCODING));
  }

  private static void libc(String name, Object... arguments) {
    Function.getFunction("c", name).invokeInt(arguments);
  }

  private static void runAsChild(List<String> command) throws IOException {
    // Otherwise quotation marks inside an argument are not escaped.
    System.setProperty("jdk.lang.Process.allowAmbiguousCommands", "false");
    List<String> line = new ArrayList<>(command);
    line.add(1, "-D" + PARENT + "=" + ProcessHandle.current().pid());
    ProcessBuilder builder = new ProcessBuilder(line).inheritIO();
    SPENT_VARIABLES.forEach(builder.environment()::remove);
    CompletableFuture<Process> child = builder.start().onExit();
    // Ctrl-C reaches both, and the child needs a moment to save its work.
    Runtime.getRuntime().addShutdownHook(new Thread(child::join));
    System.exit(child.join().exitValue());
  }

  /** False on a system that turned out to lack the better locale, so that restarts end. */
  private static boolean isAsciiLocale() {
    return NAMES_ENCODING.equals("ANSI_X3.4-1968") && !UTF_8_LOCALE.equals(System.getenv("LC_ALL"));
  }

  private static boolean asksForHugePages() {
    try {
      return Platform.isLinux()
          && Files.readString(Path.of("/sys/kernel/mm/transparent_hugepage/enabled"))
              .contains("[madvise]");
    } catch (IOException noHugePages) {
      return false;
    }
  }

  private static boolean isApp() {
    return System.getProperty("jpackage.app-path") != null;
  }

  private static String java() {
    return String.join(File.separator, System.getProperty("java.home"), "bin", "java");
  }

  private static String variable() {
    return Objects.requireNonNullElse(System.getenv("IQA_JAVA_OPTS"), "");
  }

  /** The app's class path goes on with the sources that it has to carry. */
  private static String jar() {
    return System.getProperty("java.class.path").split(File.pathSeparator, -1)[0];
  }
}
