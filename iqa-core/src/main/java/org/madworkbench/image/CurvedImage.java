package org.madworkbench.image;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;

/** Gray or RGB pixels seen through a tone curve for each channel. Alpha is ignored. */
final class CurvedImage extends LinearImage {
  private final Pixels pixels;
  private final List<DoubleUnaryOperator> curves;

  /** Each channel's curve at every stored value; empty for floating-point samples. */
  private final float[][] tables = new float[3][];

  /** Each of the three {@code curves} takes a sample on the scale 0..1 to linear light. */
  CurvedImage(Pixels pixels, List<DoubleUnaryOperator> curves) {
    super(pixels.width(), pixels.height());
    this.pixels = pixels;
    this.curves = curves;
    for (int c = 0; c < 3; c++) {
      boolean sameAsRed = c > 0 && curves.get(c).equals(curves.get(0));
      tables[c] = sameAsRed ? tables[0] : tabulate(curves.get(c), pixels.samples());
    }
  }

  static CurvedImage srgb(Pixels pixels) {
    return new CurvedImage(pixels, ToneCurves.SRGB);
  }

  private static float[] tabulate(DoubleUnaryOperator curve, Samples samples) {
    if (samples instanceof Samples.Floats) {
      return new float[0];
    }
    int maximum = samples instanceof Samples.Shorts shorts ? shorts.maximum() : 255;
    float[] table = new float[maximum + 1];
    for (int level = 0; level <= maximum; level++) {
      table[level] = (float) curve.applyAsDouble((double) level / maximum);
    }
    return table;
  }

  @Override
  public Optional<byte[]> srgbBytes() {
    return curves.equals(ToneCurves.SRGB)
            && !pixels.hasAlpha()
            && pixels.samples() instanceof Samples.Bytes bytes
        ? Optional.of(bytes.values())
        : Optional.empty();
  }

  @Override
  public void read(int y, int left, int count, float[][] rgb) {
    int stride = pixels.channels();
    for (int c = 0; c < 3; c++) {
      int from = (y * width() + left) * stride + c;
      if (c >= pixels.colours()) {
        System.arraycopy(rgb[0], 0, rgb[c], 0, count);
      } else if (pixels.samples() instanceof Samples.Bytes bytes) {
        lookUp(tables[c], bytes.values(), from, stride, rgb[c], count);
      } else if (pixels.samples() instanceof Samples.Shorts shorts) {
        lookUp(tables[c], shorts.values(), from, stride, rgb[c], count);
      } else {
        for (int x = 0; x < count; x++) {
          rgb[c][x] =
              (float) curves.get(c).applyAsDouble(pixels.samples().at(from + x * stride) / 255);
        }
      }
    }
  }

  private static void lookUp(
      float[] table, byte[] samples, int from, int stride, float[] row, int count) {
    for (int x = 0, at = from; x < count; x++, at += stride) {
      row[x] = table[samples[at] & 0xFF];
    }
  }

  private static void lookUp(
      float[] table, short[] samples, int from, int stride, float[] row, int count) {
    for (int x = 0, at = from; x < count; x++, at += stride) {
      row[x] = table[samples[at] & 0xFFFF];
    }
  }
}
