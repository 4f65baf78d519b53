package org.madworkbench.kernels.lab;

import static java.util.Comparator.comparingDouble;
import static java.util.function.BinaryOperator.minBy;
import static java.util.stream.Collectors.toMap;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.madworkbench.kernels.variant.Knob;
import org.madworkbench.kernels.variant.Settings;

/** The order in which the tuner tries settings, and how it picks the winner. */
final class Search {
  private final Function<Knob, List<Integer>> choices;
  private final Function<Settings, Trial> bench;
  private final Map<Settings, Trial> trials = new LinkedHashMap<>();

  Search(Function<Knob, List<Integer>> choices, Function<Settings, Trial> bench) {
    this.choices = choices;
    this.bench = bench;
  }

  void oneKnobAfterAnother(Settings defaults) {
    trials.computeIfAbsent(defaults, bench);
    for (Knob knob : Knob.ALL) {
      Settings soFar = best().map(Trial::settings).orElse(defaults);
      choices.apply(knob).forEach(value -> trials.computeIfAbsent(soFar.with(knob, value), bench));
    }
  }

  void everyCombination(Settings defaults) {
    trials.computeIfAbsent(defaults, bench);
    List<Settings> grid = List.of(defaults);
    for (Knob knob : Knob.ALL) {
      grid =
          grid.stream()
              .flatMap(settings -> choices.apply(knob).stream().map(v -> settings.with(knob, v)))
              .toList();
    }
    grid.forEach(settings -> trials.computeIfAbsent(settings, bench));
  }

  /** Makes sure that these settings have had their trial. */
  Trial include(Settings settings) {
    return trials.computeIfAbsent(settings, bench);
  }

  /** The first trial met a cold device, so it gets a second chance. A failure then still counts. */
  void repeatFirst() {
    Settings first = trials.keySet().iterator().next();
    trials.merge(
        first,
        bench.apply(first),
        (cold, warm) ->
            !cold.verified()
                ? cold
                : !warm.verified() || kernel(warm) < kernel(cold) ? warm : cold);
  }

  private static double kernel(Trial trial) {
    return trial.time().orElseThrow().kernel();
  }

  List<Trial> trials() {
    return List.copyOf(trials.values());
  }

  /**
   * Kernel time decides among trials that move the same data, since on a GPU the transfers' jitter
   * is larger than the kernel. The wall clock then decides how many subbands to launch at once.
   */
  Optional<Trial> best() {
    Map<Integer, Trial> fastestKernels =
        trials.values().stream()
            .filter(Trial::verified)
            .collect(
                toMap(
                    trial -> trial.settings().subbandsPerLaunch(),
                    trial -> trial,
                    minBy(comparingDouble(Search::kernel))));
    return fastestKernels.values().stream()
        .min(comparingDouble(trial -> trial.time().orElseThrow().wall().median()));
  }
}
