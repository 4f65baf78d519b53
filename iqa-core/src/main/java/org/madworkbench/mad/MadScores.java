package org.madworkbench.mad;

/**
 * The two stages' scores and their blend. 0 means no visible distortion; higher is worse.
 *
 * @param detection how far distortion rises above the threshold of visibility
 * @param appearance how much local texture statistics have changed
 */
public record MadScores(double detection, double appearance) {
  /** The detection score is the pooled detection map times this. */
  public static final double DETECTION_GAIN = 200;

  /** The weight of detection in the blend: 1 for invisible damage, towards 0 for heavy damage. */
  public double alpha() {
    return 1 / (1 + Math.exp(-2.55 / 3.35) * Math.pow(detection, 1 / (3.35 * Math.log(10))));
  }

  /** The MAD index. */
  public double mad() {
    double alpha = alpha();
    return Math.pow(detection, alpha) * Math.pow(appearance, 1 - alpha);
  }
}
