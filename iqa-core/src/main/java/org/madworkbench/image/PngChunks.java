package org.madworkbench.image;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The chunks of a PNG file, each checked against its CRC. The JDK's reader checks none, so that a
 * damaged file would get a score.
 */
final class PngChunks {
  static final String SIGNATURE = "\211PNG\r\n\032\n";

  /** {@code data} is a view. */
  record Chunk(String type, ByteBuffer data) {}

  private final List<Chunk> chunks = new ArrayList<>();
  private final Map<String, ByteBuffer> firstOfType = new HashMap<>();

  PngChunks(ByteBuffer file) throws Refusal {
    CRC32 crc = new CRC32();
    for (int at = SIGNATURE.length(); !firstOfType.containsKey("IEND"); ) {
      long length = Binary.u32(Binary.part(file, at, 4), 0);
      ByteBuffer whole = Binary.part(file, at + 4, length + 8);
      crc.reset();
      crc.update(Binary.part(whole, 0, length + 4));
      if (crc.getValue() != Binary.u32(whole, (int) length + 4)) {
        throw Refusal.damaged("a checksum does not match");
      }
      Chunk chunk = new Chunk(Binary.text(whole, 0, 4), Binary.part(whole, 4, length));
      chunks.add(chunk);
      firstOfType.putIfAbsent(chunk.type, chunk.data);
      at += (int) length + 12;
    }
  }

  /** A file of these chunks alone. */
  static ByteBuffer fileOf(List<Chunk> chunks) {
    int length =
        SIGNATURE.length() + chunks.stream().mapToInt(chunk -> chunk.data.limit() + 12).sum();
    ByteBuffer file = ByteBuffer.allocate(length);
    file.put(SIGNATURE.getBytes(StandardCharsets.ISO_8859_1));
    for (Chunk chunk : chunks) {
      file.putInt(chunk.data.limit()).put(chunk.type.getBytes(StandardCharsets.ISO_8859_1));
      file.put(chunk.data.duplicate());
      CRC32 crc = new CRC32();
      crc.update(file.array(), file.position() - chunk.data.limit() - 4, chunk.data.limit() + 4);
      file.putInt((int) crc.getValue());
    }
    return file;
  }

  List<Chunk> all() {
    return chunks;
  }

  List<Chunk> ofType(String... types) {
    List<String> wanted = List.of(types);
    return chunks.stream().filter(chunk -> wanted.contains(chunk.type)).toList();
  }

  @Nullable ByteBuffer find(String type) {
    return firstOfType.get(type);
  }

  ByteBuffer require(String type) throws Refusal {
    ByteBuffer data = find(type);
    if (data == null) {
      throw Refusal.damaged("its " + type + " chunk is missing");
    }
    return data;
  }
}
