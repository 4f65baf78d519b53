package org.madworkbench.metric;

import java.util.Map;
import org.madworkbench.ssimulacra2.Ssimulacra2Scores;
import org.madworkbench.tile.TileCache;

/** SSIMULACRA 2.1 (Sneyers, 2023). */
final class Ssimulacra2 extends TiledMetric {
  /** The score that the verdict grades, which has no column. See {@link Ssimulacra2Scores}. */
  final Metric byLabel = new Part(this, "ssimulacra2_by_label", "SSIMULACRA2", 2);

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
  public double perfect() {
    return 100;
  }

  @Override
  Measurement measure(ImagePair pair, TileCache reference) {
    long start = System.nanoTime();
    Ssimulacra2Scores scores =
        Ssimulacra2Scores.of(
            pair.reference().linear(), reference, pair.distorted().linear(), pair.workers());
    return Measurement.inJava(Map.of(this, scores.score(), byLabel, scores.byLabel()), start);
  }
}
