package org.madworkbench.sweep;

import java.time.Duration;
import java.util.Optional;
import org.madworkbench.image.EncodedImage;
import org.madworkbench.table.Cell;
import org.madworkbench.table.Row;

/**
 * A file that has not been scored.
 *
 * @param quality means nothing unless the codec {@link Codec#takesQuality}
 * @param content the whole file; nothing may change it
 * @param time what the encoder took
 */
public record Encoded(Codec codec, int quality, byte[] content, Duration time) {
  public static final String CODEC = "codec";
  public static final String QUALITY = "quality";
  public static final String SETTINGS = "settings";

  /** The original without location data, if browsers show it. */
  static Optional<Encoded> copyOf(EncodedImage original) {
    return original
        .withoutLocation()
        .map(
            copy ->
                new Encoded(
                    new OriginalCodec(copy.extension()),
                    Codec.HIGHEST_QUALITY,
                    copy.content(),
                    Duration.ZERO));
  }

  public long bytes() {
    return content.length;
  }

  /** Whether it is the original's own file, but for metadata. */
  public boolean isOriginal() {
    return codec instanceof OriginalCodec;
  }

  /** Such as "JPEG quality 75", "JPEG quality 75 (4:4:4)" or "lossless WebP". */
  public String label() {
    if (!codec.takesQuality()) {
      return (codec.settings().lossless() ? "lossless " : "") + codec.label();
    }
    boolean usual =
        Codecs.ALL.stream()
            .noneMatch(
                plain ->
                    plain.name().equals(codec.name())
                        && plain.settings().chroma() != codec.settings().chroma());
    return codec.label()
        + " quality "
        + quality
        + (usual ? "" : " (" + codec.settings().chroma().label() + ")");
  }

  /** Such as {@code photo-q75}, {@code photo-lossless} or, for the original, {@code photo}. */
  public String stem(String original) {
    return original
        + (codec.takesQuality()
            ? "-q" + quality
            : isOriginal() ? "" : codec.settings().lossless() ? "-lossless" : "-" + codec.name());
  }

  /** The cells that say how it was made. */
  public Row cells() {
    return new Row()
        .put(CODEC, codec.name())
        .put(QUALITY, codec.takesQuality() ? new Cell.Whole(quality) : Cell.EMPTY)
        .put(SETTINGS, codec.describeSettings());
  }
}
