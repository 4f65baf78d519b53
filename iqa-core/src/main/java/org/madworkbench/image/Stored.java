package org.madworkbench.image;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An image as its file stores it, and what the file says about it. A decoder fills it in. */
final class Stored {
  private final Pixels pixels;
  private final List<String> notes = new ArrayList<>();
  private byte @Nullable [] profile;
  private @Nullable RgbSpace space;
  private Optional<WideColour> unclipped = Optional.empty();
  private Orientation orientation = Orientation.UPRIGHT;
  private boolean premultiplied;
  private boolean animated;

  Stored(Pixels pixels) {
    this.pixels = pixels;
  }

  Pixels pixels() {
    return pixels;
  }

  Stored profile(byte @Nullable [] icc) {
    profile = icc;
    return this;
  }

  /** A space takes the place of any profile. */
  Stored space(@Nullable RgbSpace described) {
    space = described;
    return this;
  }

  /** For samples that an outside decoder has converted to sRGB: the colours that it had to clip. */
  Stored unclipped(WideColour colours) {
    unclipped = Optional.of(colours);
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

  /** Whether this is a frame of an animation that has others. */
  Stored animated(boolean hasOtherFrames) {
    animated = hasOtherFrames;
    return this;
  }

  boolean isAnimated() {
    return animated;
  }

  /** For a file of several images that no viewer plays, such as the pages of a TIFF. */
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
    ColourConversion.Converted colours = ColourConversion.toSrgb(result, profile, space, notes);
    Optional<WideColour> wide = colours.wide().or(() -> unclipped);
    if (orientation == Orientation.UPRIGHT) {
      return new Picture(colours.srgb(), wide, notes);
    }
    notes.add(orientation.note());
    return new Picture(
        orientation.apply(colours.srgb()), wide.map(stored -> stored.turned(orientation)), notes);
  }
}
