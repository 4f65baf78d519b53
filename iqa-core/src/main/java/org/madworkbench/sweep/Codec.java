package org.madworkbench.sweep;

import java.util.List;
import java.util.Optional;
import org.madworkbench.image.Credits;
import org.madworkbench.image.EncoderInput;
import org.madworkbench.image.Picture;

/**
 * A format that a picture can be saved in, and its encoder's settings but for the quality. It never
 * changes, and two that are set alike are equal.
 */
public interface Codec {
  int LOWEST_QUALITY = 1;
  int HIGHEST_QUALITY = 100;

  /** Its name on the command line, such as {@code jxl}, whatever its settings. */
  String name();

  /** Its name in prose, such as {@code JPEG XL}. */
  String label();

  /** Without the dot. */
  String extension();

  boolean keepsTransparency();

  /** What must be installed before it can encode anything, if anything. */
  default Optional<String> missingProgram() {
    return Optional.empty();
  }

  /** Why it cannot encode this picture on this machine, if so: a missing program, or the size. */
  Optional<String> obstacle(Picture picture);

  /**
   * The content of a file that holds the picture. Qualities are on each encoder's own scale, so
   * equal numbers in two codecs do not look equal.
   *
   * @param input opaque, unless the codec {@link #keepsTransparency}
   * @throws org.madworkbench.io.OutputException if the encoder fails
   */
  byte[] encode(EncoderInput input, int quality);

  /** The same with no credits. */
  default byte[] encode(Picture picture, int quality) {
    return encode(new EncoderInput(picture, Credits.NONE), quality);
  }

  /** Whether the quality makes any difference. */
  default boolean takesQuality() {
    return !settings().lossless();
  }

  default EncoderSettings settings() {
    return EncoderSettings.lossy(EncoderSettings.Chroma.FULL);
  }

  /** The same codec with whichever of these settings it has. */
  default Codec with(EncoderSettings wanted) {
    return this;
  }

  /** Its settings for a person, such as "4:4:4, best effort"; empty if they are not known. */
  default String describeSettings() {
    return "";
  }

  /** The settings that a search for the smallest file tries, the likeliest first. */
  default List<Codec> candidates() {
    return List.of(this);
  }

  /** Whether its file gives every sample back. */
  default boolean isExactFor(EncoderInput input) {
    return settings().lossless() && input.isEightBit();
  }
}
