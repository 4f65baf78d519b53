package org.madworkbench.mad;

import static org.madworkbench.mad.TestImages.draw;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.madworkbench.image.Luma;

/** The kinds of reference image in {@link GeneratedPair}. */
enum Scene {
  GRADIENT {
    @Override
    Luma paint(int width, int height, SplittableRandom random) {
      int start = random.nextInt(30, 200);
      double across = random.nextDouble(-100, 100) / width;
      double down = random.nextBoolean() ? 0 : random.nextDouble(-100, 100) / height;
      return draw(width, height, (x, y) -> (int) (start + across * x + down * y));
    }
  },
  /** A glow with little or no grain, where a JPEG's error is just about visible. */
  SKY {
    @Override
    Luma paint(int width, int height, SplittableRandom random) {
      int brightest = random.nextInt(90, 256);
      double sunX = random.nextDouble(width);
      double fall = random.nextDouble(5, 90) / Math.hypot(width, height);
      double grain = random.nextInt(4) * random.nextDouble();
      return draw(
          width,
          height,
          (x, y) ->
              (int) (brightest - fall * Math.hypot(x - sunX, y) + grain * random.nextGaussian()));
    }
  },
  /** Lines of glyphs, each a random 5x7 bitmap, in one ink. */
  TEXT {
    @Override
    Luma paint(int width, int height, SplittableRandom random) {
      int paper = random.nextInt(256);
      int ink = random.nextInt(256);
      int zoom = random.nextInt(1, 3);
      int leading = random.nextInt(9, 24);
      long[] glyphs = random.longs(61).map(bits -> bits % 6 == 0 ? 0 : bits).toArray();
      return draw(
          width,
          height,
          (x, y) -> {
            int column = x / zoom % 6;
            int row = y / zoom % leading;
            long glyph = glyphs[(x / zoom / 6 + 17 * (y / zoom / leading)) % glyphs.length];
            return column < 5 && row < 7 && (glyph >> (5 * row + column) & 1) == 1 ? ink : paper;
          });
    }
  },
  DITHERED {
    @Override
    Luma paint(int width, int height, SplittableRandom random) {
      return dither(GRADIENT.paint(width, height, random), 4 << random.nextInt(6));
    }
  },
  STRIPES {
    @Override
    Luma paint(int width, int height, SplittableRandom random) {
      int period = period(random);
      int bar = random.nextInt(1, period);
      int across = random.nextInt(2);
      int down = across == 0 ? 1 : random.nextInt(2);
      int first = random.nextInt(256);
      int second = random.nextInt(256);
      return draw(width, height, (x, y) -> (across * x + down * y) % period < bar ? first : second);
    }
  },
  CHECKS {
    @Override
    Luma paint(int width, int height, SplittableRandom random) {
      int side = period(random) / 2;
      int first = random.nextInt(256);
      int second = random.nextInt(256);
      return draw(width, height, (x, y) -> (x / side + y / side) % 2 == 0 ? first : second);
    }
  },
  /** One random patch, repeated. */
  WALLPAPER {
    @Override
    Luma paint(int width, int height, SplittableRandom random) {
      int across = period(random);
      int down = period(random) - random.nextInt(2);
      int darkest = random.nextInt(200);
      int[] patch =
          random.ints((long) across * down, darkest, random.nextInt(darkest + 2, 257)).toArray();
      return draw(width, height, (x, y) -> patch[y % down * across + x % across]);
    }
  },
  /** Part of a photograph, repeated if it is too small. */
  PHOTOGRAPH {
    @Override
    Luma paint(int width, int height, SplittableRandom random) {
      Luma whole = PHOTOGRAPHS.get(random.nextInt(PHOTOGRAPHS.size()));
      int left = random.nextInt(Math.max(1, whole.width() - width));
      int top = random.nextInt(Math.max(1, whole.height() - height));
      return draw(
          width,
          height,
          (x, y) -> (int) whole.at((left + x) % whole.width(), (top + y) % whole.height()));
    }
  },
  /** Another scene above a photograph. */
  STACKED {
    @Override
    Luma paint(int width, int height, SplittableRandom random) {
      Luma upper = values()[random.nextInt(ordinal())].paint(width, height, random);
      Luma lower = PHOTOGRAPH.paint(width, height, random);
      int horizon = random.nextInt(height / 3, height);
      return draw(width, height, (x, y) -> (int) (y < horizon ? upper : lower).at(x, y));
    }
  },
  /** Another scene with wide flat margins. */
  FRAMED {
    @Override
    Luma paint(int width, int height, SplittableRandom random) {
      Scene inner = values()[random.nextInt(ordinal())];
      Luma picture =
          inner.paint(width / random.nextInt(1, 5), height / random.nextInt(2, 5), random);
      return TestImages.onCanvas(picture, width, height, 255 * random.nextInt(3) / 2);
    }
  };

  private static final List<Luma> PHOTOGRAPHS =
      Stream.of("camera.png", "chelsea.png", "coffee.png").map(TestImages::conformance).toList();

  abstract Luma paint(int width, int height, SplittableRandom random);

  /** Ordered dithering, by Bayer's 4x4 matrix, to multiples of {@code step}. */
  static Luma dither(Luma image, int step) {
    int[] bayer = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    return draw(
        image.width(),
        image.height(),
        (x, y) -> step * (int) (image.at(x, y) / step + bayer[y % 4 * 4 + x % 4] / 16.0));
  }

  /** Each divides 48, so a pattern is exactly periodic on many of the generated sizes. */
  private static int period(SplittableRandom random) {
    int[] periods = {2, 3, 4, 4, 6, 8, 8, 12, 16, 24};
    return periods[random.nextInt(periods.length)];
  }
}
