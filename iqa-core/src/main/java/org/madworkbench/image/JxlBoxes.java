package org.madworkbench.image;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Set;

/** Adds metadata to a JPEG XL file, as boxes (ISO/IEC 18181-2, section 9). */
final class JxlBoxes {
  private static final Set<String> METADATA = Set.of("Exif", "xml ", "brob");

  private JxlBoxes() {}

  /** A file that has metadata already stays as it is. */
  static byte[] with(Container.Tags tags, byte[] file) throws Refusal {
    boolean boxed = file[0] == 0;
    if (tags.exif().length + tags.xmp().length == 0
        || (boxed
            && Box.listOf(ByteBuffer.wrap(file)).stream()
                .map(Box::type)
                .anyMatch(METADATA::contains))) {
      return file;
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    if (boxed) {
      out.writeBytes(file);
    } else {
      write("JXL ", "", Binary.bytes("\r\n\207\n"), out);
      write("ftyp", "", Binary.bytes("jxl \0\0\0\0jxl "), out);
      write("jxlc", "", file, out);
    }
    write("Exif", "\0\0\0\0", tags.exif(), out);
    write("xml ", "", tags.xmp(), out);
    return out.toByteArray();
  }

  private static void write(String type, String opening, byte[] data, ByteArrayOutputStream out) {
    if (data.length > 0) {
      out.writeBytes(ByteBuffer.allocate(4).putInt(8 + opening.length() + data.length).array());
      out.writeBytes(Binary.bytes(type + opening));
      out.writeBytes(data);
    }
  }
}
