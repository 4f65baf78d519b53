package org.madworkbench.dataset.batch;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.zip.CRC32C;
import org.madworkbench.io.FileErrors;
import org.madworkbench.io.InputException;

/**
 * Tells whether a file has changed. It goes by content, because copying resets a file's time and
 * every BMP of one size has the same length.
 */
record Fingerprint(long bytes, long checksum) {
  private static final int BUFFER_BYTES = 1 << 16;

  /** Refuses folders, and pipes and devices, which may never end. */
  static long sizeOf(Path file) throws IOException {
    BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
    if (!attributes.isRegularFile()) {
      throw new InputException(file + ": not a file");
    }
    return attributes.size();
  }

  static Fingerprint of(byte[] content) {
    CRC32C checksum = new CRC32C();
    checksum.update(content);
    return new Fingerprint(content.length, checksum.getValue());
  }

  static Fingerprint of(Path file) {
    try {
      long bytes = sizeOf(file);
      CRC32C checksum = new CRC32C();
      byte[] buffer = new byte[BUFFER_BYTES];
      try (InputStream in = Files.newInputStream(file)) {
        for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
          checksum.update(buffer, 0, read);
        }
      }
      return new Fingerprint(bytes, checksum.getValue());
    } catch (IOException e) {
      throw FileErrors.cannotRead(file, e);
    }
  }

  /** The two files of a pair, as a job file records them. */
  static String ofPair(Fingerprint reference, Fingerprint distorted) {
    return reference.text() + " " + distorted.text();
  }

  private String text() {
    return bytes + ":" + Long.toHexString(checksum);
  }
}
