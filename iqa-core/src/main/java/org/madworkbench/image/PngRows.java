package org.madworkbench.image;

import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.List;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Inflates and unfilters the rows of a PNG image, a cacheful at a time. */
final class PngRows implements AutoCloseable {
  private static final int BATCH_BYTES = 1 << 16;

  private final Inflater inflater = new Inflater();
  private final Iterator<ByteBuffer> chunks;
  private final int pixelBytes;

  private byte[] batch = {};
  private int next;
  private int end;
  private int rowsToInflate;

  // Each row starts with a pixel of zeros, which is what the filters see beyond the left edge.
  private byte[] row = {};
  private byte[] above = {};

  PngRows(List<ByteBuffer> imageData, int bitsPerPixel) {
    chunks = imageData.iterator();
    pixelBytes = PackedRows.bytesFor(1, bitsPerPixel);
  }

  /** Begins the image, or one of the seven passes of an interlaced one. */
  void beginPass(int rowBytes, int rows) {
    row = new byte[pixelBytes + rowBytes];
    above = new byte[row.length];
    batch = new byte[(rowBytes + 1) * Math.min(rows, BATCH_BYTES / rowBytes + 1)];
    rowsToInflate = rows;
  }

  /** Where the samples start in the array that {@link #nextRow} returns. */
  int start() {
    return pixelBytes;
  }

  byte[] nextRow() throws Refusal {
    int rowBytes = row.length - pixelBytes;
    if (next == end) {
      int rows = Math.min(rowsToInflate, batch.length / (rowBytes + 1));
      rowsToInflate -= rows;
      inflate(rows * (rowBytes + 1));
    }
    byte[] spare = above;
    above = row;
    row = spare;
    System.arraycopy(batch, next + 1, row, pixelBytes, rowBytes);
    switch (batch[next]) {
      case 0 -> {}
      case 1 -> PngFilters.addLeft(row, pixelBytes);
      case 2 -> PngFilters.addAbove(row, above);
      case 3 -> PngFilters.addAverage(row, above, pixelBytes);
      case 4 -> PngFilters.addPaeth(row, above, pixelBytes);
      default -> throw Refusal.damaged("a row has an unknown filter");
    }
    next += rowBytes + 1;
    return row;
  }

  private void inflate(int length) throws Refusal {
    next = 0;
    end = 0;
    try {
      while (end < length) {
        int inflated = inflater.inflate(batch, end, length - end);
        end += inflated;
        if (inflated == 0) {
          if (inflater.finished() || !inflater.needsInput() || !chunks.hasNext()) {
            throw Refusal.damaged("its pixel data ends before the image does");
          }
          inflater.setInput(chunks.next());
        }
      }
    } catch (DataFormatException failure) {
      throw Refusal.damaged("its pixel data cannot be inflated");
    }
  }

  @Override
  public void close() {
    inflater.end();
  }
}
