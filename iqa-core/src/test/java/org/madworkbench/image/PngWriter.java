package org.madworkbench.image;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** A plain statement of the PNG format, to make every kind of it. Rows take each filter in turn. */
record PngWriter(int width, int height, int colourType, int bits, boolean interlaced) {
  /** Where other chunks may be inserted: after the signature and IHDR. */
  static final int AFTER_HEADER = 33;

  /** Adam7's pass for each pixel of an 8×8 tile. */
  private static final String PASSES =
      "16462646"
          + "77777777"
          + "56565656"
          + "77777777"
          + "36463646"
          + "77777777"
          + "56565656"
          + "77777777";

  int channels() {
    return new int[] {1, 0, 3, 1, 2, 0, 4}[colourType];
  }

  byte[] write(int[] samples, byte[]... chunks) {
    ByteArrayOutputStream rows = new ByteArrayOutputStream();
    int filter = 0;
    for (char pass : (interlaced ? "1234567" : "0").toCharArray()) {
      byte[] above = null;
      for (int y = 0; y < height; y++) {
        byte[] row = pack(samples, y, pass);
        if (row.length > 0) {
          rows.writeBytes(
              filtered(filter++ % 5, row, above == null ? new byte[row.length] : above));
          above = row;
        }
      }
    }
    byte[] data = deflate(rows.toByteArray());
    return TestImages.join(
        header(),
        TestImages.join(chunks),
        chunk("IDAT", Arrays.copyOf(data, 1)),
        chunk("IDAT", new byte[0]),
        chunk("IDAT", Arrays.copyOfRange(data, 1, data.length)),
        chunk("IEND", new byte[0]));
  }

  byte[] header() {
    ByteBuffer header = ByteBuffer.allocate(13).putInt(width).putInt(height);
    header.put(new byte[] {(byte) bits, (byte) colourType, 0, 0, (byte) (interlaced ? 1 : 0)});
    return TestImages.join(TestImages.latin1(PngChunks.SIGNATURE), chunk("IHDR", header.array()));
  }

  static byte[] chunk(String type, byte[] data) {
    byte[] body = TestImages.join(TestImages.latin1(type), data);
    CRC32 crc = new CRC32();
    crc.update(body);
    return ByteBuffer.allocate(body.length + 8)
        .putInt(data.length)
        .put(body)
        .putInt((int) crc.getValue())
        .array();
  }

  static byte[] deflate(byte[] data) {
    ByteArrayOutputStream deflated = new ByteArrayOutputStream();
    try (DeflaterOutputStream stream = new DeflaterOutputStream(deflated)) {
      stream.write(data);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return deflated.toByteArray();
  }

  private byte[] pack(int[] samples, int y, char pass) {
    byte[] row = new byte[2 * width * channels()];
    int length = 0;
    for (int i = 0; i < width * channels(); i++) {
      if (!interlaced || PASSES.charAt(y % 8 * 8 + i / channels() % 8) == pass) {
        for (int bit = bits - 1; bit >= 0; bit--, length++) {
          row[length / 8] |=
              (byte) (((samples[y * width * channels() + i] >> bit) & 1) << (7 - length % 8));
        }
      }
    }
    return Arrays.copyOf(row, (length + 7) / 8);
  }

  private byte[] filtered(int filter, byte[] row, byte[] above) {
    int step = Math.max(1, bits * channels() / 8);
    byte[] filtered = new byte[row.length + 1];
    filtered[0] = (byte) filter;
    for (int i = 0; i < row.length; i++) {
      int a = i < step ? 0 : row[i - step] & 0xFF;
      int b = above[i] & 0xFF;
      int c = i < step ? 0 : above[i - step] & 0xFF;
      int pa = Math.abs(b - c);
      int pb = Math.abs(a - c);
      int pc = Math.abs(a + b - 2 * c);
      int paeth = pa <= pb && pa <= pc ? a : pb <= pc ? b : c;
      filtered[i + 1] = (byte) (row[i] - new int[] {0, a, b, (a + b) / 2, paeth}[filter]);
    }
    return filtered;
  }
}
