package org.madworkbench.image;

import org.madworkbench.image.Primaries.Chromaticity;

/** A colour space named by the numbers of ITU-T H.273, as in AVIF, HEIC and PNG's cICP. */
record CodePoints(int primaries, int transfer) {
  static final int UNSPECIFIED = 2;

  RgbSpace space() throws Refusal {
    TransferCurve curve = curve(transfer);
    return new RgbSpace(
        "colour primaries " + primaries + " with transfer " + transfer, colourPrimaries(), curve);
  }

  static void refuseHighDynamicRange(int transfer) throws Refusal {
    if (transfer == 16 || transfer == 18) {
      throw Refusal.highDynamicRange(transfer == 16 ? "PQ transfer" : "HLG transfer");
    }
  }

  /** H.273's TransferCharacteristics, which JPEG XL uses too. */
  static TransferCurve curve(int transfer) throws Refusal {
    refuseHighDynamicRange(transfer);
    return switch (transfer) {
      case 0, UNSPECIFIED, 13 -> TransferCurve.SRGB;
      case 1, 6, 14, 15 -> TransferCurve.BT709;
      case 4 -> TransferCurve.gamma(2.2);
      case 5 -> TransferCurve.gamma(2.8);
      case 8 -> TransferCurve.gamma(1);
      case 17 -> TransferCurve.gamma(2.6);
      default -> throw Refusal.unsupported("colour transfer " + transfer);
    };
  }

  /** H.273's ColourPrimaries. */
  private Primaries colourPrimaries() throws Refusal {
    return switch (primaries) {
      case 0, 1, UNSPECIFIED -> Primaries.BT709;
      case 5 -> Primaries.PAL;
      case 6, 7 -> Primaries.NTSC;
      case 9 -> Primaries.BT2020;
      case 11 -> Primaries.of(Chromaticity.DCI, Chromaticity.OF_P3).orElseThrow();
      case 12 -> Primaries.P3;
      default -> throw Refusal.unsupported("colour primaries " + primaries);
    };
  }
}
