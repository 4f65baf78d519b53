package org.madworkbench.kernels.lab;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.variant.Knob;
import org.madworkbench.kernels.variant.Settings;
import org.madworkbench.kernels.variant.SizeClass;
import org.madworkbench.kernels.variant.Tunings;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.parallel.Workers;

/**
 * Finds a variant's fastest settings for a size, and stores them if they really beat the defaults.
 *
 * @param wholeGrid whether to try every combination, rather than one knob after another
 * @param budget how long each trial is timed for
 */
public record Tuner(Tunings tunings, Programs programs, boolean wholeGrid, Duration budget) {
  public static final Duration BUDGET = Duration.ofMillis(100);
  private static final int BUDGETS_PER_REMATCH = 10;

  /**
   * A cancelled search changes nothing. A finished one leaves only what it has confirmed, so
   * settings stored earlier stay only if they too beat the defaults again.
   *
   * @param next is told what is about to run
   * @param soFar gets the trials each time that there is another
   */
  public TuningResult tune(
      Context context,
      Variant variant,
      Workload workload,
      Consumer<String> next,
      Consumer<TuningResult> soFar) {
    Device device = context.device();
    CellGrid grid = workload.grid();
    Settings defaults = variant.defaults(device);
    TestBench bench = new TestBench(context, programs, new Samples(workload), budget);
    Map<Settings, Trial> seen = new LinkedHashMap<>();
    Search search =
        new Search(
            knob -> choices(variant, knob, device, grid),
            settings -> {
              next.accept("Trying " + settings);
              Trial trial = bench.run(variant, settings);
              seen.put(settings, trial);
              soFar.accept(
                  new TuningResult(
                      device, variant, grid, List.copyOf(seen.values()), false, Optional.empty()));
              return trial;
            });
    if (wholeGrid) {
      search.everyCombination(defaults);
    } else {
      search.oneKnobAfterAnother(defaults);
    }
    search.repeatFirst();
    Trial earlier = search.include(tunings.choose(device, variant, grid).settings());

    Duration length = budget.multipliedBy(BUDGETS_PER_REMATCH);
    Function<Settings, Optional<Duel>> againstDefaults =
        settings -> {
          next.accept("Confirming " + settings + " against the defaults");
          return bench.challenge(variant, defaults, variant, settings, length).duel();
        };
    Optional<Confirmation> confirmation =
        search
            .best()
            .map(best -> Stream.of(best, earlier).filter(Trial::verified).distinct().toList())
            .map(
                candidates ->
                    Confirmation.of(search.include(defaults), candidates, againstDefaults));
    Workers.checkCancelled();

    TuningResult result =
        new TuningResult(device, variant, grid, search.trials(), true, confirmation);
    if (result.stored().isPresent()) {
      tunings.store(device, variant, SizeClass.of(grid), result.stored().get());
    } else if (confirmation.isPresent()) {
      tunings.forget(device, variant, SizeClass.of(grid));
    }
    return result;
  }

  private static List<Integer> choices(Variant variant, Knob knob, Device device, CellGrid grid) {
    return variant.choices(knob, device).stream()
        .filter(
            value ->
                knob != Knob.SUBBANDS_PER_LAUNCH || Tunings.fitsOneLaunch(value, grid, variant))
        .toList();
  }
}
