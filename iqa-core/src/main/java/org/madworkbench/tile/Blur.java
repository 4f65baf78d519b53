package org.madworkbench.tile;

import java.util.Arrays;

/** A separable, symmetric filter whose taps add up to about 1. It never changes. */
public final class Blur {
  /** What a filter does where its taps reach beyond the image. */
  public enum Edge {
    /** It reads zeros. */
    ZERO,
    /** It scales the remaining taps up to the sum of all. */
    RENORMALISE,
    /** It reads the mirror image, edge pixel included. No side may be shorter than the radius. */
    MIRROR
  }

  private final int radius;
  private final Edge edge;

  /** From the centre outward, with a 0 at the end of an odd radius, since taps go two at a time. */
  private final float[] taps;

  /**
   * Element {@code i} is the sum of the taps further than {@code i} from the centre, on one side.
   */
  private final float[] tails;

  /** {@code taps} run from the centre outward. */
  public Blur(Edge edge, double... taps) {
    this.edge = edge;
    radius = taps.length - 1;
    this.taps = new float[1 + radius + radius % 2];
    tails = new float[radius + 1];
    double tail = 0;
    for (int i = radius; i >= 0; i--) {
      this.taps[i] = (float) taps[i];
      tails[i] = (float) tail;
      tail += taps[i];
    }
  }

  /** A Gaussian that is cut off beyond {@code radius}. */
  public static Blur gaussian(Edge edge, double deviation, int radius) {
    double[] taps = new double[radius + 1];
    double total = 0;
    for (int i = 0; i <= radius; i++) {
      taps[i] = Math.exp(-i * i / (2 * deviation * deviation));
      total += i == 0 ? taps[i] : 2 * taps[i];
    }
    for (int i = 0; i <= radius; i++) {
      taps[i] /= total;
    }
    return new Blur(edge, taps);
  }

  public int radius() {
    return radius;
  }

  /** From the centre outward. */
  public float[] taps() {
    return Arrays.copyOf(taps, radius + 1);
  }

  /** The filtered plane. {@code source} must have a margin of {@code margin} plus the radius. */
  public Plane of(Plane source, int margin, TileMemory memory) {
    Plane result = memory.plane(margin);
    for (int y = result.span().start(); y < result.span().end(); y++) {
      row(source, y, result.row(y), memory);
    }
    return result;
  }

  /** Puts row {@code y} of the filtered plane into {@code result}. */
  public void row(Plane source, int y, float[] result, TileMemory memory) {
    float[] column = memory.row();
    down(source, y, column, memory);
    across(column, result, memory);
    memory.recycle(column);
  }

  private void down(Plane source, int y, float[] result, TileMemory memory) {
    float gain = gain(y, memory.tile().height());
    for (int i = 1; i < taps.length; i += 2) {
      weigh(
          i == 1 ? gain * taps[0] : 1,
          i == 1 ? source.row(y) : result,
          gain * taps[i],
          neighbour(source, y, -i, memory),
          neighbour(source, y, i, memory),
          gain * taps[i + 1],
          neighbour(source, y, -i - 1, memory),
          neighbour(source, y, i + 1, memory),
          result,
          memory.width());
    }
  }

  private float[] neighbour(Plane source, int y, int dy, TileMemory memory) {
    int height = memory.tile().height();
    int at = edge == Edge.MIRROR ? mirrored(y + dy, height) : y + dy;
    return Math.abs(dy) > radius || at < 0 || at >= height ? memory.zeros() : source.row(at);
  }

  private void across(float[] row, float[] result, TileMemory memory) {
    int width = memory.width();
    int pad = taps.length - 1;
    float[] padded = memory.row();
    System.arraycopy(row, 0, padded, pad, width);
    for (int i = 1; i <= pad; i++) {
      padded[pad - i] = edge == Edge.MIRROR ? row[mirrored(-i, width)] : 0;
      padded[pad + width - 1 + i] = edge == Edge.MIRROR ? row[mirrored(width - 1 + i, width)] : 0;
    }
    float[][] shifted = memory.rows(4);
    for (int i = 1; i < taps.length; i += 2) {
      System.arraycopy(padded, pad - i, shifted[0], 0, width);
      System.arraycopy(padded, pad + i, shifted[1], 0, width);
      if (i < radius) {
        System.arraycopy(padded, pad - i - 1, shifted[2], 0, width);
        System.arraycopy(padded, pad + i + 1, shifted[3], 0, width);
      }
      weigh(
          i == 1 ? taps[0] : 1,
          i == 1 ? row : result,
          taps[i],
          shifted[0],
          shifted[1],
          taps[i + 1],
          shifted[i < radius ? 2 : 0],
          shifted[i < radius ? 3 : 1],
          result,
          width);
    }
    if (edge == Edge.RENORMALISE) {
      for (int x = 0; x < Math.min(radius, width); x++) {
        result[x] *= gain(x, width);
      }
      for (int x = Math.max(radius, width - radius); x < width; x++) {
        result[x] *= gain(x, width);
      }
    }
    memory.recycle(shifted);
    memory.recycle(padded);
  }

  /** What makes up for the taps that fall outside a side of this length. */
  private float gain(int position, int length) {
    if (edge != Edge.RENORMALISE) {
      return 1;
    }
    return 1 / (1 - tapsBeyond(position) - tapsBeyond(length - 1 - position));
  }

  private float tapsBeyond(int distance) {
    return tails[Math.min(distance, radius)];
  }

  private static int mirrored(int position, int length) {
    return position < 0 ? -1 - position : Math.min(position, 2 * length - 1 - position);
  }

  /** The one loop of every filter: a sum so far, or the centre, and two more pairs of taps. */
  private static void weigh(
      float centreTap,
      float[] centre,
      float nearTap,
      float[] nearBefore,
      float[] nearAfter,
      float farTap,
      float[] farBefore,
      float[] farAfter,
      float[] result,
      int width) {
    for (int x = 0; x < width; x++) {
      result[x] =
          centreTap * centre[x]
              + nearTap * (nearBefore[x] + nearAfter[x])
              + farTap * (farBefore[x] + farAfter[x]);
    }
  }
}
