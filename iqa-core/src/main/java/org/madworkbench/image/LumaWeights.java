package org.madworkbench.image;

import java.util.List;

/** The luma of opaque gray or RGB pixels, as MATLAB's {@code rgb2gray} computes it. */
public final class LumaWeights {
  private static final double RED = 0.298936021293775;
  private static final double GREEN = 0.587043074451121;
  private static final double BLUE = 0.114020904255103;

  /** Enough bits that all 2^24 colours round as they do in double precision. */
  public static final int FRACTION_BITS = 48;

  private static final long ONE = 1L << FRACTION_BITS;
  private static final long FIXED_RED = (long) (RED * ONE);
  private static final long FIXED_GREEN = (long) (GREEN * ONE);
  private static final long FIXED_BLUE = (long) (BLUE * ONE);

  /** The weights of 8-bit red, green and blue, with {@link #FRACTION_BITS}. */
  public static final List<Long> FIXED = List.of(FIXED_RED, FIXED_GREEN, FIXED_BLUE);

  private LumaWeights() {}

  static Luma apply(Pixels pixels) {
    boolean gray = pixels.colours() == Pixels.GRAY;
    if (pixels.samples() instanceof Samples.Bytes bytes) {
      byte[] luma = gray ? bytes.values() : rounded(bytes.values());
      return Luma.of(pixels.width(), pixels.height(), luma);
    }
    Samples samples = pixels.samples();
    double[] luma = new double[pixels.count()];
    for (int i = 0; i < luma.length; i++) {
      luma[i] =
          gray
              ? samples.at(i)
              : exact(samples.at(3 * i), samples.at(3 * i + 1), samples.at(3 * i + 2));
    }
    return Luma.of(pixels.width(), pixels.height(), luma);
  }

  /** The weights fall short of 1 by 1e-15, which must not tell gray from gray stored as RGB. */
  private static double exact(double red, double green, double blue) {
    return red == green && green == blue ? red : RED * red + GREEN * green + BLUE * blue;
  }

  private static byte[] rounded(byte[] rgb) {
    byte[] luma = new byte[rgb.length / 3];
    for (int i = 0, from = 0; i < luma.length; i++, from += 3) {
      long sum =
          FIXED_RED * (rgb[from] & 0xFF)
              + FIXED_GREEN * (rgb[from + 1] & 0xFF)
              + FIXED_BLUE * (rgb[from + 2] & 0xFF);
      luma[i] = (byte) ((sum + ONE / 2) >> FRACTION_BITS);
    }
    return luma;
  }
}
