package org.madworkbench.image;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.awt.image.Raster;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Set;

/**
 * Decodes the strips or tiles of a fax-compressed TIFF with the JDK's reader, since TwelveMonkeys
 * misreads the row after a run of length 0. Each is wrapped as a plain file of its own, because the
 * JDK knows no BigTIFF and would interpret the samples.
 */
final class TiffFaxTiles {
  // TIFF 6.0, sections 2 and 11.
  private static final int HEADER_BYTES = 8;
  private static final int ENTRY_BYTES = 12;
  private static final int ENTRIES = 10;
  private static final int DATA_START = HEADER_BYTES + 2 + ENTRIES * ENTRY_BYTES + 4;
  private static final int T4_OPTIONS = 292;
  private static final int T6_OPTIONS = 293;
  private static final int BLACK_IS_ZERO = 1;

  /** The reader looks a few bytes ahead. */
  private static final int PADDING = 4;

  private TiffFaxTiles() {}

  static TiffTiles.TileDecoder decoder(TiffDirectory tags) {
    return (data, needed) -> {
      try (Reading reading =
          new Reading(Reading.jdkProvider("TIFF"), wrapped(tags, data, needed))) {
        Raster bits = reading.image().getRaster();
        // The reader answers a broken row with a warning and a blank.
        if (!reading.warnings().isEmpty()) {
          throw Refusal.damaged("its fax data cannot be decoded");
        }
        return Rasters.copyUpTo(1, bits, Pixels.GRAY, false);
      }
    };
  }

  private static ByteBuffer wrapped(TiffDirectory tags, ByteBuffer data, Size needed)
      throws Refusal {
    long[][] entries = {
      {TIFF.TAG_IMAGE_WIDTH, tags.number(TIFF.TAG_TILE_WIDTH, needed.width())},
      {TIFF.TAG_IMAGE_HEIGHT, needed.height()},
      {TIFF.TAG_COMPRESSION, tags.number(TIFF.TAG_COMPRESSION, 1)},
      {TIFF.TAG_PHOTOMETRIC_INTERPRETATION, BLACK_IS_ZERO},
      {TIFF.TAG_FILL_ORDER, tags.number(TIFF.TAG_FILL_ORDER, 1)},
      {TIFF.TAG_STRIP_OFFSETS, DATA_START},
      {TIFF.TAG_ROWS_PER_STRIP, needed.height()},
      {TIFF.TAG_STRIP_BYTE_COUNTS, (long) data.limit() + PADDING},
      {T4_OPTIONS, tags.number(T4_OPTIONS, 0)},
      {T6_OPTIONS, tags.number(T6_OPTIONS, 0)}
    };
    Set<Integer> shortTags =
        Set.of(TIFF.TAG_COMPRESSION, TIFF.TAG_PHOTOMETRIC_INTERPRETATION, TIFF.TAG_FILL_ORDER);
    // Little-endian, so that a 16-bit value is written as a 32-bit one is.
    ByteBuffer file =
        ByteBuffer.allocate(DATA_START + data.limit() + PADDING).order(ByteOrder.LITTLE_ENDIAN);
    file.put("II*\0".getBytes(StandardCharsets.US_ASCII))
        .putInt(HEADER_BYTES)
        .putShort((short) ENTRIES);
    for (long[] entry : entries) {
      short type = shortTags.contains((int) entry[0]) ? TIFF.TYPE_SHORT : TIFF.TYPE_LONG;
      file.putShort((short) entry[0]).putShort(type).putInt(1).putInt((int) entry[1]);
    }
    return file.putInt(0).put(data.duplicate());
  }
}
