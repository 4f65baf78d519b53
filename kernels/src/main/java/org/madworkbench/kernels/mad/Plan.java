package org.madworkbench.kernels.mad;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.madworkbench.kernels.device.DeviceShape;
import org.madworkbench.kernels.device.Precision;
import org.madworkbench.kernels.device.Tables;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.ContrastSensitivity;
import org.madworkbench.mad.LogGabor;
import org.madworkbench.mad.Subband;
import org.madworkbench.parallel.Workers;

/** Everything on the device that depends only on an image's size and on the precision. */
final class Plan implements AutoCloseable {
  final CellGrid grid;
  final Precision precision;
  final int lanes;
  final TileLayout tiles;
  final Axis x;
  final Axis y;
  final Buffer radial;
  final Buffer angular;
  final Buffer sensitivity;

  /**
   * For each scale, the root mean square of its filters: the share of white noise that they pass.
   */
  final double[] noiseGains = new double[Subband.SCALES];

  private final Tables tables;

  /** Takes over {@code tables}. */
  Plan(CellGrid grid, Precision precision, DeviceShape shape, Tables tables, Workers workers) {
    this.grid = grid;
    this.precision = precision;
    this.tables = tables;
    lanes = shape.lanes(precision);
    tiles = new TileLayout(grid, shape.floatLanes());
    x = Axis.plan(grid.width(), LineOrder.columns(grid.width(), lanes), precision, tables);
    y =
        Axis.plan(
            grid.height(),
            LineOrder.rows(grid.height(), tiles.paddedRows(), lanes),
            precision,
            tables);
    LogGabor logGabor = new LogGabor(grid);
    double[][] squares = new double[Subband.SCALES][logGabor.columns()];
    radial =
        uploadQuadrants(
            logGabor,
            Subband.SCALES,
            column -> {
              double[][] gains = logGabor.radial(column);
              for (int scale = 0; scale < Subband.SCALES; scale++) {
                squares[scale][column] = sumOfSquares(gains[scale]);
              }
              return gains;
            });
    Arrays.setAll(noiseGains, scale -> logGabor.noiseGain(Arrays.stream(squares[scale]).sum()));
    angular = uploadQuadrants(logGabor, LogGabor.DIRECTIONS, logGabor::angular);
    ContrastSensitivity contrast = new ContrastSensitivity(grid, workers);
    sensitivity =
        tables.upload(
            precision,
            x.pitch() / lanes,
            grid.height() * lanes,
            (panel, values) -> {
              for (int lane = 0; lane < lanes; lane++) {
                int kx = x.lines()[panel * lanes + lane];
                for (int ky = 0; ky < grid.height(); ky++) {
                  values[ky * lanes + lane] = kx < 0 ? 0 : contrast.at(kx, ky);
                }
              }
            });
  }

  /** The size of one complex plane. */
  long planeBytes() {
    return 2L * precision.bytes * x.pitch() * y.pitch();
  }

  /** The size of the moments of one plane's tiles. */
  long tileBytes() {
    return 4L * precision.bytes * tiles.plane();
  }

  /** Vectors in a plane of tiles or cells. */
  int cellItems() {
    return tiles.plane() / lanes;
  }

  /** Vectors in a complex plane, taken four rows at a time. */
  int pixelItems() {
    return tiles.paddedRows() / lanes * x.pitch();
  }

  long tableBytes() {
    return tables.bytes();
  }

  @Override
  public void close() {
    tables.close();
  }

  private static double sumOfSquares(double[] gains) {
    double sum = 0;
    for (double gain : gains) {
      sum += gain * gain;
    }
    return sum;
  }

  /**
   * As {@code [panel][quadrant][row][lane]}, computed on the way so that the host keeps no copy.
   */
  private Buffer uploadQuadrants(LogGabor logGabor, int count, IntFunction<double[][]> columns) {
    int rows = logGabor.rows();
    return tables.upload(
        precision,
        x.pitch() / 2 / lanes,
        count * rows * lanes,
        (panel, values) -> {
          for (int lane = 0; lane < lanes; lane++) {
            // Padding repeats the last column; its spectrum is zero anyway.
            double[][] gains =
                columns.apply(Math.min(panel * lanes + lane, logGabor.columns() - 1));
            for (int quadrant = 0; quadrant < count; quadrant++) {
              for (int row = 0; row < rows; row++) {
                values[(quadrant * rows + row) * lanes + lane] = gains[quadrant][row];
              }
            }
          }
        });
  }
}
