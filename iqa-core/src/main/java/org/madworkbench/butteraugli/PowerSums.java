package org.madworkbench.butteraugli;

import org.madworkbench.image.FloatMap;
import org.madworkbench.tile.Plane;
import org.madworkbench.tile.Tile;

/** Sums of powers of distances, in double precision, since a twelfth power may not fit a float. */
public record PowerSums(double third, double sixth, double twelfth) {
  /** Sums over a tile's core, and raises the cells of {@code peaks} that the core covers. */
  static PowerSums of(Plane distances, Tile tile, FloatMap peaks) {
    PowerSums sums = new PowerSums(0, 0, 0);
    for (int y = tile.coreRows().start(); y < tile.coreRows().end(); y++) {
      int firstCell = (tile.top() + y) / ButteraugliScores.CELL * peaks.width();
      sums = sums.plus(ofRow(distances.row(y), tile, peaks.values(), firstCell));
    }
    return sums;
  }

  private static PowerSums ofRow(float[] row, Tile tile, float[] peaks, int firstCell) {
    double third = 0;
    double sixth = 0;
    double twelfth = 0;
    for (int x = tile.coreColumns().start(); x < tile.coreColumns().end(); x++) {
      double distance = row[x];
      double cube = distance * distance * distance;
      third += cube;
      sixth += cube * cube;
      twelfth += (cube * cube) * (cube * cube);
      int cell = firstCell + (tile.left() + x) / ButteraugliScores.CELL;
      if (row[x] > peaks[cell]) {
        peaks[cell] = row[x];
      }
    }
    return new PowerSums(third, sixth, twelfth);
  }

  PowerSums plus(PowerSums other) {
    return new PowerSums(third + other.third, sixth + other.sixth, twelfth + other.twelfth);
  }

  /** The average of the three power means over this many pixels. */
  public double norm(double pixels) {
    return (Math.pow(third / pixels, 1.0 / 3)
            + Math.pow(sixth / pixels, 1.0 / 6)
            + Math.pow(twelfth / pixels, 1.0 / 12))
        / 3;
  }
}
