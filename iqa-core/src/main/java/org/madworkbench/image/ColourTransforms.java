package org.madworkbench.image;

import java.awt.image.ColorConvertOp;

/** Feeds pixels to a transform into RGB, which takes only 8-bit or 16-bit colour with no alpha. */
final class ColourTransforms {
  private static final int BAND_PIXELS = 1 << 16;

  private ColourTransforms() {}

  /** The transform takes {@code colours} channels; gray pixels are repeated to fill them. */
  static Pixels apply(ColorConvertOp transform, int colours, Pixels pixels) {
    Pixels result = pixels.blankResult(Pixels.RGB, pixels.hasAlpha());
    Samples samples = pixels.samples();
    boolean fullRange =
        samples instanceof Samples.Bytes
            || (samples instanceof Samples.Shorts shorts && shorts.maximum() == 0xFFFF);
    if (fullRange && pixels.colours() == colours && !pixels.hasAlpha()) {
      transform.filter(Rasters.view(pixels), Rasters.view(result));
      return result;
    }
    int band = Math.min(BAND_PIXELS, pixels.count());
    Pixels before = Pixels.blank(band, 1, colours, false, maximum(pixels));
    Pixels after = Pixels.blank(band, 1, Pixels.RGB, false, maximum(pixels));
    int step = pixels.colours() == Pixels.GRAY ? 0 : 1;
    for (int first = 0; first < pixels.count(); first += band) {
      int count = Math.min(band, pixels.count() - first);
      for (int i = 0; i < count; i++) {
        for (int c = 0; c < colours; c++) {
          double sample = samples.at((first + i) * pixels.channels() + c * step);
          before.samples().set(i * colours + c, sample);
        }
      }
      transform.filter(Rasters.view(before), Rasters.view(after));
      for (int i = 0; i < count; i++) {
        int to = (first + i) * result.channels();
        for (int c = 0; c < Pixels.RGB; c++) {
          result.samples().set(to + c, after.samples().at(i * Pixels.RGB + c));
        }
        if (pixels.hasAlpha()) {
          double alpha = samples.at((first + i) * pixels.channels() + pixels.colours());
          result.samples().set(to + Pixels.RGB, alpha);
        }
      }
    }
    return result;
  }

  /**
   * For a transform that is only a tone curve. It is applied to each colour of gray or RGB pixels.
   */
  static Pixels applyCurve(ColorConvertOp transform, int colours, Pixels pixels) {
    int maximum = maximum(pixels);
    Pixels ramp = Pixels.blank(maximum + 1, 1, Pixels.GRAY, false, maximum);
    for (int level = 0; level <= maximum; level++) {
      ramp.samples().set(level, level * 255.0 / maximum);
    }
    Samples curve = apply(transform, colours, ramp).samples();
    Pixels result = pixels.blankResult(pixels.colours(), pixels.hasAlpha());
    Samples samples = pixels.samples();
    for (int start = 0; start < samples.length(); start += pixels.channels()) {
      for (int c = 0; c < pixels.channels(); c++) {
        double sample = samples.at(start + c);
        int green = Pixels.RGB * (int) (sample * maximum / 255 + 0.5) + 1;
        result.samples().set(start + c, c < pixels.colours() ? curve.at(green) : sample);
      }
    }
    return result;
  }

  private static int maximum(Pixels pixels) {
    return pixels.samples() instanceof Samples.Bytes ? 255 : 0xFFFF;
  }
}
