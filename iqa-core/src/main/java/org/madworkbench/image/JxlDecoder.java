package org.madworkbench.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.madworkbench.io.OutsideProgram;

/**
 * JPEG XL, through {@code djxl}, which applies the orientation and composes the frames itself.
 *
 * <p>It is asked for floating-point samples, as in the conformance tests of ISO/IEC 18181-3. Its
 * whole numbers differ between releases: 0.7 mislabels depths between 8 and 16, and from 0.10 on
 * 8-bit output is dithered.
 */
final class JxlDecoder implements AnimationDecoder {
  static final OutsideProgram PROGRAM = new OutsideProgram("djxl", "libjxl-tools");

  private static final int MAX_HEADER_BYTES = 4096;

  @Override
  public Container container(ByteBuffer file) {
    return into -> EncodedImage.collectFromBoxes(file, into);
  }

  @Override
  public Size size(ByteBuffer file) throws Refusal {
    return header(file).size;
  }

  @Override
  public FrameReader open(byte[] file) throws IOException {
    JxlHeader header = header(ByteBuffer.wrap(file));
    return OutsideDecoding.start("JPEG XL", PROGRAM, "in.jxl", file)
        .handOver(djxl -> new JxlFrames(header, djxl));
  }

  private static JxlHeader header(ByteBuffer file) throws Refusal {
    if (file.get(0) != 0) {
      return new JxlHeader(file);
    }
    // In a container, the codestream is one box or several numbered ones.
    ByteBuffer start = ByteBuffer.allocate(MAX_HEADER_BYTES);
    for (Box box : Box.listOf(file)) {
      if (box.type().equals("jxlc") || box.type().equals("jxlp")) {
        ByteBuffer piece = Binary.from(box.data(), box.type().equals("jxlp") ? 4 : 0);
        start.put(piece.limit(Math.min(piece.limit(), start.remaining())));
      }
    }
    return new JxlHeader(start.flip());
  }
}
