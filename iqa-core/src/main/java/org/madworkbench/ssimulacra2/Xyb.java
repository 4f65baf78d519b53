package org.madworkbench.ssimulacra2;

import java.util.List;
import org.madworkbench.image.LinearImage;
import org.madworkbench.tile.Plane;
import org.madworkbench.tile.RowMath;
import org.madworkbench.tile.Span;
import org.madworkbench.tile.Tile;
import org.madworkbench.tile.TileMemory;

/** The opponent colours of JPEG XL, moved and scaled by SSIMULACRA2 to lie in about 0..1. */
final class Xyb {
  private static final double BIAS = 0.0037930732552754493;

  /** From linear red, green and blue to the long, medium and short cones, bias included. */
  private static final float[][] CONES = {
    {0.30f, 0.622f, 0.078f, (float) BIAS},
    {0.23f, 0.692f, 0.078f, (float) BIAS},
    {0.24342269f, 0.20476745f, 0.55180985f, (float) BIAS}
  };

  /** From the cube roots of those to X, Y and B. The root of the bias cancels except in Y. */
  private static final float[][] OPPONENTS = {
    {7, -7, 0, 0.42f},
    {0.5f, 0.5f, 0, (float) (0.01 - Math.cbrt(BIAS))},
    {-0.5f, -0.5f, 1, 0.55f}
  };

  /** Stands for 0, whose root would be 0 / 0 below. Its own root is a millionth. */
  private static final float LEAST = 1e-18f;

  private Xyb() {}

  /** X, Y and B over the memory's tile, with this margin. */
  static List<Plane> of(LinearImage image, int margin, TileMemory memory) {
    Tile tile = memory.tile();
    int width = tile.width();
    List<Plane> xyb = List.of(memory.plane(margin), memory.plane(margin), memory.plane(margin));
    float[][] rgb = memory.rows(3);
    float[][] roots = memory.rows(3);
    float[] cone = memory.row();
    Span rows = tile.rowsWithin(margin);
    for (int y = rows.start(); y < rows.end(); y++) {
      image.read(tile.top() + y, tile.left(), width, rgb);
      for (int c = 0; c < 3; c++) {
        RowMath.mix(CONES[c], rgb, cone, width);
        RowMath.atLeast(LEAST, cone, width);
        cubeRoots(cone, roots[c], width);
      }
      for (int c = 0; c < 3; c++) {
        RowMath.mix(OPPONENTS[c], roots, xyb.get(c).row(y), width);
      }
    }
    memory.recycle(rgb);
    memory.recycle(roots);
    memory.recycle(cone);
    return xyb;
  }

  /**
   * {@link Math#cbrt} has no vector form, but square roots do. They give the power 5/16, and two of
   * Halley's steps take that to the last bit for every colour of sRGB.
   */
  private static void cubeRoots(float[] values, float[] roots, int width) {
    for (int x = 0; x < width; x++) {
      float value = values[x];
      float root = (float) Math.sqrt((float) Math.sqrt(value));
      root *= (float) Math.sqrt((float) Math.sqrt(root));
      float cube = root * root * root;
      root *= (cube + value + value) / (cube + cube + value);
      cube = root * root * root;
      roots[x] = root + root * (value - cube) / (cube + cube + value);
    }
  }
}
