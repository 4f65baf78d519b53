package org.madworkbench.image;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntToLongFunction;

/**
 * The few fields of an EXIF block or TIFF file that are carried over, as bytes (TIFF 6.0, section
 * 2).
 */
final class Exif {
  static final String PREFIX = "Exif\0\0";

  /** A block with no fields. */
  static final byte[] EMPTY = Binary.bytes("MM\0*\0\0\0\b\0\0\0\0\0\0");

  private static final int BIG_TIFF = 43;
  private static final int ENTRY_BYTES = 12;

  private Exif() {}

  /**
   * The value of a text, byte or long field of the first directory, or nothing. Text is in all
   * kinds of encodings, which TwelveMonkeys would read as UTF-8 and so lose.
   */
  static byte[] field(ByteBuffer block, int tag) {
    try {
      ByteBuffer tiff =
          block
              .duplicate()
              .order(block.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
      boolean big = tiff.getShort(2) == BIG_TIFF;
      int word = big ? Long.BYTES : Integer.BYTES;
      IntToLongFunction number = at -> big ? tiff.getLong(at) : Binary.u32(tiff, at);
      int directory = (int) number.applyAsLong(word);
      long entries = big ? tiff.getLong(directory) : Binary.u16(tiff, directory);
      for (int i = 0, at = directory + (big ? 8 : 2); i < entries; i++, at += 4 + 2 * word) {
        if (Binary.u16(tiff, at) == tag) {
          long length =
              number.applyAsLong(at + 4) * (tiff.getShort(at + 2) == TIFF.TYPE_LONG ? 4 : 1);
          int value = at + 4 + word;
          return Binary.copy(
              Binary.part(tiff, length <= word ? value : number.applyAsLong(value), length));
        }
      }
    } catch (Refusal | IndexOutOfBoundsException damaged) {
      // Viewers pass over a damaged block too.
    }
    return new byte[0];
  }

  /** A block of these fields alone, or nothing if none has anything to say. */
  static byte[] block(Orientation orientation, byte[] artist, byte[] copyright) {
    SortedMap<Integer, byte[]> texts =
        new TreeMap<>(Map.of(TIFF.TAG_ARTIST, artist, TIFF.TAG_COPYRIGHT, copyright));
    texts.values().removeIf(text -> text.length == 0);
    boolean turned = orientation != Orientation.UPRIGHT;
    int entries = texts.size() + (turned ? 1 : 0);
    if (entries == 0) {
      return new byte[0];
    }
    int end = 8 + 2 + ENTRY_BYTES * entries + 4;
    ByteBuffer tiff = ByteBuffer.allocate(end + artist.length + copyright.length + 4);
    tiff.put(Binary.bytes("MM\0*")).putInt(8).putShort((short) entries);
    if (turned) {
      tiff.putShort((short) TIFF.TAG_ORIENTATION).putShort(TIFF.TYPE_SHORT).putInt(1);
      tiff.putInt((orientation.ordinal() + 1) << Short.SIZE);
    }
    for (Map.Entry<Integer, byte[]> entry : texts.entrySet()) {
      byte[] text = Arrays.copyOf(entry.getValue(), entry.getValue().length + 1);
      tiff.putShort(entry.getKey().shortValue()).putShort(TIFF.TYPE_ASCII).putInt(text.length);
      if (text.length <= Integer.BYTES) {
        tiff.put(Arrays.copyOf(text, Integer.BYTES));
      } else {
        end += end % 2;
        tiff.putInt(end).put(end, text);
        end += text.length;
      }
    }
    return Arrays.copyOf(tiff.array(), end);
  }
}
