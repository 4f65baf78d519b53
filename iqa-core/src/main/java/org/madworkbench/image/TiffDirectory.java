package org.madworkbench.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One image file directory of a TIFF or BigTIFF file. An EXIF block has the same form. */
final class TiffDirectory {
  static final int SUBFILE_TYPE = 254;
  static final int WIDTH = 256;
  static final int HEIGHT = 257;
  static final int BITS_PER_SAMPLE = 258;
  static final int COMPRESSION = 259;
  static final int PHOTOMETRIC = 262;
  static final int STRIP_OFFSETS = 273;
  static final int ORIENTATION = 274;
  static final int SAMPLES_PER_PIXEL = 277;
  static final int ROWS_PER_STRIP = 278;
  static final int STRIP_BYTE_COUNTS = 279;
  static final int PLANAR_CONFIGURATION = 284;
  static final int COLOUR_MAP = 320;
  static final int TILE_WIDTH = 322;
  static final int TILE_HEIGHT = 323;
  static final int TILE_OFFSETS = 324;
  static final int TILE_BYTE_COUNTS = 325;
  static final int EXTRA_SAMPLES = 338;
  static final int SAMPLE_FORMAT = 339;
  static final int JPEG_TABLES = 347;
  static final int ICC_PROFILE = 34675;

  private static final int BIG_TIFF = 43;
  private static final int SHORT = 3;
  private static final short UNASSIGNED_TAG = (short) 65535;

  private final ByteBuffer file;

  /** The bytes of an offset or a count: 4, or 8 in BigTIFF. */
  private final int word;

  private final int firstEntry;
  private final int entries;

  private TiffDirectory(ByteBuffer file, int word, long offset) throws Refusal {
    this.file = file;
    this.word = word;
    int countBytes = word == 4 ? 2 : 8;
    entries = (int) unsigned(Binary.part(file, offset, countBytes), 0, countBytes);
    firstEntry = (int) offset + countBytes;
  }

  static TiffDirectory first(ByteBuffer tiff) throws Refusal {
    ByteBuffer file =
        tiff.duplicate().order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    int word = file.getShort(2) == BIG_TIFF ? 8 : 4;
    return new TiffDirectory(file, word, unsigned(file, word, word));
  }

  /** This directory and those after it, without thumbnails and masks. */
  List<TiffDirectory> pages() throws Refusal {
    Set<Integer> seen = new HashSet<>();
    List<TiffDirectory> pages = new ArrayList<>();
    for (TiffDirectory page = this; page != null && seen.add(page.firstEntry); page = page.next()) {
      if (page.isPage()) {
        pages.add(page);
      }
    }
    return pages;
  }

  boolean isPage() throws Refusal {
    int reducedOrMask = 0b101;
    return (number(SUBFILE_TYPE, 0) & reducedOrMask) == 0;
  }

  /** The tag's first value. */
  long number(int tag, long otherwise) throws Refusal {
    int entry = find(tag);
    return entry < 0 ? otherwise : unsigned(value(entry), 0, valueBytes(entry));
  }

  /** The tag's values; none if it is absent. */
  long[] numbers(int tag) throws Refusal {
    int entry = find(tag);
    if (entry < 0) {
      return new long[0];
    }
    ByteBuffer value = value(entry);
    int bytes = valueBytes(entry);
    long[] numbers = new long[value.limit() / bytes];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = unsigned(value, i * bytes, bytes);
    }
    return numbers;
  }

  byte @Nullable [] bytes(int tag) throws Refusal {
    int entry = find(tag);
    return entry < 0 ? null : Binary.copy(value(entry));
  }

  /** Overwrites the value of a tag that is present, in the underlying bytes. */
  void replace(int tag, int value) {
    int entry = find(tag);
    file.putShort(entry + 2, (short) SHORT).putShort(entry + 4 + word, (short) value);
  }

  /** Renames a tag in the underlying bytes, so that readers pass over it. */
  void hide(int tag) {
    int entry = find(tag);
    if (entry >= 0) {
      file.putShort(entry, UNASSIGNED_TAG);
    }
  }

  private @Nullable TiffDirectory next() throws Refusal {
    long offset = unsigned(file, entry(entries), word);
    return offset == 0 ? null : new TiffDirectory(file, word, offset);
  }

  private int entry(int index) {
    return firstEntry + index * (4 + 2 * word);
  }

  private int find(int tag) {
    for (int i = 0; i < entries; i++) {
      if (Binary.u16(file, entry(i)) == tag) {
        return entry(i);
      }
    }
    return -1;
  }

  private ByteBuffer value(int entry) throws Refusal {
    long length = unsigned(file, entry + 4, word) * valueBytes(entry);
    int field = entry + 4 + word;
    return Binary.part(file, length <= word ? field : unsigned(file, field, word), length);
  }

  private int valueBytes(int entry) {
    return switch (Binary.u16(file, entry + 2)) {
      case SHORT, 8 -> 2;
      case 4, 9, 13 -> 4;
      case 16, 17, 18 -> 8;
      default -> 1;
    };
  }

  private static long unsigned(ByteBuffer buffer, int at, int bytes) {
    return switch (bytes) {
      case 1 -> Binary.u8(buffer, at);
      case 2 -> Binary.u16(buffer, at);
      case 4 -> Binary.u32(buffer, at);
      default -> buffer.getLong(at);
    };
  }
}
