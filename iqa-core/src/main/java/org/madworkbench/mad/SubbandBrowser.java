package org.madworkbench.mad;

import org.madworkbench.image.FloatMap;
import org.madworkbench.image.Luma;
import org.madworkbench.parallel.Workers;

/** Shows what the appearance stage sees in one image. Holds about 60 bytes per pixel. */
public final class SubbandBrowser {
  private final Subbands subbands;
  private final double flatLimit;

  /** A subband and its block statistics, which are placed as the appearance map is. */
  public record View(FloatMap magnitude, FloatMap std, FloatMap skewness, FloatMap kurtosis) {}

  public SubbandBrowser(Luma image) {
    subbands = Subbands.of(image, new Workers());
    flatLimit = Flatness.limit(image);
  }

  public synchronized FloatMap magnitude(Subband subband) {
    int width = subbands.grid().width();
    float[] values = new float[width * subbands.grid().height()];
    subbands.magnitudes(
        subband,
        (y, row) -> {
          for (int x = 0; x < width; x++) {
            values[y * width + x] = (float) row[x];
          }
        });
    return new FloatMap(width, subbands.grid().height(), values);
  }

  public synchronized View view(Subband subband) {
    CellGrid grid = subbands.grid();
    CellStatistics cells = subbands.statistics(subband).flatten(flatLimit);
    return new View(
        magnitude(subband),
        grid.toMap(cells.std()),
        grid.toMap(cells.skewness()),
        grid.toMap(cells.kurtosis()));
  }
}
