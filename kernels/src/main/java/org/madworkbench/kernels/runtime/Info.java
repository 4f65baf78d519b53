package org.madworkbench.kernels.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jocl.Pointer;
import org.jspecify.annotations.Nullable;

/** One of OpenCL's {@code clGet…Info} calls, bound to its object and parameter. */
@FunctionalInterface
interface Info {
  int query(long size, @Nullable Pointer value, long @Nullable [] sizeNeeded);

  default String text() {
    return new String(bytes(), UTF_8).replace("\0", "").strip();
  }

  /** A 32-bit or 64-bit unsigned value. */
  default long number() {
    ByteBuffer value = ByteBuffer.wrap(bytes()).order(ByteOrder.nativeOrder());
    return value.remaining() == Integer.BYTES
        ? Integer.toUnsignedLong(value.getInt())
        : value.getLong();
  }

  private byte[] bytes() {
    long[] size = new long[1];
    query(0, null, size);
    byte[] value = new byte[(int) size[0]];
    if (value.length > 0) {
      query(value.length, Pointer.to(value), null);
    }
    return value;
  }
}
