package org.madworkbench.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.List;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.madworkbench.image.PngChunks.Chunk;

/**
 * Reads the commonest kind of PNG, with 8 bits and neither palette nor interlacing, in two thirds
 * of the time of the JDK's reader. Beside a GPU, that time is what limits a batch.
 */
final class PngRows {
  /** Rows are inflated about this many bytes at a time, which stay in the cache. */
  private static final int BAND_BYTES = 128 << 10;

  // The bits of a colour type (PNG specification, section 6.1).
  private static final int PALETTE_USED = 1;
  private static final int TRUECOLOUR_USED = 2;
  private static final int ALPHA_USED = 4;

  private final Iterator<Chunk> data;
  private final Inflater inflater = new Inflater();

  private PngRows(List<Chunk> data) {
    this.data = data.iterator();
  }

  /** Whether it can read an image with this IHDR chunk (section 11.2.1). */
  static boolean reads(ByteBuffer header) {
    return header.get(8) == Byte.SIZE && (header.get(9) & PALETTE_USED) == 0 && header.get(12) == 0;
  }

  static Pixels read(ByteBuffer header, List<Chunk> data) throws IOException {
    int colours = (header.get(9) & TRUECOLOUR_USED) == 0 ? Pixels.GRAY : Pixels.RGB;
    boolean hasAlpha = (header.get(9) & ALPHA_USED) != 0;
    Pixels pixels = Pixels.blank(header.getInt(0), header.getInt(4), colours, hasAlpha, 255);
    PngRows rows = new PngRows(data);
    try {
      rows.fill(pixels);
      return pixels;
    } catch (DataFormatException e) {
      throw new IOException(e.getMessage(), e);
    } finally {
      rows.inflater.end();
    }
  }

  private void fill(Pixels pixels) throws Refusal, DataFormatException {
    byte[] samples = ((Samples.Bytes) pixels.samples()).values();
    int step = pixels.channels();
    int length = pixels.width() * step;
    int bandRows = Math.min(pixels.height(), BAND_BYTES / length + 1);
    byte[] band = new byte[bandRows * (length + 1)];
    // Both start with one pixel of zeros, which is what filters see beyond the left edge.
    byte[] row = new byte[step + length];
    byte[] above = new byte[step + length];
    for (int y = 0; y < pixels.height(); y++) {
      int start = y % bandRows * (length + 1);
      if (start == 0) {
        inflate(band, Math.min(bandRows, pixels.height() - y) * (length + 1));
      }
      System.arraycopy(band, start + 1, row, step, length);
      reconstruct(band[start], row, above, step);
      System.arraycopy(row, step, samples, y * length, length);
      byte[] free = above;
      above = row;
      row = free;
    }
  }

  private void inflate(byte[] band, int wanted) throws Refusal, DataFormatException {
    for (int done = 0; done < wanted; ) {
      int count = inflater.inflate(band, done, wanted - done);
      done += count;
      if (count == 0) {
        if (!inflater.needsInput() || inflater.finished() || !data.hasNext()) {
          throw Refusal.damaged("its pixel data ends before the image does");
        }
        inflater.setInput(data.next().data().duplicate());
      }
    }
  }

  /** Undoes one of the five filter types (section 9.2), in place. */
  private static void reconstruct(int type, byte[] row, byte[] above, int step) throws Refusal {
    switch (type) {
      case 0 -> {}
      case 1 -> addLeft(row, step);
      case 2 -> addAbove(row, above);
      case 3 -> addAverage(row, above, step);
      case 4 -> addPaeth(row, above, step);
      default -> throw Refusal.damaged("a row has an unknown filter type");
    }
  }

  private static void addLeft(byte[] row, int step) {
    for (int i = step; i < row.length; i++) {
      row[i] += row[i - step];
    }
  }

  private static void addAbove(byte[] row, byte[] above) {
    for (int i = 0; i < row.length; i++) {
      row[i] += above[i];
    }
  }

  private static void addAverage(byte[] row, byte[] above, int step) {
    for (int i = step; i < row.length; i++) {
      row[i] += (byte) (((row[i - step] & 0xFF) + (above[i] & 0xFF)) >> 1);
    }
  }

  private static void addPaeth(byte[] row, byte[] above, int step) {
    for (int i = step; i < row.length; i++) {
      row[i] += (byte) paeth(row[i - step] & 0xFF, above[i] & 0xFF, above[i - step] & 0xFF);
    }
  }

  /** Section 9.4. It chooses by masks, since in a photograph no branch can be predicted. */
  private static int paeth(int a, int b, int c) {
    int pa = Math.abs(b - c);
    int pb = Math.abs(a - c);
    int pc = Math.abs(a + b - 2 * c);
    int preferB = (pb - pa) >> 31;
    int nearer = a ^ ((a ^ b) & preferB);
    int preferC = ((pc - pa) & (pc - pb)) >> 31;
    return nearer ^ ((nearer ^ c) & preferC);
  }
}
