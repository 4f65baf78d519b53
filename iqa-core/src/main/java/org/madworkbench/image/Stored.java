package org.madworkbench.image;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An image as its file stores it, and what the file says about it. A decoder fills it in. */
final class Stored {
  private final Pixels pixels;
  private final List<String> notes = new ArrayList<>();
  private byte @Nullable [] profile;
  private @Nullable CodePoints codePoints;
  private Orientation orientation = Orientation.UPRIGHT;
  private boolean premultiplied;

  Stored(Pixels pixels) {
    this.pixels = pixels;
  }

  Pixels pixels() {
    return pixels;
  }

  byte @Nullable [] profile() {
    return profile;
  }

  Stored profile(byte @Nullable [] icc) {
    profile = icc;
    return this;
  }

  /** Code points take the place of any profile. */
  Stored codePoints(@Nullable CodePoints points) {
    codePoints = points;
    return this;
  }

  Stored orientation(Orientation stored) {
    orientation = stored;
    return this;
  }

  Stored premultiplied(boolean isPremultiplied) {
    premultiplied = isPremultiplied;
    return this;
  }

  Stored frames(long count) {
    return count > 1 ? note("first of " + count + " frames") : this;
  }

  /** For a format that does not tell the count without decoding every frame. */
  Stored severalFrames(boolean several) {
    return several ? note("first of several frames") : this;
  }

  Stored note(String note) {
    notes.add(note);
    return this;
  }

  /** Applies the pixel rules. It works in place, so call it once. */
  Picture toPicture() throws Refusal {
    // First, so that 8-bit values in a deep file are converted exactly as in an 8-bit file.
    Pixels result = pixels.simplified();
    if (!(result.samples() instanceof Samples.Bytes)) {
      notes.add(result.samples().depth() + " scaled to 0..255");
    }
    if (premultiplied && result.hasAlpha()) {
      result.unpremultiply();
      notes.add("premultiplied alpha undone");
    }
    ColourConversion.Converted colours =
        ColourConversion.toSrgb(result, profile, codePoints, notes);
    if (orientation == Orientation.UPRIGHT) {
      return new Picture(colours.srgb(), colours.wide(), notes);
    }
    notes.add(orientation.note());
    return new Picture(
        orientation.apply(colours.srgb()),
        colours.wide().map(wide -> wide.turned(orientation)),
        notes);
  }
}
