package org.madworkbench.metric;

import java.util.Map;
import org.madworkbench.ssimulacra2.Ssimulacra2Scores;
import org.madworkbench.tile.TileCache;

/** SSIMULACRA 2.1 (Sneyers, 2023). */
public final class Ssimulacra2 extends TiledMetric {
  /** The score that the verdict grades, which has no column. See {@link Ssimulacra2Scores}. */
  final Metric forVerdict = new Part(this, "ssimulacra2_for_verdict", "SSIMULACRA2", 2);

  Ssimulacra2() {
    super(
        new Facts(
            "ssimulacra2",
            "SSIMULACRA2",
            "",
            Direction.HIGHER_IS_BETTER,
            2,
            Ssimulacra2Scores.MINIMUM_SIDE),
        /* nanosecondsPerPixel= */ 26,
        /* workingBytesPerPixel= */ 8,
        /* preparedBytesPerPixel= */ 36);
  }

  @Override
  public double tolerance(double score) {
    return Math.max(0.02, 2e-4 * Math.abs(score));
  }

  @Override
  public double perfect() {
    return 100;
  }

  @Override
  Measurement measure(ImagePair pair, TileCache reference) {
    long start = System.nanoTime();
    return measurement(
        Ssimulacra2Scores.of(
            pair.reference().linear(), reference, pair.distorted().linear(), pair.workers()),
        start);
  }

  /** For any engine's scores, whose work began when {@link System#nanoTime} was {@code start}. */
  public static Measurement measurement(Ssimulacra2Scores scores, long start) {
    return Measurement.inJava(
        Map.of(
            Metrics.SSIMULACRA2,
            scores.score(),
            Metrics.SSIMULACRA2_FOR_VERDICT,
            scores.forVerdict()),
        start);
  }
}
