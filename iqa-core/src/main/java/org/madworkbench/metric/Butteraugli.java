package org.madworkbench.metric;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.madworkbench.butteraugli.ButteraugliScores;
import org.madworkbench.tile.TileCache;

/** Butteraugli (Alakuijala and others), pooled as libjxl's 3-norm. Its part is the maximum. */
public final class Butteraugli extends TiledMetric {
  final Metric max = new Part(this, "butteraugli_max", "Butteraugli max", 3);

  Butteraugli() {
    super(
        new Facts(
            "butteraugli",
            "Butteraugli",
            "",
            Direction.LOWER_IS_BETTER,
            3,
            ButteraugliScores.MINIMUM_SIDE),
        /* nanosecondsPerPixel= */ 110,
        /* workingBytesPerPixel= */ 12,
        /* preparedBytesPerPixel= */ 70);
  }

  @Override
  public double tolerance(double score) {
    return 1e-3 * Math.max(1, score);
  }

  @Override
  public List<Metric> parts() {
    return List.of(max);
  }

  @Override
  public List<MapType> maps() {
    return List.of(Metrics.BUTTERAUGLI_MAP);
  }

  @Override
  Measurement measure(ImagePair pair, TileCache reference) {
    long start = System.nanoTime();
    ButteraugliScores scores =
        ButteraugliScores.of(
            pair.reference().linear(),
            reference,
            pair.distorted().linear(),
            pair.detail().hasMaps(),
            pair.workers());
    return measurement(scores, pair, start);
  }

  /** For any engine's scores, whose work began when {@link System#nanoTime} was {@code start}. */
  public static Measurement measurement(ButteraugliScores scores, ImagePair pair, long start) {
    Optional<Hotspot> hotspot =
        Hotspot.of(scores.peaks(), ButteraugliScores.CELL, pair.width(), pair.height());
    return Measurement.inJava(
            Map.of(Metrics.BUTTERAUGLI, scores.norm(), Metrics.BUTTERAUGLI_MAX, scores.max()),
            start)
        .withMaps(scores.map().map(map -> Map.of(Metrics.BUTTERAUGLI_MAP, map)).orElse(Map.of()))
        .withHotspot(hotspot);
  }
}
