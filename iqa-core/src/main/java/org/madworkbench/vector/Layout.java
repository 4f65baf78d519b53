package org.madworkbench.vector;

import java.util.ArrayList;
import java.util.List;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.FilterBank;
import org.madworkbench.parallel.Workers;
import org.madworkbench.tile.Span;

/** How the planes of one image size are cut into lanes, and the two transforms for it. */
final class Layout {
  /** A block reaches this many tiles beyond its cell. */
  static final int OVERLAP = CellGrid.BLOCK / CellGrid.STEP - 1;

  /** Consecutive indices that go side by side. */
  record Strip(int first, int count) {}

  /**
   * The rows of a spectrum that go side by side. Lane i is row {@code first + i} of the filters'
   * quadrant, and so the bin {@code firstBin + step * i}.
   *
   * @param step -1 for negative frequencies, which run backwards so that the quadrant runs forwards
   */
  record Panel(int first, int count, int firstBin, int step) {
    /** The panel's bins among the elements of a transform along y. */
    Lanes.Run binsOf(double[][] elements) {
      return new Lanes.Run(elements, firstBin, step, count);
    }
  }

  final CellGrid grid;
  final FilterBank filters;
  final LaneTransform alongX;
  final LaneTransform alongY;

  /** Columns of pixels, for forward transforms. */
  final List<Strip> pixelStrips;

  /** Columns of cells, each with room for the tiles that its last blocks reach into. */
  final List<Strip> cellStrips;

  final List<Panel> panels = new ArrayList<>();

  Layout(CellGrid grid, FilterBank filters) {
    this.grid = grid;
    this.filters = filters;
    int height = grid.height();
    alongX = new LaneTransform(grid.width());
    alongY = height == grid.width() ? alongX : new LaneTransform(height);
    pixelStrips = divide(0, grid.width(), Lanes.MOST);
    cellStrips = divide(0, grid.columns(), Lanes.MOST - OVERLAP);
    for (Strip rows : divide(0, height / 2, Lanes.MOST)) {
      panels.add(new Panel(rows.first, rows.count, rows.first, 1));
    }
    for (Strip rows : divide(1 - height % 2, height - height / 2, Lanes.MOST)) {
      panels.add(new Panel(rows.first, rows.count, (height & ~1) - rows.first, -1));
    }
  }

  /** A complex plane: element {@code [panel][x]} has the panel's rows as its lanes. */
  double[][][] newPlane(Workers workers) {
    double[][][] plane = new double[panels.size()][][];
    workers.forEach(plane.length, panel -> plane[panel] = Lanes.elements(grid.width()));
    return plane;
  }

  long planeBytes() {
    return 2L * Double.BYTES * Lanes.MOST * panels.size() * grid.width();
  }

  private static List<Strip> divide(int first, int count, int most) {
    return Span.dividing(count, most, 1).stream()
        .map(span -> new Strip(first + span.start(), span.length()))
        .toList();
  }
}
