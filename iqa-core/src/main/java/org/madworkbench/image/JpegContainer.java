package org.madworkbench.image;

import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A JPEG file's marker segments (ITU-T T.81, annex B), those between and after its scans too. */
final class JpegContainer implements Container.Web {
  static final String XMP = "http://ns.adobe.com/xap/1.0/\0";
  static final String ICC = "ICC_PROFILE\0";

  private static final String PHOTOSHOP = "Photoshop 3.0\0";
  private static final int MOST_PROFILE_BYTES = 0xFFFF - 2 - ICC.length() - 2;

  /**
   * @param whole the marker, the length, the data, and any coded pixels up to the next marker
   */
  private record Segment(int marker, ByteBuffer data, ByteBuffer whole) {
    boolean is(int wanted, String prefix) {
      return marker == wanted && Binary.text(data, 0, prefix.length()).equals(prefix);
    }

    boolean isKept() {
      return marker < JPEG.APP0
          || (marker == JPEG.COM && Blocks.claimsCopyright(data))
          || is(JPEG.APP0, "JFIF\0")
          || is(JPEG.APP2, ICC)
          || is(JPEG.APP14, "Adobe");
    }
  }

  /**
   * Up to the end of the image. What follows may be other pictures or a video, with their places.
   */
  private final List<Segment> segments = new ArrayList<>();

  JpegContainer(ByteBuffer file) throws Refusal {
    for (int at = nextMarker(file, 2); at < file.limit() && marker(file, at) != JPEG.EOI; ) {
      ByteBuffer data = Binary.part(file, at + 4, Binary.u16(Binary.part(file, at + 2, 2), 0) - 2);
      int next = nextMarker(file, at + 4 + data.limit());
      segments.add(new Segment(marker(file, at), data, Binary.part(file, at, next - at)));
      at = next;
    }
  }

  private static int marker(ByteBuffer file, int at) {
    return Binary.u16(file, at);
  }

  /** It passes over stuffed bytes, fill bytes and restart markers. */
  private static int nextMarker(ByteBuffer file, int from) {
    for (int at = from; at + 1 < file.limit(); at++) {
      int marker = marker(file, at);
      if (marker >= JPEG.SOF0 && marker != 0xFFFF && (marker < 0xFFD0 || marker > JPEG.SOI)) {
        return at;
      }
    }
    return file.limit();
  }

  boolean isArithmeticCoded() {
    return segments.stream()
        .anyMatch(each -> each.marker == JPEG.SOF9 || each.marker == JPEG.SOF10);
  }

  @Override
  public String extension() {
    return "jpg";
  }

  @Override
  public void collect(Blocks into) throws Refusal {
    for (Segment segment : segments) {
      if (segment.is(JPEG.APP1, Exif.PREFIX)) {
        into.addExif(segment.data);
      } else if (segment.is(JPEG.APP1, XMP)) {
        into.xmp.add(Binary.from(segment.data, XMP.length()));
      } else if (segment.is(JPEG.APP13, PHOTOSHOP)) {
        into.iptc.add(Binary.from(segment.data, PHOTOSHOP.length()));
      } else if (segment.marker == JPEG.COM) {
        into.addComment(segment.data);
      }
    }
  }

  @Override
  public byte[] rewritten(Tags tags) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream file = new DataOutputStream(bytes);
    file.writeShort(JPEG.SOI);
    int tagsAt = segments.get(0).is(JPEG.APP0, "JFIF\0") ? 1 : 0;
    for (int i = 0; i < segments.size(); i++) {
      if (i == tagsAt) {
        write(tags, file);
      }
      if (segments.get(i).isKept()) {
        file.write(Binary.copy(segments.get(i).whole));
      }
    }
    file.writeShort(JPEG.EOI);
    return bytes.toByteArray();
  }

  /** A profile goes in numbered pieces (ICC.1, annex B.4). */
  private static void write(Tags tags, DataOutputStream file) throws IOException {
    write(JPEG.APP1, Exif.PREFIX, tags.exif(), file);
    write(JPEG.APP1, XMP, tags.xmp(), file);
    int length = tags.profile().length;
    int pieces = (length + MOST_PROFILE_BYTES - 1) / MOST_PROFILE_BYTES;
    for (int i = 0; i < pieces; i++) {
      int start = i * MOST_PROFILE_BYTES;
      byte[] piece =
          Arrays.copyOfRange(tags.profile(), start, Math.min(length, start + MOST_PROFILE_BYTES));
      write(JPEG.APP2, ICC + (char) (i + 1) + (char) pieces, piece, file);
    }
  }

  private static void write(int marker, String prefix, byte[] data, DataOutputStream file)
      throws IOException {
    if (data.length > 0) {
      file.writeShort(marker);
      file.writeShort(2 + prefix.length() + data.length);
      file.writeBytes(prefix);
      file.write(data);
    }
  }
}
