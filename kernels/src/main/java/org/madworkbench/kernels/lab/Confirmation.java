package org.madworkbench.kernels.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.madworkbench.kernels.variant.Settings;

/**
 * Whether a search's winner is real. The fastest of many noisy trials is partly just the luckiest,
 * so it has to beat the defaults again, in alternating runs and by more than the spread.
 *
 * @param kept the candidate that won, or else the defaults
 * @param rematches in the order they ran
 */
public record Confirmation(Trial kept, List<Rematch> rematches) {
  /**
   * One candidate against the defaults. The wall clock decides, since that is what users wait for.
   */
  public record Rematch(Settings candidate, Duel duel) {
    boolean won() {
      return duel.challenger().wall().beats(duel.incumbent().wall());
    }
  }

  /**
   * Keeps the first of the candidates that wins.
   *
   * @param againstDefaults gives nothing for settings that fail this time
   */
  static Confirmation of(
      Trial defaults, List<Trial> candidates, Function<Settings, Optional<Duel>> againstDefaults) {
    if (!defaults.verified()) {
      return new Confirmation(candidates.get(0), List.of());
    }
    List<Rematch> rematches = new ArrayList<>();
    for (Trial candidate : candidates) {
      Settings settings = candidate.settings();
      if (!settings.equals(defaults.settings())) {
        Optional<Rematch> rematch =
            againstDefaults.apply(settings).map(duel -> new Rematch(settings, duel));
        rematch.ifPresent(rematches::add);
        if (rematch.filter(Rematch::won).isPresent()) {
          return new Confirmation(candidate, List.copyOf(rematches));
        }
      }
    }
    return new Confirmation(defaults, List.copyOf(rematches));
  }
}
