package org.madworkbench.metric;

/**
 * Measures one metric on one engine. Its life is:
 *
 * <ol>
 *   <li>{@link Engine#open}, which is cheap: plans, programs and buffers outlive a meter, in its
 *       engine.
 *   <li>{@link #prepare}, at most once, if many pairs will share a reference.
 *   <li>{@link #measure}, any number of times, and from several threads at once.
 *   <li>{@link #close}, once, when no other call is running, and before the engine is closed.
 * </ol>
 *
 * <p>Interrupting a calling thread ends its call with {@link
 * java.util.concurrent.CancellationException}, and leaves the meter usable.
 */
@FunctionalInterface
public interface Meter extends AutoCloseable {
  /**
   * Measures a pair that the metric {@linkplain Metric#fits fits}. The result has the values of the
   * metric and its parts and, if the pair asks for them, its maps.
   */
  Measurement measure(ImagePair pair);

  /**
   * Says that every pair from now on has this reference, so that the work on it may be done once,
   * now or with the first pair. Scores stay within the metric's tolerance.
   */
  default void prepare(OpaqueImage reference) {}

  /** Frees what was kept for the reference. */
  @Override
  default void close() {}
}
