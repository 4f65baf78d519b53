package org.madworkbench.butteraugli;

import java.util.List;
import java.util.Optional;
import org.madworkbench.image.FloatMap;
import org.madworkbench.image.LinearImage;
import org.madworkbench.parallel.Workers;
import org.madworkbench.tile.Plane;
import org.madworkbench.tile.Span;
import org.madworkbench.tile.Tile;
import org.madworkbench.tile.TileCache;
import org.madworkbench.tile.TileMemory;

/**
 * Butteraugli of a pair. 0 is perfect, and the authors put the threshold of visibility near 1.
 *
 * @param norm the average of the map's power means of orders 3, 6 and 12: libjxl's "3-norm"
 * @param peaks the map's maximum in each square of {@link #CELL} pixels
 * @param map the distance at each pixel, if it was asked for
 */
public record ButteraugliScores(double norm, FloatMap peaks, Optional<FloatMap> map) {
  /** The shortest side for which the metric is defined. */
  public static final int MINIMUM_SIDE = 8;

  /** The side of the squares of {@link #peaks}. */
  public static final int CELL = Tile.ALIGNMENT;

  private static final int TILE_ROWS = 128;

  /** Whether the halved images add to the map. */
  public static boolean hasHalfSize(int width, int height) {
    return (Math.min(width, height) + 1) / 2 >= MINIMUM_SIDE;
  }

  /** Zeros, for the {@link #peaks} of an image of this size. */
  public static FloatMap blankPeaks(int width, int height) {
    return FloatMap.blank((width - 1) / CELL + 1, (height - 1) / CELL + 1);
  }

  /** The map's maximum. */
  public double max() {
    return peaks.max();
  }

  /**
   * Scores two images of one size. The result does not depend on the number of threads.
   *
   * @param kept what is known of {@code reference} from earlier pairs
   */
  public static ButteraugliScores of(
      LinearImage reference,
      TileCache kept,
      LinearImage distorted,
      boolean withMap,
      Workers workers) {
    int width = reference.width();
    int height = reference.height();
    Optional<FloatMap> halved =
        hasHalfSize(width, height)
            ? Optional.of(
                distances(reference.halved(workers), kept, distorted.halved(workers), workers))
            : Optional.empty();
    FloatMap peaks = blankPeaks(width, height);
    Optional<FloatMap> map =
        withMap ? Optional.of(FloatMap.blank(width, height)) : Optional.empty();
    List<PowerSums> tiles =
        TileMemory.forEach(
            tiles(reference),
            workers,
            memory -> {
              Plane distances = Distances.of(reference, kept, distorted, memory);
              halved.ifPresent(coarser -> blend(coarser, distances, memory.tile()));
              map.ifPresent(whole -> store(distances, memory.tile(), whole));
              return PowerSums.of(distances, memory.tile(), peaks);
            });
    PowerSums total = tiles.stream().reduce(PowerSums::plus).orElseThrow();
    return new ButteraugliScores(total.norm((double) width * height), peaks, map);
  }

  private static List<Tile> tiles(LinearImage image) {
    return Tile.covering(image, Blurs.TILE_MARGIN, TILE_ROWS);
  }

  private static FloatMap distances(
      LinearImage reference, TileCache kept, LinearImage distorted, Workers workers) {
    FloatMap map = FloatMap.blank(reference.width(), reference.height());
    TileMemory.forEach(
        tiles(reference),
        workers,
        memory -> {
          store(Distances.of(reference, kept, distorted, memory), memory.tile(), map);
          return map;
        });
    return map;
  }

  private static void store(Plane distances, Tile tile, FloatMap map) {
    Span columns = tile.coreColumns();
    for (int y = tile.coreRows().start(); y < tile.coreRows().end(); y++) {
      int to = (tile.top() + y) * map.width() + tile.left() + columns.start();
      System.arraycopy(distances.row(y), columns.start(), map.values(), to, columns.length());
    }
  }

  /** Mixes in the distances of the halved images, each of which covers 2x2 pixels. */
  private static void blend(FloatMap halved, Plane distances, Tile tile) {
    for (int y = tile.coreRows().start(); y < tile.coreRows().end(); y++) {
      int start = (tile.top() + y) / 2 * halved.width();
      blend(halved.values(), start, tile.left(), distances.row(y), tile.coreColumns());
    }
  }

  private static void blend(float[] halved, int start, int left, float[] row, Span columns) {
    for (int x = columns.start(); x < columns.end(); x++) {
      row[x] = 0.85f * row[x] + 0.5f * halved[start + ((left + x) >> 1)];
    }
  }
}
