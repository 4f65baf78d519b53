package org.madworkbench.tile;

import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;
import org.madworkbench.parallel.Workers;

/**
 * One thread's memory for one tile. It hands out rows of undefined content, and takes them all back
 * when the tile is done, to keep them for the next tile of any metric and size.
 */
public final class TileMemory {
  /** The furthest that a row can be shifted. */
  static final int REACH = 16;

  /**
   * With its 16-byte header, a row fills whole cache lines. So rows that were made together are
   * aligned alike, and a loop that has aligned its output has aligned its inputs.
   */
  private static final int ROW_LENGTH = Tile.MOST_COLUMNS + 2 * REACH + 12;

  private static final int ROWS_MADE_TOGETHER = 256;

  /** Soft, so that idle rows never cost a large image its memory. */
  private static final Deque<SoftReference<TileMemory>> IDLE = new ConcurrentLinkedDeque<>();

  private final List<float[]> all = new ArrayList<>();
  private final Deque<float[]> free = new ArrayDeque<>();
  private final float[] zeros = new float[ROW_LENGTH];
  private Tile tile;

  private TileMemory(Tile tile) {
    this.tile = tile;
  }

  /** Does {@code work} for each tile in parallel, and lists its results in the tiles' order. */
  public static <T> List<T> forEach(
      List<Tile> tiles, Workers workers, Function<TileMemory, T> work) {
    List<T> results = new ArrayList<>(Collections.nCopies(tiles.size(), null));
    workers.forEach(
        tiles.size(),
        i -> {
          TileMemory memory = borrow(tiles.get(i));
          results.set(i, work.apply(memory));
          memory.free.clear();
          memory.free.addAll(memory.all);
          IDLE.push(new SoftReference<>(memory));
        });
    return results;
  }

  private static TileMemory borrow(Tile tile) {
    for (SoftReference<TileMemory> kept = IDLE.poll(); kept != null; kept = IDLE.poll()) {
      TileMemory memory = kept.get();
      if (memory != null) {
        memory.tile = tile;
        return memory;
      }
    }
    return new TileMemory(tile);
  }

  public Tile tile() {
    return tile;
  }

  /** The length of the tile's rows. */
  public int width() {
    return tile.width();
  }

  /** A row that nothing may write to. */
  public float[] zeros() {
    return zeros;
  }

  public float[] row() {
    if (free.isEmpty()) {
      List<float[]> more = Arrays.asList(new float[ROWS_MADE_TOGETHER][ROW_LENGTH]);
      all.addAll(more);
      free.addAll(more);
    }
    return free.pop();
  }

  public float[][] rows(int count) {
    float[][] rows = new float[count][];
    for (int i = 0; i < count; i++) {
      rows[i] = row();
    }
    return rows;
  }

  /** A plane with the core's rows, and {@code margin} more above and below. */
  public Plane plane(int margin) {
    Span span = tile.rowsWithin(margin);
    return new Plane(span, rows(span.length()));
  }

  /** Such a plane, filled with 0. */
  public Plane blankPlane(int margin) {
    Plane plane = plane(margin);
    for (int y = plane.span().start(); y < plane.span().end(); y++) {
      Arrays.fill(plane.row(y), 0, width(), 0);
    }
    return plane;
  }

  /** Takes rows back early. They are the next to go out, while they are still in the cache. */
  public void recycle(float[]... rows) {
    for (float[] row : rows) {
      free.push(row);
    }
  }

  public void recycle(Plane... planes) {
    for (Plane plane : planes) {
      for (int y = plane.span().start(); y < plane.span().end(); y++) {
        free.push(plane.row(y));
      }
    }
  }

  /** Takes back the rows of a plane that lie further than {@code margin} from the core. */
  public void trim(Plane plane, int margin) {
    recycle(plane.trim(tile.rowsWithin(margin)));
  }

  /** Sets {@code shifted[x]} to {@code row[x + dx]}, or to {@code beyond} past the tile's edge. */
  public void shift(float[] row, int dx, float beyond, float[] shifted) {
    int gap = Math.min(Math.abs(dx), width());
    int kept = width() - gap;
    System.arraycopy(row, dx > 0 ? gap : 0, shifted, dx > 0 ? 0 : gap, kept);
    Arrays.fill(shifted, dx > 0 ? kept : 0, dx > 0 ? width() : gap, beyond);
  }
}
