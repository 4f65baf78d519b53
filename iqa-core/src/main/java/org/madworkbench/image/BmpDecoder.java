package org.madworkbench.image;

import com.twelvemonkeys.imageio.plugins.bmp.BMPImageReaderSpi;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** BMP, through TwelveMonkeys, which knows more kinds of header than the JDK's reader does. */
final class BmpDecoder implements Decoder {
  // Where the fields lie in the file.
  private static final int DATA_START = 10;
  private static final int HEADER = 14;
  private static final int WIDTH = 18;
  private static final int BITS = 28;
  private static final int COMPRESSION = 30;
  private static final int DATA_LENGTH = 34;
  private static final int MASKS = 54;
  private static final int COLOUR_SPACE = 70;
  private static final int PROFILE = 126;

  private static final int PLAIN_HEADER = 40;
  private static final int HEADER_WITH_ALPHA = 56;
  private static final int OS2_HEADER = 64;
  private static final int HEADER_WITH_PROFILE = 124;

  private static final int UNCOMPRESSED = 0;
  private static final int RLE8 = 1;
  private static final int RLE4 = 2;
  private static final int BIT_FIELDS = 3;
  private static final int ALPHA_BIT_FIELDS = 6;

  private static final String END_OF_ROW = "\0\0";
  private static final String END_OF_IMAGE = "\0\1";

  @Override
  public Size size(ByteBuffer file) throws IOException {
    return Reading.size(new BMPImageReaderSpi(), file);
  }

  @Override
  public Stored decode(byte[] content) throws IOException {
    ByteBuffer file = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
    int header = file.getInt(HEADER);
    int compression = header < PLAIN_HEADER ? UNCOMPRESSED : file.getInt(COMPRESSION);
    Pixels pixels =
        switch (compression) {
          case UNCOMPRESSED, BIT_FIELDS, ALPHA_BIT_FIELDS ->
              readRows(header < PLAIN_HEADER ? file : repaired(file));
          case RLE8, RLE4 -> readRunLengths(file);
          default -> throw Refusal.unsupported("BMP with compression " + compression);
        };
    return new Stored(pixels).profile(header == HEADER_WITH_PROFILE ? profile(file) : null);
  }

  private static Pixels readRows(ByteBuffer file) throws IOException {
    try (Reading reading = new Reading(new BMPImageReaderSpi(), file)) {
      Pixels pixels = Rasters.toPixels(reading.image());
      // Some writers declare alpha and leave it all zero; browsers show such a file as opaque.
      return pixels.hasAlpha() && pixels.hasAlphaEverywhere(0) ? pixels.withoutAlpha() : pixels;
    }
  }

  /**
   * Except at 16 bits, TwelveMonkeys needs the last row's padding, which some writers leave out. It
   * skips the alpha mask of a 56-byte header, and obeys colour masks that the format says to
   * ignore.
   */
  private static ByteBuffer repaired(ByteBuffer file) {
    int header = file.getInt(HEADER);
    int bits = file.getShort(BITS);
    int padding = bits == 16 ? 0 : -((file.getInt(WIDTH) * bits + 7) / 8) & 3;
    ByteBuffer copy = ByteBuffer.allocate(file.limit() + padding).put(file.duplicate());
    if (header == PLAIN_HEADER || header == OS2_HEADER || bits % 16 != 0) {
      return copy;
    }
    copy.order(file.order());
    boolean wide = bits == 32;
    if (file.getInt(COMPRESSION) == UNCOMPRESSED) {
      copy.position(MASKS).putInt(wide ? 0xFF0000 : 0x7C00);
      copy.putInt(wide ? 0xFF00 : 0x3E0).putInt(wide ? 0xFF : 0x1F);
    }
    if (header >= HEADER_WITH_ALPHA) {
      copy.putInt(COMPRESSION, ALPHA_BIT_FIELDS);
      copy.putInt(MASKS + 12, file.getInt(MASKS + 12) & (wide ? -1 : 0xFFFF));
    }
    return copy;
  }

  /**
   * TwelveMonkeys misplaces the runs after an empty row or a jump, so the JDK's reader expands
   * them. It gets the runs alone, since it would load a profile that the header names.
   */
  private static Pixels readRunLengths(ByteBuffer file) throws IOException {
    long start = Binary.u32(file, DATA_START);
    long length = Binary.u32(file, DATA_LENGTH);
    ByteBuffer runs = length == 0 ? Binary.from(file, start) : Binary.part(file, start, length);
    // That reader takes any end of the data for the end of the image.
    String last = Binary.text(Binary.from(runs, runs.limit() - 2L), 0, 2);
    if (!last.equals(END_OF_IMAGE) && (length == 0 || !last.equals(END_OF_ROW))) {
      throw Refusal.cutOff();
    }
    int afterPalette = MASKS + Integer.BYTES * (file.getShort(BITS) == 4 ? 16 : 256);
    ByteBuffer plain = ByteBuffer.allocate(afterPalette + runs.limit()).order(file.order());
    plain.put(Binary.part(file, 0, MASKS)).putInt(HEADER, PLAIN_HEADER);
    plain.putInt(DATA_START, afterPalette).putInt(DATA_LENGTH, runs.limit());
    plain.position(afterPalette).put(runs);
    try (Reading colours = new Reading(new BMPImageReaderSpi(), file);
        Reading indices = new Reading(Reading.jdkProvider("BMP"), plain)) {
      var palette = (IndexColorModel) colours.reader().getRawImageType(0).getColorModel();
      return Rasters.lookUp(indices.image().getRaster(), palette, palette.getMapSize());
    }
  }

  /** Neither reader hands over the profile's bytes. The field holds MBED, backwards. */
  private static byte @Nullable [] profile(ByteBuffer file) throws Refusal {
    if (!Binary.text(file, COLOUR_SPACE, 4).equals("DEBM")) {
      return null;
    }
    long start = HEADER + Binary.u32(file, PROFILE);
    return Binary.copy(Binary.part(file, start, Binary.u32(file, PROFILE + 4)));
  }
}
