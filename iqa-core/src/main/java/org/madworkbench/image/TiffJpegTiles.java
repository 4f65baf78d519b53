package org.madworkbench.image;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Decodes the strips or tiles of a JPEG-compressed TIFF. Only the TIFF's tags say whether they hold
 * YCbCr; TwelveMonkeys leaves ImageIO to guess, which turns some scanners' pages pink.
 */
final class TiffJpegTiles {
  private static final int MARKER_BYTES = 2;

  private TiffJpegTiles() {}

  static TiffTiles.TileDecoder decoder(TiffDirectory tags, boolean ycc) throws Refusal {
    byte[] tables = tags.bytes(TIFF.TAG_JPEG_TABLES);
    return (data, needed) -> {
      JpegHeader header = new JpegHeader(withTables(data, tables));
      header.checkSupported();
      Limits.check(header.size(), MemoryNeed.DECODING);
      return JpegDecoder.readPixels(header, ycc);
    };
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
