package org.madworkbench.image;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The segments of a JPEG file up to its first scan. */
final class JpegHeader {
  private static final int BASELINE = 0xC0;
  private static final int EXTENDED = 0xC1;
  private static final int PROGRESSIVE = 0xC2;
  private static final int HUFFMAN_TABLES = 0xC4;
  private static final int ARITHMETIC = 0xC9;
  private static final int ARITHMETIC_PROGRESSIVE = 0xCA;
  private static final int ARITHMETIC_TABLES = 0xCC;
  private static final int LAST_FRAME_TYPE = 0xCF;
  private static final int START_OF_SCAN = 0xDA;
  private static final int APP0 = 0xE0;
  private static final int APP1 = 0xE1;
  private static final int APP2 = 0xE2;
  private static final int APP14 = 0xEE;

  private record Segment(int marker, ByteBuffer data) {
    boolean isFrame() {
      return marker >= BASELINE
          && marker <= LAST_FRAME_TYPE
          && marker != HUFFMAN_TABLES
          && marker != ARITHMETIC_TABLES;
    }
  }

  private final List<Segment> segments = new ArrayList<>();
  private final Segment frame;
  private final ByteBuffer scans;

  JpegHeader(ByteBuffer file) throws Refusal {
    Segment frameSegment = null;
    int at = 2;
    for (int marker = 0; marker != START_OF_SCAN; ) {
      ByteBuffer start = Binary.part(file, at, 4);
      marker = Binary.u8(start, 1);
      if (Binary.u8(start, 0) != 0xFF || marker == 0xFF || marker == 0) {
        // Padding, or what is left over from a careless metadata editor.
        marker = 0;
        at++;
        continue;
      }
      Segment segment = new Segment(marker, Binary.part(file, at + 4, Binary.u16(start, 2) - 2));
      if (segment.isFrame() && frameSegment == null) {
        frameSegment = segment;
      }
      segments.add(segment);
      at += 4 + segment.data.limit();
    }
    if (frameSegment == null) {
      throw Refusal.damaged("it has no frame header");
    }
    frame = frameSegment;
    scans = Binary.from(file, at);
  }

  Size size() {
    return new Size(Binary.u16(frame.data, 3), Binary.u16(frame.data, 1));
  }

  int components() {
    return Binary.u8(frame.data, 5);
  }

  void checkSupported() throws Refusal {
    switch (frame.marker) {
      case BASELINE, EXTENDED, PROGRESSIVE, ARITHMETIC, ARITHMETIC_PROGRESSIVE -> {}
      default -> throw Refusal.unsupported("lossless or hierarchical JPEG");
    }
    if (frame.data.get(0) != 8) {
      throw Refusal.unsupported(Binary.u8(frame.data, 0) + "-bit JPEG");
    }
    if (components() != Pixels.GRAY && components() != Pixels.RGB && components() != Pixels.CMYK) {
      throw Refusal.unsupported("JPEG with " + components() + " components");
    }
  }

  /** Whether the first three components are YCbCr, by libjpeg's rules. */
  boolean isYcc() throws Refusal {
    ByteBuffer adobe = find(APP14, "Adobe");
    if (components() == Pixels.RGB && find(APP0, "JFIF\0") != null) {
      return true;
    }
    if (adobe != null && adobe.limit() > 6) {
      return components() != Pixels.GRAY && adobe.get(6) != 0;
    }
    return components() == Pixels.RGB
        && !(frame.data.get(6) == 'R' && frame.data.get(9) == 'G' && frame.data.get(12) == 'B');
  }

  @Nullable ByteBuffer exif() throws Refusal {
    return find(APP1, "Exif\0\0");
  }

  /** Whether a second image follows that turns this one into HDR. */
  boolean hasGainMap() throws Refusal {
    ByteBuffer xmp = find(APP1, "http://ns.adobe.com/xap/1.0/\0");
    return find(APP2, "urn:iso:std:iso:ts:21496:-1\0") != null
        || (xmp != null && Binary.text(xmp, 0, xmp.limit()).contains("hdr-gain-map"));
  }

  /** Joins the numbered pieces of the profile. */
  byte @Nullable [] profile() throws Refusal {
    List<ByteBuffer> pieces = findAll(APP2, "ICC_PROFILE\0");
    if (pieces.isEmpty()) {
      return null;
    }
    // A stable sort, since some writers give every piece the number 1.
    pieces.sort(Comparator.comparingInt(piece -> Binary.u8(piece, 0)));
    ByteArrayOutputStream profile = new ByteArrayOutputStream();
    for (ByteBuffer piece : pieces) {
      profile.writeBytes(Binary.copy(Binary.from(piece, 2)));
    }
    return profile.toByteArray();
  }

  /**
   * The file with no metadata but a marker that states the colour transform. Left to itself,
   * ImageIO applies some profiles and not others, and guesses the transform unlike libjpeg.
   */
  byte[] bareFile(boolean ycc) {
    byte[] adobe = "Adobe\0d\0\0\0\0\0".getBytes(StandardCharsets.ISO_8859_1);
    adobe[11] = (byte) (!ycc ? 0 : components() == Pixels.RGB ? 1 : 2);
    List<Segment> kept = new ArrayList<>(List.of(new Segment(APP14, ByteBuffer.wrap(adobe))));
    int length = 2 + 4 + adobe.length + scans.limit();
    for (Segment segment : segments) {
      if (segment.marker < APP0) {
        kept.add(segment);
        length += 4 + segment.data.limit();
      }
    }
    ByteBuffer bare = ByteBuffer.allocate(length).putShort((short) 0xFFD8);
    for (Segment segment : kept) {
      bare.putShort((short) (0xFF00 | segment.marker)).putShort((short) (segment.data.limit() + 2));
      bare.put(segment.data.duplicate());
    }
    if (frame.marker == BASELINE || frame.marker == EXTENDED) {
      // Some phones zero the scan's unused progressive fields. libjpeg warns of that, and it
      // reports only a file's first warning, which would hide real damage further on.
      bare.put(bare.position() - 3, new byte[] {0, 63, 0});
    }
    return bare.put(scans.duplicate()).array();
  }

  private @Nullable ByteBuffer find(int marker, String prefix) throws Refusal {
    List<ByteBuffer> found = findAll(marker, prefix);
    return found.isEmpty() ? null : found.get(0);
  }

  private List<ByteBuffer> findAll(int marker, String prefix) throws Refusal {
    List<ByteBuffer> found = new ArrayList<>();
    for (Segment segment : segments) {
      if (segment.marker == marker
          && Binary.text(segment.data, 0, prefix.length()).equals(prefix)) {
        found.add(Binary.from(segment.data, prefix.length()));
      }
    }
    return found;
  }
}
