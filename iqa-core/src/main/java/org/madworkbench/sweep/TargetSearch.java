package org.madworkbench.sweep;

import java.util.Collection;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;

/**
 * Looks between the points of one codec's curve for a smaller file that meets a goal.
 *
 * <p>Bisection alone assumes that scores improve steadily with quality, and they do not. So it is
 * followed by a walk down the qualities, which ends only after several misses in a row.
 */
final class TargetSearch {
  private static final int MISSES_IN_A_ROW = 4;

  private final Goal goal;
  private final IntFunction<Trial> encoder;
  private final NavigableMap<Integer, Trial> tried = new TreeMap<>();

  TargetSearch(Goal goal, Collection<Trial> curve, IntFunction<Trial> encoder) {
    this.goal = goal;
    this.encoder = encoder;
    curve.forEach(trial -> tried.put(trial.quality(), trial));
  }

  /**
   * Makes further trials.
   *
   * @param bytesToBeat the size of the best file from any codec so far
   */
  void run(long bytesToBeat) {
    if (lowestHit().isEmpty()) {
      tryAroundBest();
    }
    Optional<Trial> hit = lowestHit();
    if (hit.isEmpty()) {
      return;
    }
    int good = hit.get().quality();
    Map.Entry<Integer, Trial> below = tried.lowerEntry(good);
    if (below != null && below.getValue().bytes() > bytesToBeat + bytesToBeat / 4) {
      // Even its misses are much larger than another codec's hit.
      return;
    }
    walkDown(bisect(below == null ? Codec.LOWEST_QUALITY - 1 : below.getKey(), good));
  }

  private Optional<Trial> lowestHit() {
    return tried.values().stream().filter(trial -> goal.isMetBy(trial.score())).findFirst();
  }

  private void tryAroundBest() {
    int best = goal.bestOf(tried.values()).orElseThrow().quality();
    int last = Math.min(Codec.HIGHEST_QUALITY, best + MISSES_IN_A_ROW);
    for (int q = Math.max(Codec.LOWEST_QUALITY, best - MISSES_IN_A_ROW); q <= last; q++) {
      meets(q);
    }
  }

  private int bisect(int bad, int good) {
    if (good - bad <= 1) {
      return good;
    }
    int middle = (bad + good) / 2;
    return meets(middle) ? bisect(bad, middle) : bisect(middle, good);
  }

  private void walkDown(int good) {
    int misses = 0;
    for (int q = good - 1; q >= Codec.LOWEST_QUALITY && misses < MISSES_IN_A_ROW; q--) {
      misses = meets(q) ? 0 : misses + 1;
    }
  }

  private boolean meets(int quality) {
    return goal.isMetBy(tried.computeIfAbsent(quality, encoder::apply).score());
  }
}
