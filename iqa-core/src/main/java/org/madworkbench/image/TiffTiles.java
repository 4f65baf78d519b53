package org.madworkbench.image;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Puts a TIFF's strips or tiles together, where TwelveMonkeys cannot be trusted to decode them. */
final class TiffTiles {
  /** Decodes one strip or tile. */
  interface TileDecoder {
    /** The result is at least as large as {@code needed}, with the image's channels and depth. */
    Pixels decode(ByteBuffer data, Size needed) throws IOException;
  }

  private TiffTiles() {}

  /** Fills {@code image}, which has as many channels as the file. */
  static void readInto(Pixels image, ByteBuffer file, TiffDirectory tags, TileDecoder decoder)
      throws IOException {
    boolean tiled = tags.numbers(TIFF.TAG_TILE_OFFSETS).length > 0;
    long[] offsets = tags.numbers(tiled ? TIFF.TAG_TILE_OFFSETS : TIFF.TAG_STRIP_OFFSETS);
    long[] lengths = tags.numbers(tiled ? TIFF.TAG_TILE_BYTE_COUNTS : TIFF.TAG_STRIP_BYTE_COUNTS);
    long stepX = tags.number(TIFF.TAG_TILE_WIDTH, image.width());
    long stepY =
        tags.number(tiled ? TIFF.TAG_TILE_HEIGTH : TIFF.TAG_ROWS_PER_STRIP, image.height());
    int index = 0;
    for (long top = 0; top < image.height(); top += stepY) {
      for (long left = 0; left < image.width(); left += stepX, index++) {
        int width = (int) Math.min(stepX, image.width() - left);
        int height = (int) Math.min(stepY, image.height() - top);
        Pixels tile =
            decoder.decode(
                Binary.part(file, offsets[index], lengths[index]), new Size(width, height));
        if (tile.channels() != image.channels() || tile.width() < width || tile.height() < height) {
          throw Refusal.damaged("a strip or tile does not fit its place");
        }
        int channels = image.channels();
        for (int y = 0; y < height; y++) {
          int to = (int) ((top + y) * image.width() + left) * channels;
          tile.samples()
              .copyPixels(
                  y * tile.width() * channels, channels, image.samples(), to, channels, width);
        }
      }
    }
  }
}
