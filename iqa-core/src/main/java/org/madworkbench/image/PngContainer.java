package org.madworkbench.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.madworkbench.image.PngChunks.Chunk;

/** A PNG file's metadata (PNG specification, section 11.3). */
final class PngContainer implements Container.Web {
  private static final String XMP = "XML:com.adobe.xmp";

  private static final Set<String> KEPT_CHUNKS =
      Set.of(
          "IHDR", "PLTE", "IDAT", "IEND", "tRNS", "cHRM", "gAMA", "iCCP", "sBIT", "sRGB", "cICP",
          "mDCV", "cLLI", "bKGD", "hIST", "pHYs", "sPLT", "tIME", "acTL", "fcTL", "fdAT");

  /** Those of the specification that cannot describe a place, and ImageMagick's dates. */
  private static final Pattern KEPT_KEYWORDS =
      Pattern.compile("(?i)Author|Copyright|Creation Time|Software|Disclaimer|Warning|date:.*");

  private final PngChunks chunks;

  PngContainer(ByteBuffer file) throws Refusal {
    chunks = new PngChunks(file);
  }

  @Override
  public String extension() {
    return "png";
  }

  @Override
  public void collect(Blocks into) throws IOException {
    for (Chunk exif : chunks.ofType("eXIf")) {
      into.addExif(exif.data());
    }
    for (Chunk chunk : chunks.ofType(PngText.TYPES)) {
      ByteBuffer text = ByteBuffer.wrap(PngText.utf8(chunk));
      switch (PngText.keyword(chunk).toLowerCase(Locale.ROOT)) {
        case "copyright", "exif:copyright" -> into.copyrights.add(text.array());
        case "author", "artist", "exif:artist" -> into.authors.add(text.array());
        case "comment" -> into.addComment(text);
        case "xml:com.adobe.xmp" -> into.xmp.add(text);
        case "raw profile type xmp" -> into.xmp.add(PngText.rawProfile(chunk));
        case "raw profile type exif", "raw profile type app1" ->
            into.addExif(PngText.rawProfile(chunk));
        case "raw profile type iptc", "raw profile type 8bim" ->
            into.iptc.add(PngText.rawProfile(chunk));
        default -> {}
      }
    }
  }

  @Override
  public byte[] rewritten(Tags tags) throws IOException {
    List<Chunk> added = new ArrayList<>();
    if (tags.profile().length > 0) {
      added.add(chunk("iCCP", "ICC profile\0\0", PngText.deflate(tags.profile())));
    }
    if (tags.exif().length > 0) {
      added.add(chunk("eXIf", "", tags.exif()));
    }
    if (tags.xmp().length > 0) {
      added.add(chunk("iTXt", XMP + "\0\0\0\0\0", tags.xmp()));
    }
    List<Chunk> kept = new ArrayList<>();
    for (Chunk chunk : chunks.all()) {
      if (isKept(chunk)) {
        kept.add(chunk);
      }
    }
    kept.addAll(1, added);
    return PngChunks.fileOf(kept).array();
  }

  private static boolean isKept(Chunk chunk) throws IOException {
    if (!List.of(PngText.TYPES).contains(chunk.type())) {
      return KEPT_CHUNKS.contains(chunk.type());
    }
    return PngText.keyword(chunk).equalsIgnoreCase("comment")
        ? Blocks.claimsCopyright(ByteBuffer.wrap(PngText.utf8(chunk)))
        : KEPT_KEYWORDS.matcher(PngText.keyword(chunk)).matches();
  }

  private static Chunk chunk(String type, String opening, byte[] data) {
    ByteBuffer all = ByteBuffer.allocate(opening.length() + data.length);
    return new Chunk(type, all.put(Binary.bytes(opening)).put(data).flip());
  }
}
