package org.madworkbench.metric;

import java.util.List;
import org.madworkbench.mad.MadEngine;

/**
 * Hands out a meter for any metric: its own if it has one, and otherwise Java's. Every engine has
 * its own for MAD. Threads may share it.
 */
public interface Engine extends MadEngine {
  /** A new meter, for the caller to close before it closes the engine. */
  Meter open(Metric metric);

  /** Says that these metrics of a pair will soon be asked for, so a device may start meanwhile. */
  default void foresee(List<Metric> metrics, int width, int height) {}

  /** Like {@link #open}, but {@linkplain Meter#prepare prepared} for this reference. */
  default Meter openPrepared(Metric metric, OpaqueImage reference) {
    Meter meter = open(metric);
    try {
      meter.prepare(reference);
      return meter;
    } catch (RuntimeException | Error e) {
      meter.close();
      throw e;
    }
  }

  /** {@code engine} itself or, if it knows only MAD, a view of it with Java's other meters. */
  static Engine of(MadEngine engine) {
    return engine instanceof Engine whole ? whole : new ForwardingEngine(engine);
  }
}
