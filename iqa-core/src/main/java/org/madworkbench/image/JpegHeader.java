package org.madworkbench.image;

import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegment;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegmentUtil;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The segments of a JPEG file up to its first scan, as TwelveMonkeys finds them. */
final class JpegHeader {
  private record Segment(int marker, ByteBuffer data) {
    boolean isFrame() {
      return marker >= JPEG.SOF0
          && marker <= JPEG.SOF15
          && marker != JPEG.DHT
          && marker != JPEG.DAC;
    }
  }

  private final List<Segment> segments = new ArrayList<>();
  private final Segment frame;
  private final ByteBuffer scans;

  JpegHeader(ByteBuffer file) throws IOException {
    try (BufferInput input = new BufferInput(file)) {
      for (JPEGSegment read : JPEGSegmentUtil.readSegments(input, JPEGSegmentUtil.ALL_SEGMENTS)) {
        byte[] data = read.segmentData().readAllBytes();
        segments.add(new Segment(read.marker(), ByteBuffer.wrap(data)));
      }
      // The library stops in silence at the end of the file.
      if (segments.isEmpty() || segments.get(segments.size() - 1).marker != JPEG.SOS) {
        throw Refusal.cutOff();
      }
      scans = Binary.from(file, input.getStreamPosition());
    }
    frame =
        segments.stream()
            .filter(Segment::isFrame)
            .findFirst()
            .orElseThrow(() -> Refusal.damaged("it has no frame header"));
  }

  Size size() {
    return new Size(Binary.u16(frame.data, 3), Binary.u16(frame.data, 1));
  }

  int components() {
    return Binary.u8(frame.data, 5);
  }

  void checkSupported() throws Refusal {
    switch (frame.marker) {
      case JPEG.SOF0, JPEG.SOF1, JPEG.SOF2, JPEG.SOF9, JPEG.SOF10 -> {}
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
    ByteBuffer adobe = find(JPEG.APP14, "Adobe");
    if (components() == Pixels.RGB && find(JPEG.APP0, "JFIF\0") != null) {
      return true;
    }
    if (adobe != null && adobe.limit() > 6) {
      return components() != Pixels.GRAY && adobe.get(6) != 0;
    }
    return components() == Pixels.RGB
        && !(frame.data.get(6) == 'R' && frame.data.get(9) == 'G' && frame.data.get(12) == 'B');
  }

  @Nullable ByteBuffer exif() throws Refusal {
    return find(JPEG.APP1, Exif.PREFIX);
  }

  /** Whether a second image follows that turns this one into HDR. */
  boolean hasGainMap() throws Refusal {
    ByteBuffer xmp = find(JPEG.APP1, JpegContainer.XMP);
    return find(JPEG.APP2, "urn:iso:std:iso:ts:21496:-1\0") != null
        || (xmp != null && Binary.text(xmp, 0, xmp.limit()).contains("hdr-gain-map"));
  }

  /** Joins the numbered pieces of the profile. */
  byte @Nullable [] profile() throws Refusal {
    List<ByteBuffer> pieces = findAll(JPEG.APP2, JpegContainer.ICC);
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
    List<Segment> kept = new ArrayList<>(List.of(new Segment(JPEG.APP14, ByteBuffer.wrap(adobe))));
    int length = 2 + 4 + adobe.length + scans.limit();
    for (Segment segment : segments) {
      if (segment.marker < JPEG.APP0) {
        kept.add(segment);
        length += 4 + segment.data.limit();
      }
    }
    ByteBuffer bare = ByteBuffer.allocate(length).putShort((short) JPEG.SOI);
    for (Segment segment : kept) {
      bare.putShort((short) segment.marker).putShort((short) (segment.data.limit() + 2));
      bare.put(segment.data.duplicate());
    }
    if (frame.marker == JPEG.SOF0 || frame.marker == JPEG.SOF1) {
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
