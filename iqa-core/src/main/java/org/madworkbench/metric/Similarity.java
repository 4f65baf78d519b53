package org.madworkbench.metric;

import org.madworkbench.parallel.Workers;

/**
 * The means of SSIM and of its contrast-structure term, over every window that fits in two planes.
 *
 * <p>It works on the sum s and difference d of the planes. Each term is then 1 minus a loss:
 *
 * <pre>
 * luminance            1 - 2 mean(d)^2 / (mean(s)^2 + mean(d)^2 + 2 C1)
 * contrast-structure   1 - 2 var(d)    / (var(s)    + var(d)    + 2 C2)
 * </pre>
 *
 * That takes four filtered planes instead of five, gives exactly 1 for equal planes, and makes
 * rounding errors proportional to the loss, which is why single precision is enough.
 */
record Similarity(double ssim, double contrastStructure) {
  private static final int MARGIN = GaussianWindow.SIDE - 1;

  /** Windows across one tile, few enough for its rows to stay in cache. */
  private static final int TILE_WIDTH = 512;

  static Similarity of(LumaPlane reference, LumaPlane distorted, Workers workers) {
    int across = reference.width - MARGIN;
    int down = reference.height - MARGIN;
    int tiles = (across + TILE_WIDTH - 1) / TILE_WIDTH;
    int tileWidth = (across + tiles - 1) / tiles;
    double[] losses =
        Strips.total(
            workers,
            down,
            (top, bottom) -> {
              double[] sums = new double[2];
              Tile tile = new Tile(reference, distorted, tileWidth + MARGIN);
              for (int left = 0; left < across; left += tileWidth) {
                tile.addLosses(left, Math.min(tileWidth, across - left), top, bottom, sums);
              }
              return sums;
            });
    double windows = (double) across * down;
    return new Similarity(1 - losses[0] / windows, 1 - losses[1] / windows);
  }

  /** Buffers for a run of columns. The four planes lie end to end, to be filtered as one row. */
  private static final class Tile {
    private static final float TWO_C1 = 2 * 2.55f * 2.55f;
    private static final float TWO_C2 = 2 * 7.65f * 7.65f;

    /** Taken from the sum, so that its square loses less to rounding. */
    private static final float MID_SUM = 255;

    private final LumaPlane reference;
    private final LumaPlane distorted;
    private final int span;
    private final GaussianWindow window;
    private final float[] sum;
    private final float[] difference;
    private final float[] sumSquared;
    private final float[] differenceSquared;
    private final float[] ssimLoss;
    private final float[] structureLoss;

    Tile(LumaPlane reference, LumaPlane distorted, int span) {
      this.reference = reference;
      this.distorted = distorted;
      this.span = span;
      window = new GaussianWindow(4 * span);
      sum = new float[span];
      difference = new float[span];
      sumSquared = new float[span];
      differenceSquared = new float[span];
      ssimLoss = new float[span];
      structureLoss = new float[span];
    }

    void addLosses(int left, int windows, int top, int bottom, double[] losses) {
      float[][] planes = {sum, difference, sumSquared, differenceSquared};
      for (int y = top; y < bottom + MARGIN; y++) {
        reference.read(y, left, windows + MARGIN, sum);
        distorted.read(y, left, windows + MARGIN, difference);
        combine(sum, difference, windows + MARGIN);
        square(sum, difference, sumSquared, differenceSquared);
        float[] row = window.nextRow();
        for (int i = 0; i < planes.length; i++) {
          System.arraycopy(planes[i], 0, row, i * span, windows + MARGIN);
        }
        if (y >= top + MARGIN) {
          float[] means = window.means();
          for (int i = 0; i < planes.length; i++) {
            System.arraycopy(means, i * span, planes[i], 0, windows);
          }
          toStructureLoss(sum, difference, sumSquared, differenceSquared, windows);
          toLuminanceLoss(sum, difference, windows);
          accumulate(difference, differenceSquared, ssimLoss, structureLoss, windows);
        }
      }
      for (int x = 0; x < windows; x++) {
        losses[0] += ssimLoss[x];
        losses[1] += structureLoss[x];
        ssimLoss[x] = 0;
        structureLoss[x] = 0;
      }
    }

    /** Replaces the two images' samples by their sum and difference. */
    private static void combine(float[] first, float[] second, int count) {
      for (int x = 0; x < count; x++) {
        float a = first[x];
        float b = second[x];
        first[x] = a + b - MID_SUM;
        second[x] = a - b;
      }
    }

    private static void square(float[] s, float[] d, float[] ss, float[] dd) {
      for (int x = 0; x < s.length; x++) {
        ss[x] = s[x] * s[x];
        dd[x] = d[x] * d[x];
      }
    }

    /** From the windows' means; the result replaces {@code dd}. */
    private static void toStructureLoss(float[] s, float[] d, float[] ss, float[] dd, int count) {
      for (int x = 0; x < count; x++) {
        float variance = dd[x] - d[x] * d[x];
        dd[x] = (variance + variance) / (ss[x] - s[x] * s[x] + variance + TWO_C2);
      }
    }

    /** From the windows' means; the result replaces {@code d}. */
    private static void toLuminanceLoss(float[] s, float[] d, int count) {
      for (int x = 0; x < count; x++) {
        float level = s[x] + MID_SUM;
        float shift = d[x] * d[x];
        d[x] = (shift + shift) / (level * level + shift + TWO_C1);
      }
    }

    private static void accumulate(
        float[] luminance,
        float[] structure,
        float[] bothTotal,
        float[] structureTotal,
        int count) {
      for (int x = 0; x < count; x++) {
        float l = luminance[x];
        float cs = structure[x];
        bothTotal[x] += l + cs - l * cs;
        structureTotal[x] += cs;
      }
    }
  }
}
