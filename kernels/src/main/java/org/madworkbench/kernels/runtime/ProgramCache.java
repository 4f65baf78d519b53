package org.madworkbench.kernels.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.zip.CRC32;
import org.madworkbench.io.OutputException;
import org.madworkbench.io.UserFolders;
import org.madworkbench.io.WholeFile;

/**
 * Compiled programs on disk, one file each: a CRC-32 of the rest, the binary's length, the binary
 * and the build log. Drivers crash on a damaged binary, so none reaches them unchecked.
 */
record ProgramCache(Path folder) {
  record Entry(byte[] binary, String log) {}

  private static final int HEADER = 2 * Integer.BYTES;

  static ProgramCache standard() {
    return new ProgramCache(UserFolders.cache().resolve("programs"));
  }

  Optional<Entry> read(Device device, ProgramSource source) {
    byte[] file;
    try {
      file = Files.readAllBytes(file(device, source));
    } catch (IOException absent) {
      return Optional.empty();
    }
    ByteBuffer header = ByteBuffer.wrap(file);
    if (file.length <= HEADER || header.getInt() != checksum(file)) {
      return Optional.empty();
    }
    int end = HEADER + header.getInt();
    return Optional.of(
        new Entry(
            Arrays.copyOfRange(file, HEADER, end),
            new String(file, end, file.length - end, UTF_8)));
  }

  void write(Device device, ProgramSource source, Entry entry) {
    byte[] log = entry.log.getBytes(UTF_8);
    ByteBuffer file = ByteBuffer.allocate(HEADER + entry.binary.length + log.length);
    file.putInt(0).putInt(entry.binary.length).put(entry.binary).put(log);
    file.putInt(0, checksum(file.array()));
    try {
      WholeFile.write(file(device, source), out -> out.write(file.array()));
    } catch (OutputException unwritable) {
      // The next run compiles again.
    }
  }

  private static int checksum(byte[] file) {
    CRC32 crc = new CRC32();
    crc.update(file, Integer.BYTES, file.length - Integer.BYTES);
    return (int) crc.getValue();
  }

  Path file(Device device, ProgramSource source) {
    String key = String.join("\0", device.identity(), source.options(), source.text());
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(key.getBytes(UTF_8));
      return folder.resolve(HexFormat.of().formatHex(digest, 0, 16) + ".bin");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JVM has SHA-256", e);
    }
  }
}
