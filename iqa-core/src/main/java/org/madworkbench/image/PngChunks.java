package org.madworkbench.image;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The chunks of a PNG file, each checked against its CRC. The JDK's reader checks none, so that a
 * damaged file would get a score.
 */
final class PngChunks {
  static final String SIGNATURE = "\211PNG\r\n\032\n";

  /** Printer profiles, the largest kind, take a few megabytes. */
  private static final int MAX_METADATA_BYTES = 32 << 20;

  private final List<ByteBuffer> wholeChunks = new ArrayList<>();
  private final Map<String, ByteBuffer> firstOfType = new HashMap<>();
  private @Nullable ByteBuffer rawExifText;

  PngChunks(ByteBuffer file) throws Refusal {
    CRC32 crc = new CRC32();
    for (int at = SIGNATURE.length(); !firstOfType.containsKey("IEND"); ) {
      long length = Binary.u32(Binary.part(file, at, 4), 0);
      ByteBuffer chunk = Binary.part(file, at + 4, length + 8);
      crc.reset();
      crc.update(Binary.part(chunk, 0, length + 4));
      if (crc.getValue() != Binary.u32(chunk, (int) length + 4)) {
        throw Refusal.damaged("a checksum does not match");
      }
      add(Binary.text(chunk, 0, 4), Binary.part(chunk, 4, length));
      wholeChunks.add(Binary.part(file, at, length + 12));
      at += (int) length + 12;
    }
  }

  private void add(String type, ByteBuffer data) {
    if (type.equals("zTXt") && isRawExif(Binary.text(data, 0, 22))) {
      rawExifText = data;
    } else {
      firstOfType.putIfAbsent(type, data);
    }
  }

  private static boolean isRawExif(String keyword) {
    return keyword.equals("Raw profile type exif\0") || keyword.equals("Raw profile type APP1\0");
  }

  /** A file of these chunks alone. The reader gives up on a flaw in metadata that we never use. */
  ByteBuffer keeping(String... types) {
    List<ByteBuffer> kept = new ArrayList<>();
    int length = SIGNATURE.length();
    for (ByteBuffer chunk : wholeChunks) {
      if (List.of(types).contains(Binary.text(chunk, 4, 4))) {
        kept.add(chunk.duplicate());
        length += chunk.limit();
      }
    }
    ByteBuffer file = ByteBuffer.allocate(length);
    file.put(SIGNATURE.getBytes(StandardCharsets.ISO_8859_1));
    kept.forEach(file::put);
    return file;
  }

  @Nullable ByteBuffer find(String type) {
    return firstOfType.get(type);
  }

  byte @Nullable [] profile() throws IOException {
    ByteBuffer chunk = find("iCCP");
    return chunk == null ? null : inflateAfterKeyword(chunk);
  }

  /** The eXIf chunk, or the hexadecimal text that ImageMagick and GIMP wrote before it existed. */
  @Nullable ByteBuffer exif() throws IOException {
    if (firstOfType.containsKey("eXIf") || rawExifText == null) {
      return find("eXIf");
    }
    String text = new String(inflateAfterKeyword(rawExifText), StandardCharsets.ISO_8859_1);
    String[] nameLengthAndDigits = text.strip().split("\\s+", 3);
    return ByteBuffer.wrap(HexFormat.of().parseHex(nameLengthAndDigits[2].replaceAll("\\s", "")));
  }

  private static byte[] inflateAfterKeyword(ByteBuffer chunk) throws IOException {
    byte[] deflated = Binary.copy(Binary.from(chunk, Binary.text(chunk, 0, 80).indexOf(0) + 2));
    try (InputStream data = new InflaterInputStream(new ByteArrayInputStream(deflated))) {
      return data.readNBytes(MAX_METADATA_BYTES);
    }
  }
}
