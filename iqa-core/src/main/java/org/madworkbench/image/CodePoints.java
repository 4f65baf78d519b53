package org.madworkbench.image;

import java.util.function.DoubleUnaryOperator;

/** A colour space named by the numbers of ITU-T H.273, as in AVIF, JPEG XL and PNG's cICP. */
record CodePoints(int primaries, int transfer) {
  static final CodePoints SRGB = new CodePoints(1, 13);

  void refuseHighDynamicRange() throws Refusal {
    if (transfer == 16 || transfer == 18) {
      throw Refusal.highDynamicRange(transfer == 16 ? "PQ transfer" : "HLG transfer");
    }
  }

  String name() {
    return "colour primaries " + primaries + " with transfer " + transfer;
  }

  MatrixSpace space() throws Refusal {
    refuseHighDynamicRange();
    DoubleUnaryOperator curve =
        switch (transfer) {
          // Encoders put these labels on sRGB samples: unspecified, the video curve, gamma 2.2.
          case 0, 1, 2, 4, 6, 13, 14, 15 -> MatrixSpace.SRGB_CURVE;
          case 5 -> value -> Math.pow(value, 2.8);
          case 8 -> value -> value;
          case 17 -> value -> Math.pow(value, 2.6);
          default -> throw Refusal.unsupported("colour transfer " + transfer);
        };
    double[] redGreenBlue =
        switch (primaries) {
          case 0, 1, 2 -> new double[] {0.64, 0.33, 0.30, 0.60, 0.15, 0.06};
          case 5 -> new double[] {0.64, 0.33, 0.29, 0.60, 0.15, 0.06};
          case 6, 7 -> new double[] {0.63, 0.34, 0.31, 0.595, 0.155, 0.07};
          case 9 -> new double[] {0.708, 0.292, 0.17, 0.797, 0.131, 0.046};
          case 12 -> new double[] {0.68, 0.32, 0.265, 0.69, 0.15, 0.06};
          default -> throw Refusal.unsupported("colour primaries " + primaries);
        };
    return MatrixSpace.ofChromaticities(redGreenBlue, curve);
  }
}
