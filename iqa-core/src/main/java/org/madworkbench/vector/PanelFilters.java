package org.madworkbench.vector;

import org.madworkbench.mad.ContrastSensitivity;
import org.madworkbench.mad.LogGabor;
import org.madworkbench.mad.Subband;
import org.madworkbench.parallel.Workers;
import org.madworkbench.tile.Span;

/** Both stages' filters for one image size, stored in the order in which a panel reads them. */
final class PanelFilters {
  private final PlaneLayout layout;
  private final LogGabor logGabor;
  private final ContrastSensitivity sensitivity;

  /**
   * As {@code [band][scale or direction][column * (lanes + 1) + row]}. Each column starts one row
   * before its band, since on an odd height the frequency -f has the gains of row f - 1.
   */
  private final double[][][] radial;

  private final double[][][] angular;

  PanelFilters(PlaneLayout layout, Workers workers) {
    this.layout = layout;
    logGabor = new LogGabor(layout.grid);
    sensitivity = new ContrastSensitivity(layout.grid, workers);
    radial = new double[layout.bands.size()][][];
    angular = new double[layout.bands.size()][][];
    workers.forEach(
        radial.length,
        band -> {
          int length = logGabor.columns() * (layout.bands.get(band).length() + 1);
          radial[band] = new double[Subband.SCALES][length];
          angular[band] = new double[LogGabor.DIRECTIONS][length];
        });
    workers.forEach(
        logGabor.columns(),
        column -> {
          keep(logGabor.radial(column), column, radial);
          keep(logGabor.angular(column), column, angular);
        });
  }

  private void keep(double[][] gains, int column, double[][][] tables) {
    for (int band = 0; band < tables.length; band++) {
      Span rows = layout.bands.get(band);
      int from = Math.max(0, rows.start() - 1);
      int count = Math.min(rows.end(), logGabor.rows()) - from;
      int to = column * (rows.length() + 1) + from + 1 - rows.start();
      for (int plane = 0; plane < gains.length; plane++) {
        System.arraycopy(gains[plane], from, tables[band][plane], to, count);
      }
    }
  }

  /**
   * Multiplies a panel's element {@code kx} by a subband's filter. A negative panel's comes as its
   * mirror image from the half spectrum, and is conjugated too.
   *
   * @param gains an element to work in
   */
  void applyLogGabor(
      Subband subband, PlaneLayout.Panel panel, int kx, double[] element, double[] gains) {
    int lanes = panel.lanes();
    int firstRow = panel.negative() ? 1 - layout.grid.height() % 2 : 1;
    int start = logGabor.column(kx) * (lanes + 1) + firstRow;
    int direction = logGabor.direction(subband, kx, panel.negative());
    System.arraycopy(radial[panel.band()][subband.scale()], start, gains, 0, lanes);
    System.arraycopy(angular[panel.band()][direction], start, gains, Lanes.MOST, lanes);
    Lanes.filter(element, gains, panel.negative() ? -1 : 1, lanes);
  }

  /** Multiplies a panel's element {@code kx} by the contrast sensitivity. */
  void applySensitivity(PlaneLayout.Panel panel, int kx, double[] element) {
    for (int lane = 0; lane < panel.lanes(); lane++) {
      double gain = sensitivity.at(kx, layout.bin(panel, lane));
      element[lane] *= gain;
      element[lane + Lanes.MOST] *= gain;
    }
  }
}
