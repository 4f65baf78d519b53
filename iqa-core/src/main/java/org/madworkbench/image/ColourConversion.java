package org.madworkbench.image;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Brings pixels to sRGB, or to gray with sRGB's tone curve. */
final class ColourConversion {
  private ColourConversion() {}

  static String note(String source) {
    return source + " converted to sRGB";
  }

  /** Pixels clipped to sRGB and, if their gamut is another, the same unclipped. */
  record Converted(Pixels srgb, Optional<WideColour> wide) {
    static Converted withinSrgb(Pixels pixels) {
      return new Converted(pixels, Optional.empty());
    }

    static Converted by(IccProfile profile, Pixels pixels) throws Refusal {
      return new Converted(profile.toSrgb(pixels), profile.unclipped(pixels));
    }
  }

  /** Adds a note for what it did. */
  static Converted toSrgb(
      Pixels pixels, byte @Nullable [] icc, @Nullable CodePoints points, List<String> notes)
      throws Refusal {
    if (points != null) {
      if (points.isSrgb()) {
        return Converted.withinSrgb(pixels);
      }
      notes.add(note(points.name()));
      return Converted.by(new IccProfile(points.toProfile()), pixels);
    }
    boolean cmyk = pixels.colours() == Pixels.CMYK;
    if (icc != null && icc.length > 0) {
      IccProfile profile = new IccProfile(icc);
      // Tools that turn an image gray, or gray into RGB, leave its profile in, and it still holds.
      if (profile.colours() != 0 && cmyk == (profile.colours() == Pixels.CMYK)) {
        if (profile.isSrgb()) {
          return Converted.withinSrgb(pixels);
        }
        profile.refuseHighDynamicRange();
        notes.add(note(cmyk ? "CMYK with " + profile.name() : profile.name()));
        return Converted.by(profile, pixels);
      }
      notes.add(profile.name() + " ignored: it is for another kind of image");
    }
    if (cmyk) {
      notes.add(note("CMYK with no profile"));
      return Converted.withinSrgb(plainCmykToRgb(pixels));
    }
    return Converted.withinSrgb(pixels);
  }

  /** Each ink absorbs its share of one primary, as in Pillow and ImageMagick. */
  private static Pixels plainCmykToRgb(Pixels cmyk) {
    Pixels rgb = cmyk.blankResult(Pixels.RGB, cmyk.hasAlpha());
    Samples inks = cmyk.samples();
    for (int from = 0, to = 0; from < inks.length(); from += cmyk.channels()) {
      double paper = 1 - inks.at(from + 3) / 255;
      for (int c = 0; c < Pixels.RGB; c++) {
        rgb.samples().set(to++, (255 - inks.at(from + c)) * paper);
      }
      if (cmyk.hasAlpha()) {
        rgb.samples().set(to++, inks.at(from + Pixels.CMYK));
      }
    }
    return rgb;
  }
}
