package org.madworkbench.kernels.device;

import java.nio.ByteBuffer;
import org.madworkbench.kernels.runtime.Buffer;

/** The pairs of floats that groups leave behind ({@code totals.cl}), for one run of launches. */
public final class Totals {
  private static final int PAIR_BYTES = 2 * Float.BYTES;

  public final Buffer buffer;
  private final DeviceSession session;
  private final ByteBuffer host;
  private int reserved;
  private int downloaded;

  /** The pairs of one launch, or of one of its planes. */
  public record Span(int first, int count) {
    public Span part(int index, int parts) {
      return new Span(first + index * (count / parts), count / parts);
    }
  }

  /** Has room for this many groups' pairs, and replaces the session's earlier totals. */
  public Totals(DeviceSession session, int capacity) {
    this.session = session;
    buffer = session.scratch.buffer(Scratch.Use.TOTALS, (long) capacity * PAIR_BYTES);
    host = session.scratch.staging(Scratch.Use.TOTALS, capacity * PAIR_BYTES);
  }

  public Span reserve(int count) {
    reserved += count;
    return new Span(reserved - count, count);
  }

  public double sumOfFirst(Span span) {
    return sum(span, 0);
  }

  public double sumOfSecond(Span span) {
    return sum(span, Float.BYTES);
  }

  private double sum(Span span, int offset) {
    download(span);
    double sum = 0;
    for (int i = span.first; i < span.first + span.count; i++) {
      sum += host.getFloat(i * PAIR_BYTES + offset);
    }
    return sum;
  }

  /** Waits for the device only when a value is missing, and then takes all there are. */
  private void download(Span needed) {
    if (needed.first + needed.count > downloaded) {
      int start = downloaded * PAIR_BYTES;
      session.queue.read(buffer, start, host.slice(start, reserved * PAIR_BYTES - start));
      downloaded = reserved;
    }
  }
}
