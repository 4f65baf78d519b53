package org.madworkbench.image;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;
import org.madworkbench.image.PngChunks.Chunk;

/** PNG's text chunks, and its other compressed metadata (PNG specification, section 11.3.3). */
final class PngText {
  static final String[] TYPES = {"tEXt", "zTXt", "iTXt"};

  /** Printer profiles, the largest kind, take a few megabytes. */
  private static final int MAX_BYTES = 32 << 20;

  private PngText() {}

  static String keyword(Chunk chunk) {
    return Binary.text(chunk.data(), 0, 80).split("\0", -1)[0];
  }

  /** Empty if it is unreadable. */
  static byte[] utf8(Chunk chunk) {
    try {
      ByteBuffer rest = afterText(chunk.data());
      if (chunk.type().equals("iTXt")) {
        // A compression flag and method, a language and a translated keyword come first.
        ByteBuffer text = afterText(afterText(Binary.from(rest, 2)));
        return rest.get(0) == 0 ? Binary.copy(text) : inflate(text);
      }
      byte[] latin1 =
          chunk.type().equals("tEXt") ? Binary.copy(rest) : inflate(Binary.from(rest, 1));
      return new String(latin1, StandardCharsets.ISO_8859_1).getBytes(StandardCharsets.UTF_8);
    } catch (IOException unreadable) {
      return new byte[0];
    }
  }

  /**
   * ImageMagick's form of a block: a name, a length and hexadecimal digits. Empty if unreadable.
   */
  static ByteBuffer rawProfile(Chunk chunk) {
    String[] parts = new String(utf8(chunk), StandardCharsets.UTF_8).strip().split("\\s+", 3);
    try {
      return ByteBuffer.wrap(
          HexFormat.of().parseHex(parts.length < 3 ? "" : parts[2].replaceAll("\\s", "")));
    } catch (IllegalArgumentException unreadable) {
      return ByteBuffer.allocate(0);
    }
  }

  /** What follows a short text that ends with a zero byte. */
  static ByteBuffer afterText(ByteBuffer data) throws Refusal {
    return Binary.from(data, Binary.text(data, 0, 256).indexOf(0) + 1);
  }

  static byte[] inflate(ByteBuffer deflated) throws IOException {
    try (InputStream data =
        new InflaterInputStream(new ByteArrayInputStream(Binary.copy(deflated)))) {
      return data.readNBytes(MAX_BYTES);
    }
  }

  static byte[] deflate(byte[] data) {
    try (InputStream deflated = new DeflaterInputStream(new ByteArrayInputStream(data))) {
      return deflated.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
