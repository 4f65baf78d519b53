package org.madworkbench.butteraugli;

import java.util.ArrayList;
import java.util.List;
import org.madworkbench.image.LinearImage;
import org.madworkbench.tile.Plane;
import org.madworkbench.tile.RowMath;
import org.madworkbench.tile.Span;
import org.madworkbench.tile.Tile;
import org.madworkbench.tile.TileMemory;

/** The cones' responses, each adapted to the light around it, as the channels X, Y and B. */
final class Cones {
  /** The display's white, in cd/m^2. */
  private static final double WHITE = 80;

  /** For each cone: what it absorbs of red, green and blue, and its response to darkness. */
  private static final float[][] ABSORBANCE = {
    cone(0.2995655034005832, 0.6337308783382594, 0.07770561782098197, 1.7557483643287353),
    cone(0.22158691104574774, 0.6939138804411614, 0.0987313588422, 1.7557483643287353),
    cone(0.02, 0.02, 0.2048012904102613, 12.226454707163354)
  };

  // A cone answers light a with SLOPE ln(a + OFFSET) - BASE.
  private static final double SLOPE = 19.245013259874995;
  private static final float OFFSET = (float) 9.971063576929915;
  private static final double BASE = 23.16046239805755;

  /** The series for the logarithm is centred here, amid the values of a + OFFSET. */
  private static final float ROOT_OF_CENTRE = 6;

  private static final float RESPONSE_AT_CENTRE =
      (float) (2 * SLOPE * Math.log(ROOT_OF_CENTRE) - BASE);
  private static final float SERIES_SCALE = (float) (4 * SLOPE);

  private Cones() {}

  private static float[] cone(double red, double green, double blue, double dark) {
    return new float[] {
      (float) (WHITE * red), (float) (WHITE * green), (float) (WHITE * blue), (float) dark
    };
  }

  /** X, Y and B over the memory's tile, with {@link Blurs#CHANNEL_MARGIN}. */
  static List<Plane> channels(LinearImage image, TileMemory memory) {
    List<Plane> cones = new ArrayList<>();
    List<Plane> light = absorbed(image, memory);
    for (int c = 0; c < 3; c++) {
      cones.add(adapted(light.get(c), ABSORBANCE[c][3], memory));
      memory.recycle(light.get(c));
    }
    Span rows = cones.get(0).span();
    for (int y = rows.start(); y < rows.end(); y++) {
      toDifferenceAndSum(cones.get(0).row(y), cones.get(1).row(y), memory.width());
    }
    return cones;
  }

  private static List<Plane> absorbed(LinearImage image, TileMemory memory) {
    Tile tile = memory.tile();
    int margin = Blurs.TILE_MARGIN;
    List<Plane> light = List.of(memory.plane(margin), memory.plane(margin), memory.plane(margin));
    float[][] rgb = memory.rows(3);
    for (int y = 0; y < tile.height(); y++) {
      image.read(tile.top() + y, tile.left(), tile.width(), rgb);
      for (int c = 0; c < 3; c++) {
        RowMath.mix(ABSORBANCE[c], rgb, light.get(c).row(y), tile.width());
      }
    }
    memory.recycle(rgb);
    return light;
  }

  private static Plane adapted(Plane light, float dark, TileMemory memory) {
    int width = memory.width();
    Plane responses = memory.plane(Blurs.CHANNEL_MARGIN);
    float[] surround = memory.row();
    for (int y = responses.span().start(); y < responses.span().end(); y++) {
      float[] response = responses.row(y);
      Blurs.ADAPTATION.row(light, y, surround, memory);
      RowMath.atLeast(dark, surround, width);
      respond(surround, response, width);
      scale(light.row(y), surround, dark, response, width);
    }
    memory.recycle(surround);
    return responses;
  }

  /**
   * {@link Math#log} has no vector form. With r the root of z / centre, ln z is ln centre + 4
   * atanh((r - 1) / (r + 1)), and five terms of that series reach single precision.
   */
  private static void respond(float[] light, float[] response, int width) {
    for (int x = 0; x < width; x++) {
      float root = (float) Math.sqrt(light[x] + OFFSET);
      float t = (root - ROOT_OF_CENTRE) / (root + ROOT_OF_CENTRE);
      float s = t * t;
      float atanh = t * (1 + s * (1f / 3 + s * (1f / 5 + s * (1f / 7 + s * (1f / 9)))));
      response[x] = RESPONSE_AT_CENTRE + SERIES_SCALE * atanh;
    }
  }

  /**
   * Gives each pixel the gain of its surround. The authors keep that gain above 1e-4, which only
   * light thousands of times brighter than white would reach.
   */
  private static void scale(
      float[] light, float[] surround, float dark, float[] response, int width) {
    for (int x = 0; x < width; x++) {
      response[x] = Math.max(light[x] * response[x] / surround[x], dark);
    }
  }

  private static void toDifferenceAndSum(float[] longCone, float[] mediumCone, int width) {
    for (int x = 0; x < width; x++) {
      float l = longCone[x];
      float m = mediumCone[x];
      longCone[x] = l - m;
      mediumCone[x] = l + m;
    }
  }
}
