package org.madworkbench.score;

import java.time.Duration;
import org.madworkbench.image.Playback;

/** Plays two pictures side by side, and stops at each pair of frames that are on show together. */
final class FramePairs {
  /**
   * Formats round a delay differently, GIF to this step. Frames that end closer together than this
   * end together, or a faithful copy would be paired with its neighbouring frames.
   */
  private static final Duration ROUNDING = Duration.ofMillis(10);

  private final Playback reference;
  private final Playback distorted;
  private Duration time = Duration.ZERO;

  // How much longer each frame stays on show.
  private Duration referenceLeft;
  private Duration distortedLeft;

  /** The playbacks stay the caller's to close. */
  FramePairs(Playback reference, Playback distorted) {
    this.reference = reference;
    this.distorted = distorted;
    referenceLeft = reference.duration();
    distortedLeft = distorted.duration();
  }

  Moment moment() {
    return new Moment(time, reference.index(), distorted.index());
  }

  /** Moves to the next change, if there is one. A picture that has ended holds its last frame. */
  boolean advance() {
    boolean referenceMoves =
        reference.hasNext() && (!distorted.hasNext() || endsBy(referenceLeft, distortedLeft));
    boolean distortedMoves =
        distorted.hasNext() && (!reference.hasNext() || endsBy(distortedLeft, referenceLeft));
    if (!referenceMoves && !distortedMoves) {
      return false;
    }
    Duration step = referenceMoves ? referenceLeft : distortedLeft;
    time = time.plus(step);
    referenceLeft = referenceMoves ? next(reference) : referenceLeft.minus(step);
    distortedLeft = distortedMoves ? next(distorted) : distortedLeft.minus(step);
    return true;
  }

  private static boolean endsBy(Duration left, Duration otherLeft) {
    return left.minus(otherLeft).compareTo(ROUNDING) < 0;
  }

  private static Duration next(Playback playback) {
    playback.advance();
    return playback.duration();
  }
}
