package org.madworkbench.image;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Decodes the strips or tiles of a JPEG-compressed TIFF. Only the TIFF's tags say whether they hold
 * YCbCr; TwelveMonkeys leaves ImageIO to guess, which turns some scanners' pages pink.
 */
final class TiffJpegTiles {
  private static final int MARKER_BYTES = 2;

  private TiffJpegTiles() {}

  /** Fills 8-bit {@code image}, which has as many channels as the file. */
  static void readInto(Pixels image, ByteBuffer file, TiffDirectory tags, boolean ycc)
      throws IOException {
    boolean tiled = tags.numbers(TIFF.TAG_TILE_OFFSETS).length > 0;
    long[] offsets = tags.numbers(tiled ? TIFF.TAG_TILE_OFFSETS : TIFF.TAG_STRIP_OFFSETS);
    long[] lengths = tags.numbers(tiled ? TIFF.TAG_TILE_BYTE_COUNTS : TIFF.TAG_STRIP_BYTE_COUNTS);
    long stepX = tags.number(TIFF.TAG_TILE_WIDTH, image.width());
    long stepY =
        tags.number(tiled ? TIFF.TAG_TILE_HEIGTH : TIFF.TAG_ROWS_PER_STRIP, image.height());
    byte[] tables = tags.bytes(TIFF.TAG_JPEG_TABLES);
    int index = 0;
    for (long top = 0; top < image.height(); top += stepY) {
      for (long left = 0; left < image.width(); left += stepX, index++) {
        JpegHeader header =
            new JpegHeader(withTables(Binary.part(file, offsets[index], lengths[index]), tables));
        header.checkSupported();
        Limits.check(header.size(), MemoryNeed.DECODING);
        int width = (int) Math.min(stepX, image.width() - left);
        int height = (int) Math.min(stepY, image.height() - top);
        if (header.components() != image.channels()
            || header.size().width() < width
            || header.size().height() < height) {
          throw Refusal.damaged("a JPEG strip or tile does not fit its place");
        }
        Pixels tile = JpegDecoder.readPixels(header, ycc);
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

  /** Joins the two streams, without the end marker of one and the start marker of the other. */
  private static ByteBuffer withTables(ByteBuffer tile, byte @Nullable [] tables) throws Refusal {
    if (tables == null) {
      return tile;
    }
    return ByteBuffer.allocate(tables.length + tile.limit())
        .put(tables, 0, tables.length - MARKER_BYTES)
        .put(Binary.from(tile, MARKER_BYTES))
        .flip();
  }
}
