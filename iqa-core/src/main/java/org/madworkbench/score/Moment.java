package org.madworkbench.score;

import java.time.Duration;

/**
 * A time in a pair's playback, and the frame that each image shows then.
 *
 * @param referenceFrame counted from 0, as {@code Picture.frame} does
 */
public record Moment(Duration time, int referenceFrame, int distortedFrame) {
  /** The only moment of two still images. */
  public static final Moment START = new Moment(Duration.ZERO, 0, 0);
}
