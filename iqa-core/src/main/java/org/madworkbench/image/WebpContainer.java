package org.madworkbench.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A WebP file's chunks (RFC 9649, section 2). */
final class WebpContainer implements Container.Web {
  static final int RIFF_HEADER = 12;

  // The flags of a VP8X chunk.
  static final int HAS_ALPHA = 0x10;
  private static final int HAS_PROFILE = 0x20;
  private static final int HAS_EXIF = 0x08;
  private static final int HAS_XMP = 0x04;

  /** The alpha_is_used bit of a lossless image's header. */
  private static final int LOSSLESS_ALPHA = 1 << 28;

  private static final Set<String> KEPT = Set.of("ICCP", "ANIM", "ANMF", "ALPH", "VP8 ", "VP8L");

  private record Chunk(String type, ByteBuffer data) {}

  private final ByteBuffer file;
  private final List<Chunk> chunks = new ArrayList<>();

  WebpContainer(ByteBuffer content) throws Refusal {
    file = content.order(ByteOrder.LITTLE_ENDIAN);
    ByteBuffer list = Binary.part(file, RIFF_HEADER, Binary.u32(file, 4) - 4);
    for (int at = 0; at + 8 <= list.limit(); ) {
      ByteBuffer data = Binary.part(list, at + 8, Binary.u32(list, at + 4));
      chunks.add(new Chunk(Binary.text(list, at, 4), data));
      at += 8 + data.limit() + data.limit() % 2;
    }
  }

  /** The data of each chunk of this type. */
  List<ByteBuffer> all(String type) {
    return chunks.stream().filter(chunk -> chunk.type.equals(type)).map(Chunk::data).toList();
  }

  Optional<ByteBuffer> find(String type) {
    return all(type).stream().findFirst();
  }

  @Override
  public String extension() {
    return "webp";
  }

  @Override
  public void collect(Blocks into) throws Refusal {
    for (ByteBuffer exif : all("EXIF")) {
      into.addExif(exif);
    }
    into.xmp.addAll(all("XMP "));
  }

  @Override
  public byte[] rewritten(Tags tags) throws Refusal {
    List<Chunk> kept =
        new ArrayList<>(chunks.stream().filter(each -> KEPT.contains(each.type)).toList());
    int flags =
        add(kept, 0, "ICCP", tags.profile(), HAS_PROFILE)
            | add(kept, kept.size(), "EXIF", tags.exif(), HAS_EXIF)
            | add(kept, kept.size(), "XMP ", tags.xmp(), HAS_XMP);
    if (kept.size() > 1 || find("VP8X").isPresent()) {
      kept.add(0, extendedHeader(flags));
    }
    int length =
        kept.stream().mapToInt(each -> 8 + each.data.limit() + each.data.limit() % 2).sum();
    ByteBuffer out = ByteBuffer.allocate(RIFF_HEADER + length).order(ByteOrder.LITTLE_ENDIAN);
    out.put(Binary.bytes("RIFF")).putInt(4 + length).put(Binary.bytes("WEBP"));
    for (Chunk chunk : kept) {
      out.put(Binary.bytes(chunk.type)).putInt(chunk.data.limit()).put(chunk.data.duplicate());
      out.position(out.position() + chunk.data.limit() % 2);
    }
    return out.array();
  }

  private static int add(List<Chunk> chunks, int index, String type, byte[] data, int flag) {
    if (data.length == 0) {
      return 0;
    }
    chunks.add(index, new Chunk(type, ByteBuffer.wrap(data)));
    return flag;
  }

  private Chunk extendedHeader(int addedFlags) throws Refusal {
    boolean alpha =
        find("VP8L").filter(image -> (image.getInt(1) & LOSSLESS_ALPHA) != 0).isPresent();
    int flags =
        find("VP8X").map(old -> old.get(0) & ~HAS_EXIF & ~HAS_XMP).orElse(alpha ? HAS_ALPHA : 0);
    Size size = new WebpDecoder().size(file);
    ByteBuffer header = ByteBuffer.allocate(12).order(ByteOrder.LITTLE_ENDIAN);
    header
        .put(0, (byte) (flags | addedFlags))
        .putLong(4, (size.width() - 1) | (size.height() - 1) << 24);
    return new Chunk("VP8X", header.limit(10));
  }
}
