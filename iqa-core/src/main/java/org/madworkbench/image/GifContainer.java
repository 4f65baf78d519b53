package org.madworkbench.image;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A GIF file's blocks (GIF89a, sections 17 to 27). XMP and comments may say where it was made. */
final class GifContainer implements Container.Web {
  private static final int HEADER_BYTES = 13;
  private static final int EXTENSION = 0x21;
  private static final int IMAGE = 0x2C;
  private static final int TRAILER = 0x3B;

  // What follows the introducer of an extension: its label, and its first sub-block.
  private static final String COMMENT = "\376";
  private static final String APPLICATION = "\377\013";
  private static final String XMP = APPLICATION + "XMP DataXMP";
  private static final List<String> KEPT_APPLICATIONS = List.of("NETSCAPE", "ANIMEXTS", "ICCRGBG1");

  /** The header with its colour table, then each block. */
  private final List<ByteBuffer> blocks = new ArrayList<>();

  GifContainer(ByteBuffer file) throws Refusal {
    int at = HEADER_BYTES + tableBytes(file.get(10));
    blocks.add(Binary.part(file, 0, at));
    while (at < file.limit() && (file.get(at) == EXTENSION || file.get(at) == IMAGE)) {
      int end = file.get(at) == IMAGE ? at + 11 + tableBytes(file.get(at + 9)) : at + 2;
      while (file.get(end) != 0) {
        end += 1 + Binary.u8(file, end);
      }
      blocks.add(Binary.part(file, at, end + 1 - at));
      at = end + 1;
    }
  }

  private static int tableBytes(byte fields) {
    return fields < 0 ? 6 << (fields & 7) : 0;
  }

  private static boolean is(ByteBuffer block, String opening) {
    return block.get(0) == EXTENSION && Binary.text(block, 1, opening.length()).equals(opening);
  }

  @Override
  public String extension() {
    return "gif";
  }

  @Override
  public void collect(Blocks into) throws Refusal {
    for (ByteBuffer block : blocks) {
      if (is(block, COMMENT)) {
        into.addComment(Binary.part(block, 3, Binary.u8(block, 2)));
      } else if (is(block, XMP)) {
        into.xmp.add(
            Binary.part(
                block,
                1 + XMP.length(),
                Math.max(0, block.limit() - 1 - XMP.length() - xmpEnding().length)));
      }
    }
  }

  private static boolean isKept(ByteBuffer block) {
    if (is(block, COMMENT)) {
      return Blocks.claimsCopyright(block);
    }
    return !is(block, APPLICATION)
        || KEPT_APPLICATIONS.stream().anyMatch(name -> is(block, APPLICATION + name));
  }

  /** GIF has no place for EXIF. */
  @Override
  public byte[] rewritten(Tags tags) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    for (ByteBuffer block : blocks) {
      if (isKept(block)) {
        file.writeBytes(Binary.copy(block));
      }
    }
    if (tags.xmp().length > 0) {
      file.writeBytes(Binary.bytes((char) EXTENSION + XMP));
      file.writeBytes(tags.xmp());
      file.writeBytes(xmpEnding());
    }
    file.write(TRAILER);
    return file.toByteArray();
  }

  /**
   * 1, 255, 254, ... 1, 0, 0 leads a reader of sub-blocks to the end from anywhere (XMP part 3).
   */
  private static byte[] xmpEnding() {
    byte[] ending = new byte[258];
    ending[0] = 1;
    for (int i = 1; i < 256; i++) {
      ending[i] = (byte) -i;
    }
    return ending;
  }
}
