package org.madworkbench.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * BMP, the format of several rated datasets. ImageIO's reader is not used because it interprets
 * colour spaces itself, and because starting ImageIO takes longer than decoding a pair.
 */
final class BmpDecoder implements Decoder {
  private static final int FILE_HEADER = 14;
  private static final int CORE_HEADER = 12;
  private static final int INFO_HEADER = 40;
  private static final int HEADER_WITH_ALPHA = 56;
  private static final int OS2_HEADER = 64;
  private static final int HEADER_WITH_PROFILE = 124;

  private static final int UNCOMPRESSED = 0;
  private static final int RLE8 = 1;
  private static final int RLE4 = 2;
  private static final int BIT_FIELDS = 3;
  private static final int ALPHA_BIT_FIELDS = 6;

  private record Header(int length, int width, int signedHeight, int bits, int compression) {
    static Header of(ByteBuffer file) throws Refusal {
      ByteBuffer info = Binary.from(file.order(ByteOrder.LITTLE_ENDIAN), FILE_HEADER);
      int length = info.getInt(0);
      if (length < CORE_HEADER || length > HEADER_WITH_PROFILE) {
        throw Refusal.damaged("it does not start as a BMP file does");
      }
      return length == CORE_HEADER
          ? new Header(length, Binary.u16(info, 4), info.getShort(6), info.getShort(10), 0)
          : new Header(
              length,
              info.getInt(4),
              info.getInt(8),
              info.getShort(14),
              length < 20 ? 0 : info.getInt(16));
    }

    int height() {
      return Math.abs(signedHeight);
    }

    /** Rows run from the bottom up unless the height is negative. */
    int imageRow(int fileRow) {
      return signedHeight < 0 ? fileRow : signedHeight - 1 - fileRow;
    }

    int rowBytes() {
      return (PackedRows.bytesFor(width, bits) + 3) & ~3;
    }
  }

  @Override
  public Size size(ByteBuffer file) throws Refusal {
    Header header = Header.of(file);
    return new Size(header.width, header.height());
  }

  @Override
  public Stored decode(byte[] content) throws Refusal {
    ByteBuffer file = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
    Header header = Header.of(file);
    Stored stored = new Stored(readPixels(file, header));
    ByteBuffer info = Binary.from(file, FILE_HEADER);
    // The field holds MBED, least significant byte first.
    if (header.length == HEADER_WITH_PROFILE && Binary.text(info, 56, 4).equals("DEBM")) {
      stored.profile(Binary.copy(Binary.part(info, info.getInt(112), info.getInt(116))));
    }
    return stored;
  }

  private static Pixels readPixels(ByteBuffer file, Header header) throws Refusal {
    ByteBuffer data = Binary.from(file, Binary.u32(file, 10));
    int bits = header.bits;
    int compression = header.compression;
    if ((compression == RLE8 && bits == 8) || (compression == RLE4 && bits == 4)) {
      byte[] indices = BmpRunLengths.expand(data, header.width, header.height(), bits);
      return lookUp(ByteBuffer.wrap(indices), header.width, 8, header, palette(file, header));
    }
    boolean masked =
        (compression == BIT_FIELDS || compression == ALPHA_BIT_FIELDS)
            && header.length != OS2_HEADER;
    boolean packed = bits == 16 || bits == 32;
    boolean indexed = bits == 1 || bits == 2 || bits == 4 || bits == 8;
    if (!(compression == UNCOMPRESSED ? indexed || packed || bits == 24 : masked && packed)) {
      throw Refusal.unsupported("BMP with " + bits + " bits and compression " + compression);
    }
    long lastRow = (long) header.rowBytes() * (header.height() - 1);
    ByteBuffer rows = Binary.part(data, 0, lastRow + PackedRows.bytesFor(header.width, bits));
    if (indexed) {
      return lookUp(rows, header.rowBytes(), bits, header, palette(file, header));
    }
    if (!packed) {
      return readBgr(rows, header);
    }
    Pixels pixels = readPacked(rows, header, masks(file, header));
    // Some writers declare alpha and leave it all zero; browsers show such a file as opaque.
    return pixels.hasAlpha() && pixels.hasAlphaEverywhere(0) ? pixels.withoutAlpha() : pixels;
  }

