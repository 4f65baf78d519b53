package org.madworkbench.butteraugli;

import org.madworkbench.tile.Plane;
import org.madworkbench.tile.RowMath;
import org.madworkbench.tile.TileMemory;

/** How busy an image is, and how well that hides errors. */
final class Masking {
  private static final float ACTIVITY_GAIN = (float) Math.sqrt(6.19424080439);
  private static final float ACTIVITY_BIAS = 12.610506f;
  private static final float ROOT_OF_BIAS = (float) Math.sqrt(ACTIVITY_BIAS);

  /** The weights of the three smallest activities, smallest first, and no offset. */
  private static final float[] QUIETEST_WEIGHTS = {0.45f, 0.3f, 0.25f, 0};

  private Masking() {}

  /** The blurred strength of the high and top bands, with this margin. */
  static Plane activity(Bands bands, int margin, TileMemory memory) {
    Plane strength = memory.plane(margin + Blurs.ACTIVITY.radius());
    for (int y = strength.span().start(); y < strength.span().end(); y++) {
      strength(
          bands.get(Band.TOP_X).row(y),
          bands.get(Band.HIGH_X).row(y),
          bands.get(Band.TOP_Y).row(y),
          bands.get(Band.HIGH_Y).row(y),
          strength.row(y),
          memory.width());
    }
    Plane activity = Blurs.ACTIVITY.of(strength, margin, memory);
    memory.recycle(strength);
    return activity;
  }

  /**
   * The activity of the quietest places nearby, since an error shows beside a busy area as well as
   * it would without it. {@code activity} has the margin {@link Blurs#MASK_REACH}.
   */
  static Plane mask(Plane activity, TileMemory memory) {
    int width = memory.width();
    int reach = Blurs.MASK_REACH;
    Plane mask = memory.plane(0);
    float[][] quietest = memory.rows(3);
    float[] neighbour = memory.row();
    for (int y = mask.span().start(); y < mask.span().end(); y++) {
      float[] own = activity.row(y);
      System.arraycopy(own, 0, quietest[0], 0, width);
      RowMath.mix(1, own, 1, own, quietest[1], width);
      System.arraycopy(quietest[1], 0, quietest[2], 0, width);
      for (int row = y - reach; row <= y + reach; row += reach) {
        for (int dx = -reach; dx <= reach; dx += reach) {
          if (row >= 0 && row < memory.tile().height() && (row != y || dx != 0)) {
            memory.shift(activity.row(row), dx, Float.MAX_VALUE, neighbour);
            insert(neighbour, quietest[0], quietest[1], quietest[2], width);
          }
        }
      }
      RowMath.mix(QUIETEST_WEIGHTS, quietest, mask.row(y), width);
    }
    memory.recycle(quietest);
    memory.recycle(neighbour);
    return mask;
  }

  private static void strength(
      float[] topX, float[] highX, float[] topY, float[] highY, float[] result, int width) {
    for (int x = 0; x < width; x++) {
      float chroma = 2.5f * (topX[x] + highX[x]);
      float luma = 0.4f * (topY[x] + highY[x]);
      float length = (float) Math.sqrt(chroma * chroma + luma * luma);
      result[x] = ACTIVITY_GAIN * ((float) Math.sqrt(length + ACTIVITY_BIAS) - ROOT_OF_BIAS);
    }
  }

  /** Keeps the three smallest values in order. */
  private static void insert(
      float[] values, float[] first, float[] second, float[] third, int width) {
    for (int x = 0; x < width; x++) {
      float value = values[x];
      float smallest = first[x];
      float next = second[x];
      float displaced = Math.max(smallest, value);
      first[x] = Math.min(smallest, value);
      second[x] = Math.min(next, displaced);
      third[x] = Math.min(third[x], Math.max(next, displaced));
    }
  }
}
