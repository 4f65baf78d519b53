package org.madworkbench.image;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A colour space named by the numbers of ITU-T H.273, as in AVIF, JPEG XL and PNG's cICP. */
record CodePoints(int primaries, int transfer) {
  static final CodePoints SRGB = new CodePoints(1, 13);

  /** BT.2020's primaries, which hold the gamuts of screens and presses, with sRGB's curve. */
  static final CodePoints WIDE = new CodePoints(9, 13);

  // The numbers g, a, b, c and d of ICC's curve: (a x + b)^g from d upwards, and c x below.
  private static final double[] SRGB_CURVE = {2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};

  // The X, Y and Z of red, green and blue in 65536ths, adapted to D50 by the Bradford transform.
  static final int[] BT709 = {28576, 14580, 912, 25239, 46983, 6362, 9375, 3972, 46787};
  private static final int[] PAL = {29835, 15223, 952, 24091, 46387, 6873, 9264, 3925, 46235};
  private static final int[] NTSC = {27282, 14527, 894, 25768, 46090, 5985, 10140, 4918, 47181};
  static final int[] BT2020 = {44137, 18287, -127, 10857, 44259, 1965, 8195, 2989, 52222};
  private static final int[] P3 = {33759, 15806, -69, 19135, 45367, 2745, 10296, 4362, 51385};

  private static final int TAG_BYTES = 32;

  void refuseHighDynamicRange() throws Refusal {
    if (transfer == 16 || transfer == 18) {
      throw Refusal.highDynamicRange(transfer == 16 ? "PQ transfer" : "HLG transfer");
    }
  }

  String name() {
    return "colour primaries " + primaries + " with transfer " + transfer;
  }

  boolean isSrgb() throws Refusal {
    return Arrays.equals(curve(), SRGB_CURVE) && Arrays.equals(colorants(), BT709);
  }

  /** The same space as an ICC profile, which is the only form that Little CMS takes. */
  byte[] toProfile() throws Refusal {
    byte[] header = ICC_Profile.getInstance(ColorSpace.CS_sRGB).getData(ICC_Profile.icSigHead);
    String[] tags = {"rXYZ", "gXYZ", "bXYZ", "rTRC", "gTRC", "bTRC"};
    int firstTag = header.length + 4 + 12 * tags.length;
    ByteBuffer profile = ByteBuffer.allocate(firstTag + TAG_BYTES * tags.length);
    profile.put(header).putInt(0, profile.limit()).putInt(tags.length);
    for (int i = 0; i < tags.length; i++) {
      int at = firstTag + TAG_BYTES * i;
      profile.put(tags[i].getBytes(StandardCharsets.US_ASCII)).putInt(at).putInt(TAG_BYTES);
      ByteBuffer tag = profile.slice(at, TAG_BYTES);
      if (i < Pixels.RGB) {
        tag.put("XYZ \0\0\0\0".getBytes(StandardCharsets.US_ASCII));
        tag.asIntBuffer().put(colorants(), 3 * i, 3);
      } else {
        tag.put("para\0\0\0\0\0\3\0\0".getBytes(StandardCharsets.US_ASCII));
        for (double number : curve()) {
          tag.putInt((int) Math.round(number * 65536));
        }
      }
    }
    return profile.array();
  }

  private double[] curve() throws Refusal {
    refuseHighDynamicRange();
    return switch (transfer) {
      // Encoders put these labels on sRGB samples: unspecified, the video curve, gamma 2.2.
      case 0, 1, 2, 4, 6, 13, 14, 15 -> SRGB_CURVE;
      case 5 -> gamma(2.8);
      case 8 -> gamma(1);
      case 17 -> gamma(2.6);
      default -> throw Refusal.unsupported("colour transfer " + transfer);
    };
  }

  private static double[] gamma(double exponent) {
    return new double[] {exponent, 1, 0, 0, 0};
  }

  private int[] colorants() throws Refusal {
    return switch (primaries) {
      case 0, 1, 2 -> BT709;
      case 5 -> PAL;
      case 6, 7 -> NTSC;
      case 9 -> BT2020;
      case 12 -> P3;
      default -> throw Refusal.unsupported("colour primaries " + primaries);
    };
  }
}
