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
      Pixels pixels, byte @Nullable [] icc, @Nullable RgbSpace space, List<String> notes)
      throws Refusal {
    if (space != null) {
      return fromSpace(space, pixels, notes);
    }
    boolean cmyk = pixels.colours() == Pixels.CMYK;
    if (icc != null && icc.length > 0) {
      IccProfile profile = new IccProfile(icc);
      // Tools that turn an image gray, or gray into RGB, leave its profile in, and it still holds.
      if (profile.colours() != 0 && cmyk == (profile.colours() == Pixels.CMYK)) {
        if (profile.srgbLabel().isPresent()) {
          return Converted.withinSrgb(pixels);
        }
        profile.refuseHighDynamicRange();
        Optional<RgbSpace> plain = profile.space();
        if (plain.isPresent()) {
          Converted converted = fromSpace(plain.get(), pixels, notes);
          return new Converted(converted.srgb, converted.wide.map(wide -> wide.labelled(icc)));
        }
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

  private static Converted fromSpace(RgbSpace space, Pixels pixels, List<String> notes)
      throws Refusal {
    if (space.isSrgb()) {
      return Converted.withinSrgb(pixels);
    }
    // Judged as a profile too, so that a space very near sRGB counts as sRGB in either form.
    IccProfile profile = new IccProfile(space.toProfile());
    if (profile.srgbLabel().isPresent()) {
      return Converted.withinSrgb(pixels);
    }
    notes.add(note(space.name()));
    return Converted.by(profile, pixels);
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
