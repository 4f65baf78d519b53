package org.madworkbench.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.madworkbench.io.OutsideProgram;

/** JPEG XL, through {@code djxl}, which applies the orientation itself. */
final class JxlDecoder implements Decoder {
  static final OutsideProgram PROGRAM = new OutsideProgram("djxl", "libjxl-tools");

  private static final int MAX_HEADER_BYTES = 4096;

  @Override
  public Size size(ByteBuffer file) throws Refusal {
    return header(file).size;
  }

  @Override
  public Stored decode(byte[] file) throws IOException {
    JxlHeader header = header(ByteBuffer.wrap(file));
    String output = outputName(header);
    List<String> arguments =
        new ArrayList<>(List.of("in.jxl", output, "--icc_out=out.icc", "--orig_icc_out=in.icc"));
    // Old releases cannot go from XYB to a profile, and would give linear light in 8 bits.
    boolean straightToSrgb = header.xyb && header.hasProfile;
    if (straightToSrgb) {
      arguments.add("--color_space=" + (header.gray ? "Gra_D65_Rel_SRG" : "RGB_D65_SRG_Rel_SRG"));
    }
    try (OutsideDecoding djxl = new OutsideDecoding("JPEG XL", PROGRAM)) {
      djxl.run("in.jxl", file, header.size, arguments);
      Stored stored = new Stored(djxl.image(output).pixels());
      if (straightToSrgb) {
        IccProfile original = new IccProfile(djxl.bytes("in.icc"));
        original.refuseHighDynamicRange();
        if (!original.isSrgb()) {
          stored.note(ColourConversion.note(original.name()));
        }
      } else {
        stored.profile(djxl.bytes("out.icc")).codePoints(header.codePoints);
      }
      if (header.orientation != Orientation.UPRIGHT) {
        stored.note(header.orientation.note());
      }
      return stored.premultiplied(header.premultiplied).severalFrames(header.animated);
    }
  }

  /** PNG is slow to write, but it is the one format in which all frames share a file. */
  private static String outputName(JxlHeader header) {
    if (header.animated) {
      return "out.apng";
    }
    return header.hasAlpha ? "out.pam" : header.gray ? "out.pgm" : "out.ppm";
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
