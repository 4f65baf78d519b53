package org.madworkbench.mad;

/**
 * Decides whether rounding may have spoilt a result. Every engine is within 1e-4 of {@code java},
 * relative to the score or to 1 if that is larger, and each of MAD's two stages may use half of
 * that. The blend magnifies the error of a stage whose score is near 0, so it is checked too.
 */
public final class Tolerance {
  /** What one stage may use. */
  public static final double STAGE = 5e-5;

  private Tolerance() {}

  /** Whether the scores hold if detection is wrong by up to {@code error} either way. */
  public static boolean allowsInDetection(MadScores scores, double error) {
    return allows(scores, error, 0) && allows(scores, -error, 0);
  }

  /** Whether the scores hold if appearance is wrong by up to {@code error} either way. */
  public static boolean allowsInAppearance(MadScores scores, double error) {
    return allows(scores, 0, error) && allows(scores, 0, -error);
  }

  private static boolean allows(MadScores scores, double detectionShift, double appearanceShift) {
    MadScores moved =
        new MadScores(
            Math.max(0, scores.detection() + detectionShift),
            Math.max(0, scores.appearance() + appearanceShift));
    return isClose(moved.detection(), scores.detection())
        && isClose(moved.appearance(), scores.appearance())
        && isClose(moved.mad(), scores.mad());
  }

  /** False if either is not a number. */
  private static boolean isClose(double moved, double score) {
    return Math.abs(moved - score) <= STAGE * Math.max(score, 1);
  }
}
