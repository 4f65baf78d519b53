package org.madworkbench.kernels.lab;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.madworkbench.io.InputException;

/**
 * The files that {@code --emit} writes: a signature, a CRC-32 and the driver's binary. PoCL aborts
 * the process on a damaged binary, so it must be caught first.
 */
final class SealedBinary {
  private static final byte[] SIGNATURE = "IQABIN1\n".getBytes(US_ASCII);
  private static final int HEADER = SIGNATURE.length + Integer.BYTES;

  private SealedBinary() {}

  static byte[] seal(byte[] binary) {
    CRC32 crc = new CRC32();
    crc.update(binary);
    return ByteBuffer.allocate(HEADER + binary.length)
        .put(SIGNATURE)
        .putInt((int) crc.getValue())
        .put(binary)
        .array();
  }

  /** Another compiler's file has no signature, and is returned as it is. */
  static byte[] open(Path file, byte[] content) {
    if (!Arrays.equals(Arrays.copyOf(content, SIGNATURE.length), SIGNATURE)) {
      return content;
    }
    byte[] binary = Arrays.copyOfRange(content, Math.min(HEADER, content.length), content.length);
    if (!Arrays.equals(seal(binary), content)) {
      throw new InputException(file + ": the program is damaged or cut off");
    }
    return binary;
  }
}
