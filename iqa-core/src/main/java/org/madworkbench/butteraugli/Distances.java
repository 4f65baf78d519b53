package org.madworkbench.butteraugli;

import java.util.ArrayList;
import java.util.List;
import org.madworkbench.image.LinearImage;
import org.madworkbench.tile.Plane;
import org.madworkbench.tile.TileCache;
import org.madworkbench.tile.TileMemory;

/** Butteraugli's distance at each pixel of a tile's core, at one size of the images. */
final class Distances {
  private static final float NORMALISER = (float) (1 / (17.83 * 0.79079917404));

  // Where a reference's activity and mask follow its bands.
  private static final int ACTIVITY = Band.values().length;
  private static final int MASK = ACTIVITY + 1;

  private Distances() {}

  static Plane of(LinearImage reference, TileCache kept, LinearImage distorted, TileMemory memory) {
    List<Plane> analysed = kept.planes(memory, () -> analyse(reference, memory));
    Bands p = new Bands(analysed.subList(0, ACTIVITY));
    Bands q = Bands.of(distorted, memory);
    int width = memory.width();

    Plane coarse = memory.blankPlane(0);
    Errors.addSquares(29.23538f, p.get(Band.LOW_X), q.get(Band.LOW_X), coarse, width);
    Errors.addSquares(0.84462696f, p.get(Band.LOW_Y), q.get(Band.LOW_Y), coarse, width);
    Errors.addSquares(0.7036466f, p.get(Band.LOW_B), q.get(Band.LOW_B), coarse, width);
    memory.recycle(q.get(Band.LOW_X), q.get(Band.LOW_Y), q.get(Band.LOW_B));

    Plane fine = memory.blankPlane(0);
    Errors.addSquares(2150, p.get(Band.MIDDLE_X), q.get(Band.MIDDLE_X), fine, width);
    Errors.addSquares(10.619543f, p.get(Band.MIDDLE_Y), q.get(Band.MIDDLE_Y), fine, width);
    Errors.addSquares(16.217604f, p.get(Band.MIDDLE_B), q.get(Band.MIDDLE_B), fine, width);
    Errors.addAsymmetricSquares(0.8f * 400, p.get(Band.HIGH_X), q.get(Band.HIGH_X), fine, width);
    Errors.addAsymmetricSquares(
        0.8f * 1.508157f, p.get(Band.HIGH_Y), q.get(Band.HIGH_Y), fine, width);
    Errors.addSquares(10, analysed.get(ACTIVITY), Masking.activity(q, 0, memory), fine, width);
    for (LineErrors lines : LineErrors.ALL) {
      lines.add(p, q, fine, memory);
    }

    for (int y = fine.span().start(); y < fine.span().end(); y++) {
      toDistances(fine.row(y), coarse.row(y), analysed.get(MASK).row(y), width);
    }
    return fine;
  }

  /** All that depends on the reference alone. */
  private static List<Plane> analyse(LinearImage reference, TileMemory memory) {
    Bands bands = Bands.of(reference, memory);
    Plane activity = Masking.activity(bands, Blurs.MASK_REACH, memory);
    List<Plane> planes = new ArrayList<>(bands.planes());
    planes.add(activity);
    planes.add(Masking.mask(activity, memory));
    return planes;
  }

  /** Replaces the fine errors. Both kinds count for more where the reference is quiet. */
  private static void toDistances(float[] fine, float[] coarse, float[] mask, int width) {
    for (int x = 0; x < width; x++) {
      float fineGain = 1 + 2.5485945f / ((float) 0.451936922203 * mask[x] + (float) 0.829591754942);
      float coarseGain =
          1 + (float) 0.505054525019 / ((float) 3.87449418804 * mask[x] + (float) 0.20025578522);
      float squares = fine[x] * fineGain * fineGain + coarse[x] * coarseGain * coarseGain;
      fine[x] = NORMALISER * (float) Math.sqrt(squares);
    }
  }
}
