package org.madworkbench.mad;

import java.util.SplittableRandom;
import org.madworkbench.image.Luma;

/** A pair of a kind that is hard on rounding: a {@link Scene} and a {@link Distortion} of it. */
public record GeneratedPair(String name, Luma reference, Luma distorted) {
  /** This many consecutive seeds go through every scene with every distortion. */
  public static final int KINDS = Scene.values().length * Distortion.values().length;

  /** What every engine must keep {@link #error} within. */
  public static final double TOLERANCE = 1e-4;

  /** Few enough for engines to reuse their plans. The last three have a prime or an odd side. */
  private static final int[][] SIZES = {
    {48, 48}, {96, 48}, {48, 96}, {64, 64}, {96, 96}, {72, 40}, {67, 48}, {45, 75}, {37, 53}
  };

  /**
   * The same arguments always give the same pair.
   *
   * @param zoom multiplies the sides, which are from 37 to 96 pixels at 1
   */
  public static GeneratedPair of(int seed, int zoom) {
    SplittableRandom random = new SplittableRandom(seed);
    Scene[] scenes = Scene.values();
    Distortion[] distortions = Distortion.values();
    Scene scene = scenes[seed % scenes.length];
    Distortion distortion = distortions[seed / scenes.length % distortions.length];
    int[] size = SIZES[random.nextInt(SIZES.length)];
    Luma reference = scene.paint(zoom * size[0], zoom * size[1], random);
    return new GeneratedPair(
        "seed %d (%s, %s, %s)".formatted(seed, scene, distortion, CellGrid.of(reference)),
        reference,
        distortion.apply(reference, random));
  }

  public MadResult scoreOn(MadEngine engine) {
    return engine.score(reference, distorted, Detail.SCORES);
  }

  MadResult scorePreparedOn(MadEngine engine) {
    try (PreparedReference prepared = engine.prepare(reference)) {
      return prepared.score(distorted, Detail.SCORES);
    }
  }

  /**
   * The largest error among the three scores, relative to the right one or to 1 if that is larger.
   */
  public static double error(MadScores actual, MadScores right) {
    return Math.max(error(actual.mad(), right.mad()), errorOfStages(actual, right));
  }

  static double errorOfStages(MadScores actual, MadScores right) {
    return Math.max(
        error(actual.detection(), right.detection()),
        error(actual.appearance(), right.appearance()));
  }

  private static double error(double actual, double right) {
    return Math.abs(actual - right) / Math.max(right, 1);
  }
}
