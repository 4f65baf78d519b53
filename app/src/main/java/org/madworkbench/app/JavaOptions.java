package org.madworkbench.app;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The options that the launchers {@code iqa} and {@code iqa.cmd} give Java. They say why. */
final class JavaOptions {
  /** The system property by which the program knows that it has them. */
  static final String LAUNCHED = "iqa.launched";

  private static final String HEAP = "-XX:MaxRAMPercentage=80";
  private static final List<String> COLLECTOR =
      List.of("-XX:+UseParallelGC", "-XX:NewRatio=100", "-XX:NewSize=32m");

  /**
   * A command is over in seconds, much of which Java spends counting branches to learn what to
   * compile. Threads even take turns at those counters. Loops over pixels need no such study.
   */
  static final List<String> QUICK_COMPILING =
      List.of(
          "-XX:+UnlockDiagnosticVMOptions",
          "-XX:-C1ProfileBranches",
          "-XX:-C1ProfileCalls",
          "-XX:Tier3MinInvocationThreshold=10",
          "-XX:Tier4MinInvocationThreshold=20");

  private static final List<String> QUIET =
      List.of(
          "-XX:-UsePerfData",
          "-XX:+DisplayVMOutputToStderr",
          "-Xlog:disable",
          "-Xlog:all=warning,cds*=off,gc+ergo=off:stderr");

  private JavaOptions() {}

  /**
   * The launchers' options, then the user's, which override them.
   *
   * @param given what this Java was started with
   * @param variable the value of {@code IQA_JAVA_OPTS}
   * @param hugePages whether the system gives huge pages only to those who ask
   */
  static List<String> of(List<String> given, String variable, boolean hugePages) {
    List<String> users = new ArrayList<>(given);
    // The self-contained app starts with these, and Java refuses two collectors.
    if (users.containsAll(COLLECTOR)) {
      users.removeAll(COLLECTOR);
    }
    Pattern.compile("\\s+").splitAsStream(variable).filter(o -> !o.isEmpty()).forEach(users::add);
    List<String> options = new ArrayList<>(List.of("-D" + LAUNCHED, HEAP));
    if (users.stream().noneMatch(option -> option.matches("-XX:\\+Use.*GC"))) {
      options.addAll(COLLECTOR);
    }
    if (hugePages) {
      options.add("-XX:+UseTransparentHugePages");
    }
    options.addAll(QUICK_COMPILING);
    options.addAll(QUIET);
    options.addAll(users);
    return options;
  }
}
