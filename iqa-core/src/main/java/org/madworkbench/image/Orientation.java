package org.madworkbench.image;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The steps that make a stored image upright, in the order of EXIF's values 1 to 8. */
enum Orientation {
  UPRIGHT(false, false, false),
  MIRROR(false, true, false),
  HALF_TURN(false, true, true),
  FLIP(false, false, true),
  TRANSPOSE(true, false, false),
  CLOCKWISE(true, true, false),
  TRANSVERSE(true, true, true),
  ANTICLOCKWISE(true, false, true);

  /** The side of the squares in which pixels move, so that a turned image stays in the cache. */
  private static final int TILE = 64;

  // Applied in this order.
  private final boolean transpose;
  private final boolean mirror;
  private final boolean flip;

  Orientation(boolean transpose, boolean mirror, boolean flip) {
    this.transpose = transpose;
    this.mirror = mirror;
    this.flip = flip;
  }

  /** Cameras write 0 and other values outside 1..8 to mean that they do not know. */
  static Orientation ofTag(long value) {
    return value >= 1 && value <= 8 ? values()[(int) value - 1] : UPRIGHT;
  }

  /** Reads an EXIF block. Viewers show the image as stored if the block is unreadable. */
  static Orientation ofExif(@Nullable ByteBuffer exif) {
    if (exif == null) {
      return UPRIGHT;
    }
    try {
      int start = Binary.text(exif, 0, 6).equals(Exif.PREFIX) ? Exif.PREFIX.length() : 0;
      TiffDirectory tags = TiffDirectory.first(Binary.from(exif, start));
      return ofTag(tags.number(TIFF.TAG_ORIENTATION, 1));
    } catch (IOException | RuntimeException unreadable) {
      return UPRIGHT;
    }
  }

  /** These steps, then those of {@code next}. */
  Orientation then(Orientation next) {
    for (Orientation both : values()) {
      if (both.transpose == (transpose != next.transpose)
          && both.mirror == ((next.transpose ? flip : mirror) != next.mirror)
          && both.flip == ((next.transpose ? mirror : flip) != next.flip)) {
        return both;
      }
    }
    throw new AssertionError("all eight combinations are listed");
  }

  String note() {
    return "orientation " + (ordinal() + 1) + " applied";
  }

  Pixels apply(Pixels stored) {
    int channels = stored.channels();
    int width = transpose ? stored.height() : stored.width();
    int height = transpose ? stored.width() : stored.height();
    int right = channels * (transpose ? stored.width() : 1);
    int down = channels * (transpose ? 1 : stored.width());
    int origin = (mirror ? (width - 1) * right : 0) + (flip ? (height - 1) * down : 0);
    int stepX = mirror ? -right : right;
    int stepY = flip ? -down : down;
    Samples source = stored.samples();
    Samples upright = source.blank(source.length());
    for (int top = 0; top < height; top += TILE) {
      for (int left = 0; left < width; left += TILE) {
        int run = Math.min(TILE, width - left);
        for (int y = top; y < Math.min(top + TILE, height); y++) {
          int from = origin + y * stepY + left * stepX;
          source.copyPixels(from, stepX, upright, (y * width + left) * channels, channels, run);
        }
      }
    }
    return new Pixels(width, height, stored.colours(), stored.hasAlpha(), upright);
  }
}
