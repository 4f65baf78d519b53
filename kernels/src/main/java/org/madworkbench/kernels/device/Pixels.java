package org.madworkbench.kernels.device;

import java.nio.ByteBuffer;
import org.madworkbench.image.Luma;
import org.madworkbench.kernels.runtime.Buffer;

/**
 * An image on the device.
 *
 * @param deep 1 if it holds reals and 0 if bytes, as the kernels take it
 */
public record Pixels(Buffer buffer, int deep) {
  /** One thread copies this much in about the time that it takes to wake another. */
  private static final int BYTES_PER_TASK = 1 << 20;

  public static Pixels upload(DeviceSession session, Luma image, Scratch.Use use) {
    if (image instanceof Luma.EightBit eightBit) {
      return new Pixels(upload(session, eightBit.samples(), use), 0);
    }
    // The best that the device has, so that one upload serves both precisions.
    Precision precision = session.shape.finest();
    Buffer buffer =
        session.scratch.buffer(use, (long) image.width() * image.height() * precision.bytes);
    try (Tables writer = session.newTables()) {
      writer.write(buffer, precision, image.height(), image.width(), image::readRow);
    }
    return new Pixels(buffer, 1);
  }

  /** Queues the transfer, through pinned memory. */
  public static Buffer upload(DeviceSession session, byte[] samples, Scratch.Use use) {
    Buffer buffer = session.scratch.buffer(use, samples.length);
    ByteBuffer staging = session.scratch.staging(use, samples.length);
    session.workers.forEach(
        (samples.length - 1) / BYTES_PER_TASK + 1,
        task -> {
          int start = task * BYTES_PER_TASK;
          staging.put(start, samples, start, Math.min(BYTES_PER_TASK, samples.length - start));
        });
    session.queue.writeLater(buffer, 0, staging);
    return buffer;
  }
}
