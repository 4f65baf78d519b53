package org.madworkbench.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.stream.Stream;

/** Tells a file's format from its first bytes. */
final class Formats {
  private Formats() {}

  /** Refuses what the header alone rules out. */
  static Decoder checkHeader(ByteBuffer file, MemoryNeed need) throws IOException {
    Decoder decoder = decoderFor(file);
    Limits.check(decoder.size(file), need);
    return decoder;
  }

  static Stored decode(byte[] file, MemoryNeed need) throws IOException {
    return checkHeader(ByteBuffer.wrap(file), need).decode(file);
  }

  /** Makes only the decoder that is needed, so the others' libraries stay unloaded. */
  static Decoder decoderFor(ByteBuffer file) throws Refusal {
    String head = Binary.text(file, 0, 64);
    if (head.isEmpty()) {
      throw new Refusal("the file is empty");
    }
    if (head.startsWith("\211PNG")) {
      return new PngDecoder();
    }
    if (head.startsWith("\377\330")) {
      return new JpegDecoder();
    }
    if (head.startsWith("BM")) {
      return new BmpDecoder();
    }
    if (startsWithAny(head, "II*\0", "MM\0*", "II+\0", "MM\0+")) {
      return new TiffDecoder();
    }
    if (startsWithAny(head, "P1", "P2", "P3", "P4", "P5", "P6", "P7")) {
      return new PnmDecoder();
    }
    if (startsWithAny(head, "GIF87a", "GIF89a")) {
      return new GifDecoder();
    }
    if (head.startsWith("RIFF") && head.startsWith("WEBP", 8)) {
      return new WebpDecoder();
    }
    if (head.startsWith("ftyp", 4) && (head.contains("avif") || head.contains("avis"))) {
      return new AvifDecoder();
    }
    if (head.startsWith("ftyp", 4)
        && Stream.of("heic", "heix", "heim", "heis", "hevc", "hevx").anyMatch(head::contains)) {
      return new HeicDecoder();
    }
    if (startsWithAny(head, "\377\n", "\0\0\0\fJXL ")) {
      return new JxlDecoder();
    }
    if (startsWithAny(head, "\377O\377Q", "\0\0\0\fjP  ")) {
      return new Jpeg2000Decoder();
    }
    throw unreadable(head);
  }

  private static Refusal unreadable(String head) {
    if (startsWithAny(head, "v/1\1", "#?RADIANCE", "#?RGBE", "PF\n", "Pf\n")) {
      return Refusal.highDynamicRange("an OpenEXR, Radiance or PFM file");
    }
    if (head.startsWith("version https://git-lfs")) {
      return new Refusal("this is a Git LFS pointer, not the image: run git lfs pull");
    }
    return new Refusal(
        "not an image in a known format"
            + " (PNG, JPEG, BMP, TIFF, PNM, GIF, WebP, AVIF, HEIC, JPEG XL, JPEG 2000)");
  }

  private static boolean startsWithAny(String head, String... signatures) {
    for (String signature : signatures) {
      if (head.startsWith(signature)) {
        return true;
      }
    }
    return false;
  }
}
