package org.madworkbench.image;

import java.nio.ByteBuffer;

/** Expands BMP's run-length coding of 4-bit and 8-bit palette indices. */
final class BmpRunLengths {
  private static final int END_OF_LINE = 0;
  private static final int END_OF_BITMAP = 1;
  private static final int SKIP = 2;

  private BmpRunLengths() {}

  /** One byte per pixel, in the file's order of rows. Skipped pixels take the first colour. */
  static byte[] expand(ByteBuffer data, int width, int height, int bits) throws Refusal {
    byte[] indices = new byte[width * height];
    int[] run = new int[256];
    int x = 0;
    int y = 0;
    for (int at = 0; y < height; ) {
      ByteBuffer code = Binary.part(data, at, 2);
      at += 2;
      int count = Binary.u8(code, 0);
      int value = Binary.u8(code, 1);
      if (count > 0) {
        for (int i = 0; i < count; i++) {
          run[i] = bits == 8 ? value : i % 2 == 0 ? value >> 4 : value & 0xF;
        }
      } else if (value == END_OF_BITMAP) {
        break;
      } else if (value == END_OF_LINE) {
        x = 0;
        y++;
      } else if (value == SKIP) {
        x += Binary.u8(data, at++);
        y += Binary.u8(data, at++);
      } else {
        count = value;
        ByteBuffer literal = Binary.part(data, at, (PackedRows.bytesFor(count, bits) + 1) & ~1);
        PackedRows.unpack(literal.array(), literal.arrayOffset(), bits, run, count);
        at += literal.limit();
      }
      // Some writers encode the row's padding too.
      for (int i = 0; i < count && x < width; i++) {
        indices[y * width + x++] = (byte) run[i];
      }
    }
    return indices;
  }
}
