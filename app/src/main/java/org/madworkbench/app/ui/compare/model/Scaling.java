package org.madworkbench.app.ui.compare.model;

import java.awt.image.DataBufferInt;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Pictures;
import org.madworkbench.parallel.Workers;

/**
 * Scales a reference to the size of a copy, as image tools do by default: with a Lanczos filter of
 * three lobes, on sRGB values that are weighted by alpha. TwelveMonkeys' ResampleOp will not do: it
 * is so far from those tools' result that a flawless thumbnail would score as damaged.
 */
final class Scaling {
  private static final int LOBES = 3;
  private static final int CHANNELS = 4;
  private static final int ALPHA = 3;

  /** The source pixels, from {@code first} on, that make one pixel of the result. */
  private record Filter(int first, float[] weights) {}

  private Scaling() {}

  /** Whether {@code copy} is {@code original} scaled, with one side rounded either way. */
  static boolean fits(Picture original, Picture copy) {
    double shape = (double) original.width() / original.height();
    return !original.isAnimated()
        && !copy.isAnimated()
        && copy.width() != original.width()
        && copy.height() != original.height()
        && (Math.abs(copy.height() - copy.width() / shape) < 1
            || Math.abs(copy.width() - copy.height() * shape) < 1);
  }

  /** The result is 8-bit sRGB. */
  static Picture scaled(Picture picture, int width, int height) {
    int[] argb = ((DataBufferInt) picture.toBufferedImage().getRaster().getDataBuffer()).getData();
    List<Filter> across = filters(picture.width(), width);
    List<Filter> down = filters(picture.height(), height);
    byte[] result = new byte[width * height * CHANNELS];
    new Workers()
        .forEach(
            height,
            y -> {
              float[] row = mixRows(argb, picture.width(), down.get(y));
              for (int x = 0; x < width; x++) {
                mixColumns(row, across.get(x), result, (y * width + x) * CHANNELS);
              }
            });
    return Pictures.of(width, height, CHANNELS, result);
  }

  /**
   * A copy as 8-bit sRGB. If it kept more than its scaled reference, that would count as damage.
   */
  static Picture narrowed(Picture copy) {
    return Pictures.of(copy.toBufferedImage());
  }

  /** Red, green and blue times alpha, then alpha, for each column. */
  private static float[] mixRows(int[] argb, int width, Filter filter) {
    float[] row = new float[width * CHANNELS];
    for (int tap = 0; tap < filter.weights.length; tap++) {
      for (int x = 0, from = (filter.first + tap) * width; x < width; x++, from++) {
        int pixel = argb[from];
        float weight = filter.weights[tap] * (pixel >>> 24);
        row[x * CHANNELS] += weight * ((pixel >> 16) & 0xFF);
        row[x * CHANNELS + 1] += weight * ((pixel >> 8) & 0xFF);
        row[x * CHANNELS + 2] += weight * (pixel & 0xFF);
        row[x * CHANNELS + ALPHA] += weight;
      }
    }
    return row;
  }

  private static void mixColumns(float[] row, Filter filter, byte[] result, int at) {
    float alpha = mix(row, filter, ALPHA);
    result[at + ALPHA] = level(alpha);
    for (int channel = 0; channel < ALPHA && alpha > 0; channel++) {
      result[at + channel] = level(mix(row, filter, channel) / alpha);
    }
  }

  private static float mix(float[] row, Filter filter, int channel) {
    float sum = 0;
    for (int tap = 0; tap < filter.weights.length; tap++) {
      sum += filter.weights[tap] * row[(filter.first + tap) * CHANNELS + channel];
    }
    return sum;
  }

  private static byte level(float value) {
    return (byte) Math.max(0, Math.min(255, Math.round(value)));
  }

  private static List<Filter> filters(int from, int to) {
    double step = (double) from / to;
    // To shrink without aliasing, the filter widens with the step.
    double stretch = Math.max(1, step);
    List<Filter> filters = new ArrayList<>();
    for (int i = 0; i < to; i++) {
      double centre = (i + 0.5) * step - 0.5;
      int first = (int) Math.max(0, Math.ceil(centre - LOBES * stretch));
      int last = (int) Math.min(from - 1, Math.floor(centre + LOBES * stretch));
      double[] raw =
          IntStream.rangeClosed(first, last)
              .mapToDouble(x -> lanczos((x - centre) / stretch))
              .toArray();
      double sum = DoubleStream.of(raw).sum();
      float[] weights = new float[raw.length];
      for (int tap = 0; tap < raw.length; tap++) {
        weights[tap] = (float) (raw[tap] / sum);
      }
      filters.add(new Filter(first, weights));
    }
    return filters;
  }

  private static double lanczos(double distance) {
    double angle = Math.PI * distance;
    return distance == 0 ? 1 : LOBES * Math.sin(angle) * Math.sin(angle / LOBES) / (angle * angle);
  }
}
