package org.madworkbench.mad;

import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import org.madworkbench.image.Luma;
import org.madworkbench.image.Pictures;
import org.madworkbench.testing.Fixtures;

/** Images for engine tests. */
public final class TestImages {
  private TestImages() {}

  public static Luma conformance(String name) {
    return Pictures.read(Fixtures.conformance(name)).luma();
  }

  /** An 8-bit image from a function of x and y, which is clamped to 0..255. */
  public static Luma draw(int width, int height, IntBinaryOperator pixel) {
    byte[] samples = new byte[width * height];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = (byte) Math.max(0, Math.min(255, pixel.applyAsInt(i % width, i / width)));
    }
    return Luma.of(width, height, samples);
  }

  /** Smooth waves with a little grain. */
  public static Luma waves(int width, int height, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    return draw(
        width,
        height,
        (x, y) -> (int) (130 + 60 * Math.sin(x / 23.0) * Math.cos(y / 17.0)) + random.nextInt(5));
  }

  /** The image with uniform noise of up to {@code amplitude} either way. */
  public static Luma noisy(Luma image, int amplitude, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    return draw(
        image.width(),
        image.height(),
        (x, y) -> (int) image.at(x, y) + random.nextInt(-amplitude, amplitude + 1));
  }

  /** The image in the middle of a flat canvas. */
  public static Luma onCanvas(Luma image, int width, int height, int background) {
    int left = (width - image.width()) / 2;
    int top = (height - image.height()) / 2;
    return draw(
        width,
        height,
        (x, y) ->
            x >= left && x < left + image.width() && y >= top && y < top + image.height()
                ? (int) image.at(x - left, y - top)
                : background);
  }

  /** The same picture with samples that are not whole numbers. */
  public static Luma deep(Luma image) {
    double[] samples = new double[image.width() * image.height()];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = 0.37 + 0.99 * image.at(i % image.width(), i / image.width());
    }
    return Luma.of(image.width(), image.height(), samples);
  }
}
