package org.madworkbench.mad;

import org.madworkbench.image.Luma;

/**
 * Computes MAD. Engines keep plans and buffers between calls, so make one and reuse it; all are
 * safe to call from several threads.
 *
 * <p>Unequal or too small images throw {@link org.madworkbench.io.InputException}. Interrupting the
 * calling thread ends a call with {@link java.util.concurrent.CancellationException}.
 */
public interface MadEngine extends AutoCloseable {
  /** The shortest side for which MAD is defined. */
  int MINIMUM_SIDE = 34;

  /** Scores one pair. The order of the images matters. */
  MadResult score(Luma reference, Luma distorted, Detail detail);

  /** Does the reference's half of the work once, for many distorted images. */
  PreparedReference prepare(Luma reference);

  /** Says that about this many pairs will follow, which may make a device worth starting. */
  default void expectPairs(int pairs) {}

  @Override
  void close();
}
