package org.madworkbench.vector;

import java.util.ArrayList;
import java.util.List;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.tile.Span;

/** How the planes of one image size are cut into lanes and shared among threads. */
final class PlaneLayout {
  /** A block reaches this many tiles beyond its cell. */
  static final int OVERLAP = CellGrid.BLOCK / CellGrid.STEP - 1;

  /** Fewer lanes than this cost more than an idle thread does. */
  private static final int FEWEST_LANES = 32;

  /** Numbers of teams among which the 20 subbands divide evenly. */
  private static final List<Integer> TEAM_COUNTS = List.of(10, 4, 2, 1);

  /**
   * Each team needs a plane, so this limits their number. With many threads there are two teams at
   * least.
   */
  private static final long MOST_PLANE_BYTES =
      Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 16);

  private static final int MANY_THREADS = 8;

  /**
   * Rows of a spectrum that go side by side: lane i is the frequency {@code rows.start() + i}, or
   * its negative. Two panels that differ only in sign are mirror images in a real image's spectrum.
   *
   * @param band the place of {@code rows} in {@link #bands}
   */
  record Panel(int band, Span rows, boolean negative) {
    int lanes() {
      return rows.length();
    }
  }

  final CellGrid grid;
  final LaneTransform alongX;
  final LaneTransform alongY;

  /**
   * How many subbands are filtered at once. Threads that share one wait for each other twice in
   * each transform, so several small teams are faster than one large one.
   */
  final int teams;

  /** Columns of pixels, for forward transforms. */
  final List<Span> pixelStrips;

  /** Columns of cells, each with room for the tiles that its last blocks reach into. */
  final List<Span> cellStrips;

  /** The frequencies from 0 to half the height, rounded up. */
  final List<Span> bands;

  /** Each band's positive panel, then its negative one. */
  final List<Panel> panels = new ArrayList<>();

  PlaneLayout(CellGrid grid, int threads) {
    this.grid = grid;
    alongX = new LaneTransform(grid.width());
    alongY = grid.height() == grid.width() ? alongX : new LaneTransform(grid.height());
    long affordable =
        Math.max(
            threads >= MANY_THREADS ? 2 : 1, MOST_PLANE_BYTES / (2 * Double.BYTES * grid.pixels()));
    teams =
        TEAM_COUNTS.stream()
            .filter(n -> n <= Math.min(threads, affordable))
            .findFirst()
            .orElseThrow();
    int teamSize = threads / teams;
    pixelStrips = divide(grid.width(), Lanes.MOST, threads);
    cellStrips = divide(grid.columns(), Lanes.MOST - OVERLAP, teamSize);
    bands = divide((grid.height() + 1) / 2 + 1, Lanes.MOST, (teamSize + 1) / 2);
    for (int band = 0; band < bands.size(); band++) {
      panels.add(new Panel(band, bands.get(band), false));
      panels.add(new Panel(band, bands.get(band), true));
    }
  }

  /** The DFT bin ky in a panel's lane. */
  int bin(Panel panel, int lane) {
    int frequency = panel.rows.start() + lane;
    return panel.negative && frequency > 0 ? grid.height() - frequency : frequency;
  }

  /** The lanes that count. The bins at either end of the bands come up with both signs. */
  Span ownLanes(Panel panel) {
    return panel.negative
        ? new Span(panel.rows.start() == 0 ? 1 : 0, panel.lanes())
        : new Span(0, Math.min(panel.rows.end(), grid.height() / 2) - panel.rows.start());
  }

  /** Cuts into few parts, but if possible into as many for each thread. */
  private static List<Span> divide(int length, int most, int threads) {
    int fewest = (length - 1) / most + 1;
    int even = ((fewest - 1) / threads + 1) * threads;
    int parts = Math.max(fewest, Math.min(even, length / FEWEST_LANES));
    return Span.dividing(length, (length - 1) / parts + 1, 1);
  }
}
