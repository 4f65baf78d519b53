package org.madworkbench.vector;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.parallel.Workers;

/**
 * A complex plane whose lanes are frequencies along y. Its columns are stored in the order in which
 * the busiest loop wants them.
 */
final class Plane {
  final List<PlaneLayout.Panel> panels;

  /** The column at each position. */
  final int[] columns;

  private final int[] positions;
  private final PanelStore[] stores;

  private Plane(List<PlaneLayout.Panel> panels, int width, IntUnaryOperator rank, Workers workers) {
    this.panels = panels;
    columns =
        IntStream.range(0, width)
            .boxed()
            .sorted(Comparator.comparingInt(rank::applyAsInt))
            .mapToInt(x -> x)
            .toArray();
    positions = new int[width];
    for (int position = 0; position < width; position++) {
      positions[columns[position]] = position;
    }
    stores = new PanelStore[panels.size()];
    workers.forEach(stores.length, i -> stores[i] = new PanelStore(panels.get(i).lanes(), width));
  }

  /** Every panel, with the first column of every tile, then the second, and so on. */
  static Plane whole(PlaneLayout layout, Workers workers) {
    return new Plane(layout.panels, layout.grid.width(), x -> x % CellGrid.STEP, workers);
  }

  /** A real image's spectrum: the positive panels, with columns in the order of the filters'. */
  static Plane halfSpectrum(PlaneLayout layout, Workers workers) {
    int width = layout.grid.width();
    List<PlaneLayout.Panel> positive = layout.panels.stream().filter(p -> !p.negative()).toList();
    return new Plane(positive, width, kx -> Math.min(kx, width - kx), workers);
  }

  int position(int column) {
    return positions[column];
  }

  /** The elements of {@code panels.get(index)}. */
  PanelStore store(int index) {
    return stores[index];
  }
}
