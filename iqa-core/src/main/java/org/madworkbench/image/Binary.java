package org.madworkbench.image;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Reads the fields that {@link ByteBuffer} has no method for. */
final class Binary {
  private Binary() {}

  static int u8(ByteBuffer buffer, int at) {
    return buffer.get(at) & 0xFF;
  }

  static int u16(ByteBuffer buffer, int at) {
    return buffer.getShort(at) & 0xFFFF;
  }

  static long u32(ByteBuffer buffer, int at) {
    return buffer.getInt(at) & 0xFFFFFFFFL;
  }

  /** Up to {@code length} bytes, one character each. */
  static String text(ByteBuffer buffer, int at, int length) {
    byte[] bytes = new byte[Math.max(0, Math.min(length, buffer.limit() - at))];
    buffer.get(Math.min(at, buffer.limit()), bytes);
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }

  /** The reverse of {@link #text}. */
  static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.ISO_8859_1);
  }

  /** A view in the same byte order, of a range that a field of the file gave. */
  static ByteBuffer part(ByteBuffer buffer, long at, long length) throws Refusal {
    if (at < 0 || length < 0 || length > buffer.limit() - at) {
      throw Refusal.cutOff();
    }
    return buffer.slice((int) at, (int) length).order(buffer.order());
  }

  static ByteBuffer from(ByteBuffer buffer, long at) throws Refusal {
    return part(buffer, at, buffer.limit() - at);
  }

  static byte[] copy(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.limit()];
    buffer.get(0, bytes);
    return bytes;
  }
}
