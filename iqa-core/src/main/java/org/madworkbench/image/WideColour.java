package org.madworkbench.image;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;

/**
 * The pixels of an image whose gamut is not sRGB's, as they were before they were clipped to it.
 *
 * @param pixels RGB, with or without alpha
 * @param curves from each channel's samples to linear light
 * @param toSrgb the matrix, row by row, from that light to sRGB's primaries
 * @param profile an ICC profile of the pixels; empty for floating-point light
 * @param background what transparent pixels are seen over
 */
record WideColour(
    Pixels pixels,
    List<DoubleUnaryOperator> curves,
    double[][] toSrgb,
    byte[] profile,
    Rgb background) {

  /** Profiles give sRGB's own primaries with differences of about this much. */
  private static final double SAME_PRIMARIES = 2e-3;

  /** Empty if the primaries are sRGB's, so that nothing is clipped. */
  static Optional<WideColour> of(
      Pixels pixels, List<DoubleUnaryOperator> curves, Primaries primaries, byte[] profile) {
    RealMatrix matrix = MatrixUtils.inverse(Primaries.BT709.toXyz()).multiply(primaries.toXyz());
    return matrix.subtract(MatrixUtils.createRealIdentityMatrix(3)).getNorm() < SAME_PRIMARIES
        ? Optional.empty()
        : Optional.of(new WideColour(pixels, curves, matrix.getData(), profile, Rgb.WHITE));
  }

  /** Of linear light on sRGB's primaries, in floating-point samples that run beyond 0..1. */
  static WideColour ofLight(Pixels light) {
    return new WideColour(
        light,
        Collections.nCopies(Pixels.RGB, DoubleUnaryOperator.identity()),
        MatrixUtils.createRealIdentityMatrix(3).getData(),
        new byte[0],
        Rgb.WHITE);
  }

  WideColour turned(Orientation orientation) {
    return new WideColour(orientation.apply(pixels), curves, toSrgb, profile, background);
  }

  /** The same colours under the file's own profile, which says the same as this one's. */
  WideColour labelled(byte[] own) {
    return new WideColour(pixels, curves, toSrgb, own, background);
  }

  /** The same in a form that a file can hold. */
  WideColour withProfile() {
    if (profile.length > 0) {
      return this;
    }
    RealMatrix toWide =
        MatrixUtils.inverse(RgbSpace.WIDE.primaries().toXyz()).multiply(Primaries.BT709.toXyz());
    Pixels wide =
        Pixels.blank(pixels.width(), pixels.height(), Pixels.RGB, pixels.hasAlpha(), 0xFFFF);
    Samples light = pixels.samples();
    for (int at = 0; at < light.length(); at += pixels.channels()) {
      double[] rgb =
          toWide.operate(new double[] {light.at(at), light.at(at + 1), light.at(at + 2)});
      for (int c = 0; c < pixels.channels(); c++) {
        wide.samples()
            .set(
                at + c,
                c < Pixels.RGB
                    ? 255 * Srgb.fromLinear(Math.max(0, Math.min(1, rgb[c] / 255)))
                    : light.at(at + c));
      }
    }
    return inWideSpace(wide).over(background);
  }

  static WideColour inWideSpace(Pixels pixels) {
    return of(pixels, ToneCurves.SRGB, RgbSpace.WIDE.primaries(), RgbSpace.WIDE.toProfile())
        .orElseThrow();
  }

  Pixels opaquePixels() {
    return pixels.hasAlpha() ? pixels.over(background) : pixels;
  }

  WideColour over(Rgb colour) {
    return new WideColour(pixels, curves, toSrgb, profile, colour);
  }

  LinearImage linear() {
    LinearImage ownPrimaries = new CurvedImage(pixels, curves);
    return new LinearImage(pixels.width(), pixels.height()) {
      @Override
      public void read(int y, int left, int count, float[][] rgb) {
        ownPrimaries.read(y, left, count, rgb);
        changePrimaries(rgb[0], rgb[1], rgb[2], count);
        if (pixels.hasAlpha()) {
          composite(y * width() + left, count, rgb);
        }
      }
    };
  }

  private void changePrimaries(float[] red, float[] green, float[] blue, int count) {
    double[] toRed = toSrgb[0];
    double[] toGreen = toSrgb[1];
    double[] toBlue = toSrgb[2];
    for (int x = 0; x < count; x++) {
      double r = red[x];
      double g = green[x];
      double b = blue[x];
      red[x] = (float) (toRed[0] * r + toRed[1] * g + toRed[2] * b);
      green[x] = (float) (toGreen[0] * r + toGreen[1] * g + toGreen[2] * b);
      blue[x] = (float) (toBlue[0] * r + toBlue[1] * g + toBlue[2] * b);
    }
  }

  /** Blends encoded values, as browsers and {@link Pixels#over} do. */
  private void composite(int firstPixel, int count, float[][] rgb) {
    int[] behind = {background.red(), background.green(), background.blue()};
    for (int c = 0; c < 3; c++) {
      double back = behind[c] / 255.0;
      float uncovered = (float) Srgb.toLinear(back);
      for (int x = 0; x < count; x++) {
        double alpha = pixels.samples().at((firstPixel + x) * pixels.channels() + Pixels.RGB) / 255;
        if (alpha == 0) {
          rgb[c][x] = uncovered;
        } else if (alpha < 1) {
          rgb[c][x] =
              (float) Srgb.toLinear(alpha * Srgb.fromLinear(rgb[c][x]) + (1 - alpha) * back);
        }
      }
    }
  }
}
