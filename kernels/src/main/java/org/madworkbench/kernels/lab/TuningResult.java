package org.madworkbench.kernels.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.variant.Knob;
import org.madworkbench.kernels.variant.Settings;
import org.madworkbench.kernels.variant.SizeClass;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.table.Row;

/**
 * What the {@link Tuner} has found.
 *
 * @param trials in the order they ran, starting with the defaults
 * @param confirmation absent until it has finished, and if no trial was right
 */
public record TuningResult(
    Device device,
    Variant variant,
    CellGrid grid,
    List<Trial> trials,
    boolean finished,
    Optional<Confirmation> confirmation) {
  /** The columns of {@link #rows} that people want to read. */
  public static final String BRIEF_COLUMNS =
      "measure group vector unroll subbands kernel_ms median_ms spread_ms runs best";

  /** The trial whose settings hold from now on. */
  public Optional<Trial> best() {
    return confirmation.map(Confirmation::kept);
  }

  /** Its settings, unless they are the defaults. */
  public Optional<Settings> stored() {
    return best().map(Trial::settings).filter(settings -> !settings.equals(defaults()));
  }

  private Settings defaults() {
    return trials.get(0).settings();
  }

  private List<Confirmation.Rematch> rematches() {
    return confirmation.map(Confirmation::rematches).orElse(List.of());
  }

  /** A row for each trial, then two for each rematch: the defaults' and the candidate's. */
  public List<Row> rows() {
    List<Row> rows = new ArrayList<>(trials.stream().map(this::row).toList());
    for (Confirmation.Rematch rematch : rematches()) {
      rows.add(row(defaults(), rematch.duel().incumbent()));
      rows.add(row(rematch.candidate(), rematch.duel().challenger()));
    }
    return rows;
  }

  /** A sentence or two on what was stored, and why. */
  public String verdict() {
    if (!finished) {
      return "The search has not finished, so nothing is stored.";
    } else if (confirmation.isEmpty()) {
      return "No setting of " + variant + " gave the right result, so none was kept.";
    }
    String images = " for " + SizeClass.of(grid) + " images";
    if (stored().isPresent()) {
      return "Stored"
          + images
          + ": "
          + stored().get()
          + ". "
          + (rematches().isEmpty()
              ? "The defaults failed."
              : "It took " + times(rematches().get(rematches().size() - 1)) + ".");
    }
    return "The defaults stay"
        + images
        + ". "
        + (rematches().isEmpty()
            ? "No other setting proved faster."
            : "The best trial, "
                + rematches().get(0).candidate()
                + ", did not win beyond the spread: "
                + times(rematches().get(0))
                + ".");
  }

  private static String times(Confirmation.Rematch rematch) {
    Timing candidate = rematch.duel().challenger().wall();
    return candidate.describe()
        + " against the defaults' "
        + rematch.duel().incumbent().wall().describe()
        + ", in "
        + candidate.runs()
        + " alternating runs";
  }

  private Row row(Trial trial) {
    return row("tuning", trial.settings())
        .putAll(Rows.timing(trial.time().map(SubbandTime::wall)))
        .putAll(Rows.parts(trial.time()))
        .put("best", best().equals(Optional.of(trial)))
        .put("error", trial.failure().orElse(""));
  }

  private Row row(Settings settings, Duel.Side side) {
    return row("confirmation", settings)
        .putAll(Rows.timing(Optional.of(side.wall())))
        .put("kernel_ms", side.kernel().median());
  }

  private Row row(String measure, Settings settings) {
    Row row =
        Rows.of(measure, "hybrid", device.name(), variant.name(), grid)
            .put("size_class", SizeClass.of(grid).toString());
    Knob.ALL.forEach(knob -> row.put(knob.key(), knob.of(settings)));
    return row;
  }
}
