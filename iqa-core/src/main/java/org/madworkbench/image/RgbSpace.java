package org.madworkbench.image;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/**
 * The one description of colour to which code points, PNG's gAMA and cHRM, JPEG XL's fields and
 * plain ICC profiles are all brought, so that those which say the same give the same pixels.
 *
 * @param name how the file said it, for a note
 */
record RgbSpace(String name, Primaries primaries, TransferCurve curve) {
  static final RgbSpace SRGB = new RgbSpace("sRGB", Primaries.BT709, TransferCurve.SRGB);

  /** BT.2020's primaries, which hold the gamuts of screens and presses, with sRGB's curve. */
  static final RgbSpace WIDE = new RgbSpace("BT.2020", Primaries.BT2020, TransferCurve.SRGB);

  private static final int TAG_BYTES = 48;

  /** For a file that gives bare numbers. The name tells what they are. */
  static RgbSpace of(Primaries primaries, TransferCurve curve) {
    String tones =
        curve.d() == 0
            ? String.format(Locale.ROOT, "gamma %.2f", curve.g())
            : curve.equals(TransferCurve.SRGB) ? "the sRGB curve" : "the BT.709 curve";
    return new RgbSpace(
        primaries.equals(Primaries.BT709) ? tones : "the file's primaries with " + tones,
        primaries,
        curve);
  }

  boolean isSrgb() {
    return primaries.equals(Primaries.BT709) && TransferCurve.LABELS_OF_SRGB.contains(curve);
  }

  /** The same space as an ICC profile, which is the only form that Little CMS takes. */
  byte[] toProfile() {
    byte[] header = ICC_Profile.getInstance(ColorSpace.CS_sRGB).getData(ICC_Profile.icSigHead);
    String[] tags = {"rXYZ", "gXYZ", "bXYZ", "rTRC", "gTRC", "bTRC", "wtpt", "desc", "cprt"};
    // Parametric curves need version 4, and then its own kind of text (ICC.1, sections 8.2 and 10).
    ByteBuffer.wrap(header).putInt(ICC_Profile.icHdrVersion, 0x04000000);
    int firstTag = header.length + 4 + 12 * tags.length;
    ByteBuffer profile = ByteBuffer.allocate(firstTag + TAG_BYTES * tags.length);
    profile.put(header).putInt(0, profile.limit()).putInt(tags.length);
    for (int i = 0; i < tags.length; i++) {
      int at = firstTag + TAG_BYTES * i;

      ByteBuffer tag = profile.slice(at, TAG_BYTES);
      if (i < Pixels.RGB) {
        tag.put("XYZ \0\0\0\0".getBytes(StandardCharsets.US_ASCII));
        primaries.colorants().subList(3 * i, 3 * i + 3).forEach(tag::putInt);
      } else if (tags[i].equals("wtpt")) {
        tag.put(Binary.bytes("XYZ \0\0\0\0")).put(header, ICC_Profile.icHdrIlluminant, 12);
      } else if (!tags[i].endsWith("TRC")) {
        // One record, in American English, whose text starts at byte 28.
        byte[] text = (tags[i].equals("desc") ? "RGB" : "CC0").getBytes(StandardCharsets.UTF_16BE);
        tag.put(Binary.bytes("mluc\0\0\0\0"))
            .putInt(1)
            .putInt(12)
            .put(Binary.bytes("enUS"))
            .putInt(text.length)
            .putInt(28)
            .put(text);
      } else {
        tag.put("para\0\0\0\0\0\3\0\0".getBytes(StandardCharsets.US_ASCII));
        for (double number : new double[] {curve.g(), curve.a(), curve.b(), curve.c(), curve.d()}) {
          tag.putInt((int) Math.round(number * 65536));
        }
      }
      profile.put(Binary.bytes(tags[i])).putInt(at).putInt(tag.position());
    }
    return profile.array();
  }
}
