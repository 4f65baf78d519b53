package org.madworkbench.kernels.device;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.Queue;
import org.madworkbench.parallel.Workers;

/** Puts constant tables on the device, and frees them together. */
public final class Tables implements AutoCloseable {
  /** Large tables go up in pieces, so that the host never holds a second copy of one. */
  private static final int PIECE_BYTES = 8 << 20;

  private final Context context;
  private final Queue queue;
  private final Workers workers;
  private final List<Buffer> buffers = new ArrayList<>();

  /** Computes one of a table's equal rows. Called from several threads. */
  public interface Rows {
    void fill(int row, double[] values);
  }

  public Tables(Context context, Queue queue, Workers workers) {
    this.context = context;
    this.queue = queue;
    this.workers = workers;
  }

  public Buffer upload(ByteBuffer table) {
    Buffer buffer = allocate(table.remaining());
    queue.write(buffer, 0, table);
    return buffer;
  }

  public Buffer upload(Precision precision, double[] table) {
    return upload(
        precision,
        1,
        table.length,
        (row, values) -> System.arraycopy(table, 0, values, 0, table.length));
  }

  public Buffer upload(Precision precision, int rows, int rowLength, Rows source) {
    Buffer buffer = allocate((long) rows * rowLength * precision.bytes);
    write(buffer, precision, rows, rowLength, source);
    return buffer;
  }

  /** Fills the start of a buffer that belongs to the caller. */
  public void write(Buffer buffer, Precision precision, int rows, int rowLength, Rows source) {
    int rowBytes = rowLength * precision.bytes;
    int rowsPerPiece = Math.max(1, Math.min(rows, PIECE_BYTES / rowBytes));
    ByteBuffer piece = ByteBuffer.allocate(rowsPerPiece * rowBytes).order(ByteOrder.nativeOrder());
    double[][] scratch = new double[workers.threads()][rowLength];
    for (int done = 0; done < rows; done += rowsPerPiece) {
      int first = done;
      int count = Math.min(rowsPerPiece, rows - first);
      workers.forEachWithWorker(
          count,
          (worker, row) -> {
            double[] values = scratch[worker];
            source.fill(first + row, values);
            for (int i = 0; i < rowLength; i++) {
              precision.put(piece, row * rowLength + i, values[i]);
            }
          });
      queue.write(buffer, (long) first * rowBytes, piece.slice(0, count * rowBytes));
    }
  }

  public long bytes() {
    return buffers.stream().mapToLong(Buffer::bytes).sum();
  }

  @Override
  public void close() {
    buffers.forEach(Buffer::close);
  }

  private Buffer allocate(long bytes) {
    Buffer buffer = context.buffer(bytes);
    buffers.add(buffer);
    return buffer;
  }
}
