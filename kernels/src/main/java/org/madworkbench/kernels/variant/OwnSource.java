package org.madworkbench.kernels.variant;

import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.madworkbench.kernels.runtime.ProgramSource;

/**
 * A user's OpenCL C. Only the device's half of a variant can be edited, so the host's half is that
 * of a built-in variant, which a line such as {@code // launch: tiled} names.
 */
record OwnSource(String text) {
  private static final Pattern LAUNCH = Pattern.compile("(?m)^//[ \t]*launch:[ \t]*(\\S*).*$");
  private static final Pattern LINE_DIRECTIVE = Pattern.compile("(?m)^#line .*$");
  private static final Pattern KERNEL =
      Pattern.compile("(?m)^\\s*(?:__)?kernel\\s+void\\s+(\\w+)\\s*\\(");

  static String launchLine(Variant builtIn) {
    return "// launch: " + builtIn.name() + "\n";
  }

  static boolean isLaunchLine(String line) {
    return LAUNCH.matcher(line).matches();
  }

  /** The variant that it names, or else is a copy of, or else the plainest. */
  Variant original() {
    return firstMatch(LAUNCH)
        .flatMap(Variants::find)
        .or(this::copied)
        .orElseGet(() -> Variants.named("multi-threaded"));
  }

  private Optional<Variant> copied() {
    Set<String> lines = text.lines().map(String::strip).collect(Collectors.toSet());
    ToDoubleFunction<Variant> shareKept =
        variant ->
            ProgramSource.read(Variant.class, variant.file())
                .lines()
                .map(String::strip)
                .filter(line -> line.length() > 1 && !line.startsWith("#"))
                .mapToDouble(line -> lines.contains(line) ? 1 : 0)
                .average()
                .orElse(0);
    return Variants.all().stream()
        .max(Comparator.comparingDouble(shareKept))
        .filter(variant -> shareKept.applyAsDouble(variant) >= 0.5);
  }

  /** The name of its kernel, if it has one kernel and does not leave the name to the macro. */
  Optional<String> kernelName() {
    return KERNEL.matcher(text).results().count() == 1
        ? firstMatch(KERNEL).filter(name -> !name.equals("VARIANT"))
        : Optional.empty();
  }

  /** The same lines, changed so that every fault is an error at its line of the file. */
  String forCompiler() {
    return LAUNCH
        .matcher(LINE_DIRECTIVE.matcher(text).replaceAll(""))
        .replaceAll(
            line ->
                Variants.find(line.group(1)).isPresent()
                    ? "$0"
                    : "#error \"launch must name a built-in variant, such as multi-threaded\"");
  }

  private Optional<String> firstMatch(Pattern pattern) {
    return pattern.matcher(text).results().map(match -> match.group(1)).findFirst();
  }
}
