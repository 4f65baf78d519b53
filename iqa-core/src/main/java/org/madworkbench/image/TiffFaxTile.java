package org.madworkbench.image;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/**
 * Decodes one strip or tile of a fax-compressed TIFF, by ITU-T T.4 and T.6, whose names a0, a1 and
 * b1 are kept. TwelveMonkeys misreads the row after a run of length 0, and the JDK's reader fails
 * on fill bits and on busy rows.
 *
 * <p>A row is the list of places where its runs end, white first. A run of length 0 stays in that
 * list, as it does in libtiff, since the next row may refer to it.
 */
final class TiffFaxTile {
  // TIFF 6.0, sections 10 and 11.
  private static final int MODIFIED_HUFFMAN = 2;
  private static final int T4 = 3;
  private static final int T4_OPTIONS = 292;
  private static final int TWO_DIMENSIONAL = 1;
  private static final int LOWEST_BIT_FIRST = 2;

  /** An end-of-line word is at least this many zeros, then a one. */
  private static final int EOL_ZEROS = 11;

  private static final int HORIZONTAL_MODE = 2;
  private static final int PASS_MODE = 3;

  private final ByteBuffer data;
  private final boolean lowestBitFirst;
  private final int width;
  private long position;

  private TiffFaxTile(ByteBuffer data, boolean lowestBitFirst, int width) {
    this.data = data;
    this.lowestBitFirst = lowestBitFirst;
    this.width = width;
  }

  /** Its samples are 1 in black runs. */
  static TiffTiles.TileDecoder decoder(TiffDirectory tags) throws Refusal {
    if (tags.number(TIFF.TAG_BITS_PER_SAMPLE, 1) != 1) {
      throw Refusal.damaged("it has fax compression but more than one bit a pixel");
    }
    long compression = tags.number(TIFF.TAG_COMPRESSION, 1);
    boolean rowsAreTagged = (tags.number(T4_OPTIONS, 0) & TWO_DIMENSIONAL) != 0;
    boolean lowestBitFirst = tags.number(TIFF.TAG_FILL_ORDER, 1) == LOWEST_BIT_FIRST;
    return (data, needed) ->
        new TiffFaxTile(
                data, lowestBitFirst, (int) tags.number(TIFF.TAG_TILE_WIDTH, needed.width()))
            .readRows((int) needed.height(), compression, rowsAreTagged);
  }

  private Pixels readRows(int height, long compression, boolean rowsAreTagged) throws Refusal {
    Pixels pixels = Pixels.blank(width, height, Pixels.GRAY, false, 1);
    int[] row = {};
    for (int y = 0; y < height; y++) {
      if (compression == MODIFIED_HUFFMAN) {
        row = readRuns();
        position += -position & 7;
      } else if (compression == T4) {
        skipEndOfLine();
        row = !rowsAreTagged || bit() == 1 ? readRuns() : readChanges(row);
      } else {
        row = readChanges(row);
      }
      for (int black = 1; black < row.length; black += 2) {
        for (int x = row[black - 1]; x < row[black]; x++) {
          pixels.samples().set(y * width + x, 255);
        }
      }
    }
    return pixels;
  }

  /** Some writers leave it out. */
  private void skipEndOfLine() throws Refusal {
    long start = position;
    if (zerosBeforeOne() < EOL_ZEROS) {
      position = start;
    }
  }

  /** One-dimensional coding (T.4, 4.1): runs of white and black in turn. */
  private int[] readRuns() throws Refusal {
    IntStream.Builder row = IntStream.builder();
    boolean black = false;
    for (int x = 0; x < width; black = !black) {
      x = runEnd(x, x + run(black));
      row.add(x);
    }
    return row.build().toArray();
  }

  /** Two-dimensional coding (T.4, 4.2.1.3): a mode is known by the zeros that start its word. */
  private int[] readChanges(int[] above) throws Refusal {
    IntStream.Builder row = IntStream.builder();
    // The index of b1 in the row above. It is odd while the run at a0 is black.
    int b1 = 0;
    for (int a0 = -1; a0 < width; ) {
      while (at(above, b1) <= a0) {
        b1 += 2;
      }
      boolean black = b1 % 2 == 1;
      int start = Math.max(a0, 0);
      long zeros = zerosBeforeOne();
      if (zeros == HORIZONTAL_MODE) {
        int a1 = runEnd(start, start + run(black));
        a0 = runEnd(a1, a1 + run(!black));
        row.add(a1).add(a0);
      } else if (zeros == PASS_MODE) {
        a0 = at(above, b1 + 1);
      } else {
        a0 = runEnd(start, at(above, b1) + verticalOffset(zeros));
        row.add(a0);
        b1 = Math.abs(b1 - 1);
      }
    }
    // Pass mode may have left the last run open.
    return row.add(width).build().toArray();
  }

  private int at(int[] row, int index) {
    return index < row.length ? row[index] : width;
  }

  /** How far a1 lies to the right of b1. */
  private int verticalOffset(long zeros) throws Refusal {
    if (zeros > 5) {
      throw broken();
    }
    int distance = (int) (zeros <= 1 ? zeros : zeros - 2);
    return distance == 0 || bit() == 1 ? distance : -distance;
  }

  private int runEnd(int start, int end) throws Refusal {
    if (end < start || end > width) {
      throw broken();
    }
    return end;
  }

  private int run(boolean black) throws Refusal {
    FaxCodes codes = black ? FaxCodes.BLACK : FaxCodes.WHITE;
    int total = 0;
    int part;
    do {
      int word = 1;
      while (codes.run(word) < 0) {
        if (word >> FaxCodes.LONGEST_WORD != 0 || total > width) {
          throw broken();
        }
        word = word << 1 | bit();
      }
      part = codes.run(word);
      total += part;
    } while (part >= FaxCodes.MAKE_UP_STEP);
    return total;
  }

  private long zerosBeforeOne() throws Refusal {
    long zeros = 0;
    while (bit() == 0) {
      zeros++;
    }
    return zeros;
  }

  private int bit() throws Refusal {
    if (position >= 8L * data.limit()) {
      throw Refusal.damaged("its pixel data ends before the image does");
    }
    int inByte = (int) (position & 7);
    return (data.get((int) (position++ >> 3)) >> (lowestBitFirst ? inByte : 7 - inByte)) & 1;
  }

  private static Refusal broken() {
    return Refusal.damaged("its fax data cannot be decoded");
  }
}
