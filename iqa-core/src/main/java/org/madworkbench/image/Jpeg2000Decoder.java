package org.madworkbench.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.madworkbench.io.OutsideProgram;

/** JPEG 2000, as a JP2 file or a bare codestream, through {@code opj_decompress}. */
final class Jpeg2000Decoder implements Decoder {
  static final OutsideProgram PROGRAM = new OutsideProgram("opj_decompress", "libopenjp2-tools");

  static final String EXIF_UUID = "JpgTiffExif->JP2";
  private static final byte ENUMERATED = 1;
  private static final int CMYK = 12;
  private static final int SRGB = 16;
  private static final int GRAY = 17;
  private static final int PREMULTIPLIED_OPACITY = 2;

  @Override
  public Container container(ByteBuffer file) {
    return into -> EncodedImage.collectFromBoxes(file, into);
  }

  @Override
  public Size size(ByteBuffer file) throws Refusal {
    ByteBuffer stream = codestream(file);
    return new Size(
        Binary.u32(stream, 8) - Binary.u32(stream, 16),
        Binary.u32(stream, 12) - Binary.u32(stream, 20));
  }

  @Override
  public Stored decode(byte[] original) throws IOException {
    ByteBuffer file = ByteBuffer.wrap(original.clone());
    checkComponents(codestream(file));
    List<Box> boxes = new ArrayList<>();
    if (isBoxed(file)) {
      boxes.addAll(Box.listOf(Box.require(file, "jp2h")));
      boxes.addAll(Box.listOf(file));
    }
    byte[] profile = null;
    ByteBuffer exif = null;
    boolean premultiplied = false;
    for (Box box : boxes) {
      ByteBuffer data = box.data();
      if (box.type().equals("colr") && profile == null) {
        profile = takeOutProfile(data);
      } else if (box.type().equals("uuid") && Binary.text(data, 0, 16).equals(EXIF_UUID)) {
        exif = Binary.from(data, EXIF_UUID.length());
      } else if (box.type().equals("cdef")) {
        for (int channel = 0; channel < Binary.u16(data, 0); channel++) {
          premultiplied |= Binary.u16(data, 4 + 6 * channel) == PREMULTIPLIED_OPACITY;
        }
      }
    }
    String input = isBoxed(file) ? "in.jp2" : "in.j2k";
    try (OutsideDecoding decompress =
        OutsideDecoding.start("JPEG 2000", PROGRAM, input, file.array())) {
      decompress.run(
          size(file),
          1,
          List.of("-i", input, "-o", "out.pnm", "-upsample", "-threads", "ALL_CPUS"));
      return new Stored(decompress.image("out.pnm").pixels())
          .profile(profile)
          .premultiplied(premultiplied)
          .orientation(Orientation.ofExif(exif));
    }
  }

  private static boolean isBoxed(ByteBuffer file) {
    return file.get(0) == 0;
  }

  private static ByteBuffer codestream(ByteBuffer file) throws Refusal {
    return isBoxed(file) ? Box.require(file, "jp2c") : file;
  }

  /** Given components of unequal depth, opj_decompress writes the first alone, as gray. */
  private static void checkComponents(ByteBuffer stream) throws Refusal {
    int components = Binary.u16(stream, 40);
    boolean usual = components <= 4 && Binary.u8(stream, 42) < 16;
    for (int c = 1; usual && c < components; c++) {
      usual = stream.get(42 + 3 * c) == stream.get(42);
    }
    if (!usual) {
      throw Refusal.unsupported(
          "JPEG 2000 other than one to four unsigned components of one depth, up to 16 bits,");
    }
  }

  /** Some builds of opj_decompress apply a profile and others do not, so it is told of none. */
  private static byte @Nullable [] takeOutProfile(ByteBuffer colour) throws Refusal {
    if (colour.get(0) == ENUMERATED) {
      if (colour.getInt(3) == CMYK) {
        throw Refusal.unsupported("JPEG 2000 in CMYK");
      }
      return null;
    }
    byte[] profile = Binary.copy(Binary.from(colour, 3));
    int colours = new IccProfile(profile).colours();
    if (colours == Pixels.CMYK) {
      throw Refusal.unsupported("JPEG 2000 in CMYK");
    }
    colour.put(0, ENUMERATED).putInt(3, colours == Pixels.GRAY ? GRAY : SRGB);
    return profile;
  }
}
