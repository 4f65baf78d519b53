package org.madworkbench.app.ui.compare.model;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Which of several files is most likely the original, since they are offered in no useful order.
 *
 * @param reason such as "the largest lossless file"
 */
public record ReferenceChoice(Source reference, String reason) {
  /** How PNG, BMP, TIFF and PNM files start. */
  private static final Pattern LOSSLESS_START =
      Pattern.compile("\211PNG|BM|II[*+]\0|MM\0[*+]|P[1-7]");

  private static final int RIFF_HEADER = 12;
  private static final int CHUNK_HEADER = 8;

  /**
   * The largest lossless one or, if there is none, the largest. It reads the start of each file.
   */
  public static ReferenceChoice among(List<Source> images) {
    List<Source> lossless = images.stream().filter(ReferenceChoice::isLossless).toList();
    Comparator<Source> bySize = Comparator.comparingLong(ReferenceChoice::size);
    if (lossless.isEmpty() || lossless.size() == images.size()) {
      return new ReferenceChoice(Collections.max(images, bySize), "the largest file");
    }
    return new ReferenceChoice(
        Collections.max(lossless, bySize),
        lossless.size() == 1 ? "the only lossless file" : "the largest lossless file");
  }

  private static long size(Source source) {
    return source instanceof Source.OnDisk onDisk ? onDisk.file().toFile().length() : 0;
  }

  /** It goes by the content, as the decoders do. */
  private static boolean isLossless(Source source) {
    if (!(source instanceof Source.OnDisk onDisk) || !Files.isRegularFile(onDisk.file())) {
      return false;
    }
    try (RandomAccessFile file = new RandomAccessFile(onDisk.file().toFile(), "r")) {
      String start = text(file, RIFF_HEADER);
      return start.startsWith("WEBP", 8)
          ? holdsLosslessWebp(file)
          : LOSSLESS_START.matcher(start).lookingAt();
    } catch (IOException unreadable) {
      // Its row will say why.
      return false;
    }
  }

  /** Walks the chunks up to the first that holds pixels (RFC 9649, section 2). */
  private static boolean holdsLosslessWebp(RandomAccessFile file) throws IOException {
    for (long at = RIFF_HEADER; ; ) {
      file.seek(at);
      String type = text(file, 4);
      if (!Set.of("VP8X", "ICCP").contains(type)) {
        return type.equals("VP8L");
      }
      long length = Integer.toUnsignedLong(Integer.reverseBytes(file.readInt()));
      at += CHUNK_HEADER + length + length % 2;
    }
  }

  private static String text(RandomAccessFile file, int length) throws IOException {
    byte[] bytes = new byte[length];
    file.readFully(bytes);
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }
}
