package org.madworkbench.mad;

import java.time.Duration;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** Divides one call's wall-clock time among its stages. For one thread at a time. */
public final class StageClock {
  private final Map<Stage, Duration> times = new EnumMap<>(Stage.class);
  private long lapStart = System.nanoTime();

  /** Charges the time since the last lap to {@code stage}. */
  public void lap(Stage stage) {
    add(stage, endLap());
  }

  /** Divides the time since the last lap between two stages that were fused into one pass. */
  public void lap(Stage stage, Stage other, double otherShare) {
    long nanos = endLap();
    long others = Math.round(nanos * otherShare);
    add(stage, nanos - others);
    add(other, others);
  }

  public Map<Stage, Duration> times() {
    return Collections.unmodifiableMap(new EnumMap<>(times));
  }

  private long endLap() {
    long start = lapStart;
    lapStart = System.nanoTime();
    return lapStart - start;
  }

  private void add(Stage stage, long nanos) {
    times.put(stage, times.getOrDefault(stage, Duration.ZERO).plusNanos(nanos));
  }
}
