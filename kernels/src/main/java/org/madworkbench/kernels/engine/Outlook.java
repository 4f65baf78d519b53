package org.madworkbench.kernels.engine;

import java.util.HashMap;
import java.util.Map;
import org.madworkbench.metric.Metric;

/** Java's time for a whole job. Past work counts too, as a sign of more to come. */
final class Outlook {
  /** How many pairs are still expected for a metric, and how long its last one took. */
  private record Ahead(int pairs, double secondsEach) {}

  private final Map<Metric, Ahead> ahead = new HashMap<>();
  private int expectedPairs;
  private double secondsSoFar;

  synchronized void expect(int pairs) {
    expectedPairs = pairs;
    ahead.clear();
  }

  /** Counts a metric that is yet to come, and returns the seconds of the whole job. */
  synchronized double foresee(Metric metric, double seconds) {
    ahead.put(metric, new Ahead(Math.max(1, pairsAhead(metric)), seconds));
    return total();
  }

  /** Counts one metric of one pair, and returns the seconds of the whole job. */
  synchronized double add(Metric metric, double seconds) {
    ahead.put(metric, new Ahead(Math.max(0, pairsAhead(metric) - 1), seconds));
    secondsSoFar += seconds;
    return total();
  }

  private int pairsAhead(Metric metric) {
    return ahead.getOrDefault(metric, new Ahead(expectedPairs, 0)).pairs();
  }

  private double total() {
    return secondsSoFar
        + ahead.values().stream().mapToDouble(each -> each.pairs() * each.secondsEach()).sum();
  }
}
