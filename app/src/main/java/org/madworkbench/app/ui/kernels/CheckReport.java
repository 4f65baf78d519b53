package org.madworkbench.app.ui.kernels;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import org.madworkbench.app.lab.KernelProcess;
import org.madworkbench.app.ui.kit.Durations;
import org.madworkbench.kernels.lab.Duel;
import org.madworkbench.kernels.lab.EditCheck;
import org.madworkbench.kernels.lab.Trial;
import org.madworkbench.kernels.lab.WrongCells;
import org.madworkbench.kernels.runtime.CompilerMessage;
import org.madworkbench.kernels.variant.Variant;

/**
 * What the editor says of a check.
 *
 * @param checked the variant as it was then
 * @param details times, the compiler's messages and what the kernel printed
 */
record CheckReport(
    Variant checked,
    boolean passed,
    String headline,
    List<CompilerMessage> details,
    Optional<WrongCells> wrongCells) {

  static CheckReport of(Variant variant, KernelProcess.Outcome<EditCheck> outcome) {
    List<CompilerMessage> details = new ArrayList<>();
    Optional<Trial> trial = outcome.result().map(EditCheck::trial);
    outcome.result().ifPresent(check -> times(check).forEach(line -> details.add(plain(line))));
    trial
        .flatMap(Trial::build)
        .ifPresent(build -> details.addAll(CompilerMessage.in(build.log(), variant.file())));
    outcome
        .printed()
        .lines()
        .filter(line -> !line.isBlank())
        .forEach(line -> details.add(plain(line)));
    return new CheckReport(
        variant,
        trial.filter(Trial::verified).isPresent(),
        outcome
            .result()
            .map(check -> headline(check, details))
            .orElseGet(() -> "Not timed, because " + outcome.failure() + "."),
        List.copyOf(details),
        trial.flatMap(Trial::wrongCells));
  }

  private static CompilerMessage plain(String line) {
    return new CompilerMessage(line, OptionalInt.empty(), false);
  }

  private static String headline(EditCheck check, List<CompilerMessage> details) {
    if (check.trial().verified()) {
      return check.verdict();
    }
    if (!check.variant().text().contains("kernel")) {
      return "It has no kernel. One starts with: kernel void VARIANT(ARGUMENTS)";
    }
    return details.stream().anyMatch(CompilerMessage::isError)
        ? "It does not build."
        : "Not timed, because " + check.verdict() + ".";
  }

  private static List<String> times(EditCheck check) {
    String what = "One subband of " + check.grid() + " with " + check.trial().settings();
    if (check.duel().isEmpty()) {
      return check
          .trial()
          .time()
          .map(
              time ->
                  List.of(
                      what,
                      "kernel "
                          + Durations.millis(time.kernel())
                          + ", wall clock "
                          + time.wall().describe()))
          .orElse(List.of());
    }
    Duel duel = check.duel().get();
    String row =
        "%-"
            + Math.max(check.variant().name().length(), check.variant().original().name().length())
            + "s  kernel %-26s wall clock %s";
    BiFunction<Variant, Duel.Side, String> line =
        (variant, side) ->
            String.format(
                Locale.ROOT, row, variant, side.kernel().describe(), side.wall().describe());
    return List.of(
        line.apply(check.variant(), duel.challenger()),
        line.apply(check.variant().original(), duel.incumbent()),
        what + ", " + duel.challenger().wall().runs() + " alternating runs");
  }

  /** The messages that point at a line of the variant. */
  List<CompilerMessage> problems() {
    return details.stream().filter(message -> message.line().isPresent()).toList();
  }
}
