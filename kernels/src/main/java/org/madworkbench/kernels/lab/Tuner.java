package org.madworkbench.kernels.lab;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.variant.Knob;
import org.madworkbench.kernels.variant.Settings;
import org.madworkbench.kernels.variant.SizeClass;
import org.madworkbench.kernels.variant.Tunings;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.table.Row;

/**
 * Finds a variant's fastest settings for a size and stores them.
 *
 * @param wholeGrid whether to try every combination, rather than one knob after another
 * @param budget how long each trial is timed for
 */
public record Tuner(Tunings tunings, Programs programs, boolean wholeGrid, Duration budget) {
  public static final Duration BUDGET = Duration.ofMillis(100);

  /**
   * What a search found.
   *
   * @param trials in the order they ran, starting with the defaults
   * @param best absent if no trial was right
   */
  public record Result(
      Device device, Variant variant, CellGrid grid, List<Trial> trials, Optional<Trial> best) {
    /** The columns of {@link #rows} that people want to read. */
    public static final String BRIEF_COLUMNS =
        "group vector unroll subbands kernel_ms median_ms spread_ms";

    public List<Row> rows() {
      return trials.stream().map(this::row).toList();
    }

    /** A sentence on what was kept, and what it gained. */
    public String verdict() {
      if (best.isEmpty()) {
        return "No setting of " + variant + " gave the right result, so none was kept.";
      }
      return "Kept for "
          + SizeClass.of(grid)
          + " images: "
          + best.get().settings()
          + ", "
          + times(best.get())
          + ". The defaults: "
          + times(trials.get(0))
          + ".";
    }

    private static String times(Trial trial) {
      return trial
          .time()
          .map(t -> Timing.text(t.wall().median()) + " (kernel " + Timing.text(t.kernel()) + ")")
          .orElse("no time");
    }

    private Row row(Trial trial) {
      Row row =
          Rows.of("tuning", "hybrid", device.name(), variant.name(), grid)
              .put("size_class", SizeClass.of(grid).toString());
      Knob.ALL.forEach(knob -> row.put(knob.key(), knob.of(trial.settings())));
      return row.putAll(Rows.timing(trial.time().map(SubbandTime::wall)))
          .putAll(Rows.parts(trial.time()))
          .put("best", best.equals(Optional.of(trial)))
          .put("error", trial.failure().orElse(""));
    }
  }

  /** Reports each choice of settings before trying it. A cancelled search stores nothing. */
  public Result tune(Context context, Variant variant, Workload workload, Consumer<Settings> next) {
    Device device = context.device();
    CellGrid grid = workload.grid();
    TestBench bench = new TestBench(context, programs, new Samples(workload), budget);
    Search search =
        new Search(
            knob ->
                variant.choices(knob, device).stream()
                    .filter(
                        value ->
                            knob != Knob.SUBBANDS_PER_LAUNCH
                                || Tunings.fitsOneLaunch(value, grid, variant))
                    .toList(),
            settings -> {
              next.accept(settings);
              return bench.run(variant, settings);
            });
    if (wholeGrid) {
      search.everyCombination(variant.defaults(device));
    } else {
      search.oneKnobAfterAnother(variant.defaults(device));
    }
    search.repeatFirst();
    Optional<Trial> best = search.best();
    best.ifPresent(trial -> tunings.store(device, variant, SizeClass.of(grid), trial.settings()));
    return new Result(device, variant, grid, search.trials(), best);
  }
}
