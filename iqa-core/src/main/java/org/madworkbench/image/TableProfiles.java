package org.madworkbench.image;

import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.ColorConvertOp;
import java.nio.ByteBuffer;

/** Applies profiles made of look-up tables, as CMYK's are, with the Little CMS inside Java. */
final class TableProfiles {
  private static final int BAND_PIXELS = 1 << 16;
  private static final int DEVICE_CLASS = 12;
  private static final byte[] SCANNER = {'s', 'c', 'n', 'r'};

  private TableProfiles() {}

  /** Takes pixels with the profile's colours, or gray for an RGB profile. */
  static Pixels toSrgb(Pixels pixels, IccProfile profile) throws Refusal {
    // Java renders from a printer's profile colorimetrically, which leaves black as dark gray, and
    // from a scanner's perceptually, as viewers do with both.
    byte[] perceptual = ByteBuffer.wrap(profile.bytes().clone()).put(DEVICE_CLASS, SCANNER).array();
    try {
      ICC_Profile[] chain = {
        ICC_Profile.getInstance(perceptual), ICC_Profile.getInstance(ColorSpace.CS_sRGB)
      };
      return convert(pixels, profile.colours(), new ColorConvertOp(chain, null));
    } catch (IllegalArgumentException | CMMException rejected) {
      throw IccProfile.damaged();
    }
  }

  private static Pixels convert(Pixels pixels, int colours, ColorConvertOp operation) {
    Pixels result = pixels.blankResult(Pixels.RGB, pixels.hasAlpha());
    if (pixels.samples() instanceof Samples.Bytes
        && pixels.channels() == colours
        && !pixels.hasAlpha()) {
      operation.filter(Rasters.view(pixels), Rasters.view(result));
      return result;
    }
    // Other pixels go through 16-bit bands that hold colour alone.
    int band = Math.min(BAND_PIXELS, pixels.count());
    Pixels before = Pixels.blank(band, 1, colours, false, 0xFFFF);
    Pixels after = Pixels.blank(band, 1, Pixels.RGB, false, 0xFFFF);
    int step = pixels.colours() == Pixels.GRAY ? 0 : 1;
    for (int first = 0; first < pixels.count(); first += band) {
      int count = Math.min(band, pixels.count() - first);
      for (int i = 0; i < count; i++) {
        for (int c = 0; c < colours; c++) {
          double sample = pixels.samples().at((first + i) * pixels.channels() + c * step);
          before.samples().set(i * colours + c, sample);
        }
      }
      operation.filter(Rasters.view(before), Rasters.view(after));
      for (int i = 0; i < count; i++) {
        int to = (first + i) * result.channels();
        for (int c = 0; c < Pixels.RGB; c++) {
          result.samples().set(to + c, after.samples().at(i * Pixels.RGB + c));
        }
        if (pixels.hasAlpha()) {
          double alpha = pixels.samples().at((first + i) * pixels.channels() + pixels.colours());
          result.samples().set(to + Pixels.RGB, alpha);
        }
      }
    }
    return result;
  }
}
