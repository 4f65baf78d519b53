package org.madworkbench.image;

/** Unpacks rows whose samples lie most significant bit first, as in PNG, PNM and BMP. */
final class PackedRows {
  private PackedRows() {}

  static int bytesFor(int count, int bits) {
    return Math.toIntExact(((long) count * bits + 7) / 8);
  }

  /** Reads {@code count} samples of 1, 2, 4, 8 or 16 bits into the start of {@code row}. */
  static void unpack(byte[] data, int start, int bits, int[] row, int count) {
    if (bits == 16) {
      for (int i = 0; i < count; i++) {
        row[i] = (data[start + 2 * i] & 0xFF) << 8 | (data[start + 2 * i + 1] & 0xFF);
      }
    } else if (bits == 8) {
      for (int i = 0; i < count; i++) {
        row[i] = data[start + i] & 0xFF;
      }
    } else {
      for (int i = 0, bit = 0; i < count; i++, bit += bits) {
        row[i] = (data[start + (bit >>> 3)] >> (8 - bits - (bit & 7))) & ((1 << bits) - 1);
      }
    }
  }

  /** Replaces each index in {@code row} by its palette entry. */
  static void lookUp(int[] row, int count, int[] palette) throws Refusal {
    for (int x = 0; x < count; x++) {
      if (row[x] >= palette.length) {
        throw Refusal.damaged("a pixel lies outside its palette");
      }
      row[x] = palette[row[x]];
    }
  }
}