  private static int[] palette(ByteBuffer file, Header header) {
    int start = FILE_HEADER + header.length;
    int entryBytes = header.length == CORE_HEADER ? 3 : 4;
    int[] palette = new int[Math.min(1 << header.bits, (file.getInt(10) - start) / entryBytes)];
    for (int i = 0; i < palette.length; i++) {
      palette[i] = file.getInt(start + i * entryBytes);
    }
    return palette;
  }

  /** Red, green, blue and, if there is any, alpha. */
  private static int[] masks(ByteBuffer file, Header header) {
    int at = FILE_HEADER + INFO_HEADER;
    int[] masks =
        header.compression != UNCOMPRESSED
            ? new int[] {file.getInt(at), file.getInt(at + 4), file.getInt(at + 8), 0}
            : header.bits == 16
                ? new int[] {0x7C00, 0x3E0, 0x1F, 0}
                : new int[] {0xFF0000, 0xFF00, 0xFF, 0};
    if (header.compression == ALPHA_BIT_FIELDS
        || (header.length >= HEADER_WITH_ALPHA && header.length != OS2_HEADER)) {
      masks[3] = file.getInt(at + 12);
    }
    boolean hasAlpha = masks[3] != 0 && (header.bits == 32 || (masks[3] & 0xFFFF) != 0);
    return hasAlpha ? masks : Arrays.copyOf(masks, 3);
  }

  private static Pixels lookUp(
      ByteBuffer rows, int rowBytes, int bits, Header header, int[] palette) throws Refusal {
    Pixels pixels = Pixels.blank(header.width, header.height(), Pixels.RGB, false, 255);
    int[] row = new int[header.width];
    for (int y = 0; y < pixels.height(); y++) {
      PackedRows.unpack(rows.array(), rows.arrayOffset() + y * rowBytes, bits, row, row.length);
      PackedRows.lookUp(row, row.length, palette);
      pixels.setArgbRow(header.imageRow(y), row);
    }
    return pixels;
  }

  private static Pixels readBgr(ByteBuffer rows, Header header) {
    int length = 3 * header.width;
    byte[] rgb = new byte[length * header.height()];
    for (int y = 0; y < header.height(); y++) {
      int from = rows.arrayOffset() + y * header.rowBytes();
      copyReversed(rows.array(), from, rgb, header.imageRow(y) * length, length);
    }
    return new Pixels(header.width, header.height(), Pixels.RGB, false, new Samples.Bytes(rgb));
  }

  private static void copyReversed(byte[] bgr, int from, byte[] rgb, int to, int length) {
    for (int i = 0; i < length - 2; i += 3) {
      rgb[to + i] = bgr[from + i + 2];
      rgb[to + i + 1] = bgr[from + i + 1];
      rgb[to + i + 2] = bgr[from + i];
    }
  }

  private static Pixels readPacked(ByteBuffer rows, Header header, int[] masks) {
    int depth = Integer.bitCount(masks[0]);
    boolean alike = Arrays.stream(masks).allMatch(mask -> Integer.bitCount(mask) == depth);
    int maximum = alike && depth >= 1 && depth < 16 ? (1 << depth) - 1 : 0xFFFF;
    Pixels pixels =
        Pixels.blank(header.width, header.height(), Pixels.RGB, masks.length > 3, maximum);
    for (int y = 0; y < pixels.height(); y++) {
      for (int c = 0; c < masks.length; c++) {
        double scale = 255.0 / Math.max(1, Integer.toUnsignedLong(masks[c]));
        int to = header.imageRow(y) * header.width * masks.length + c;
        for (int x = 0, from = y * header.rowBytes(); x < header.width; x++, to += masks.length) {
          int pixel =
              header.bits == 16 ? Binary.u16(rows, from + 2 * x) : rows.getInt(from + 4 * x);
          pixels.samples().set(to, Integer.toUnsignedLong(pixel & masks[c]) * scale);
        }
      }
    }
    return pixels;
  }
}
