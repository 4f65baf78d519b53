package org.madworkbench.sweep;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.madworkbench.image.Picture;
import org.madworkbench.io.OutputException;
import org.madworkbench.sweep.EncoderSettings.Chroma;
import org.madworkbench.sweep.EncoderSettings.Effort;

/** What the built-in codecs share: their names, their limits and their settings. */
abstract class BuiltInCodec implements Codec {
  /**
   * What a format can do.
   *
   * @param chromas for lossy files, the usual one first; none if it is only lossless
   */
  record Format(
      String name,
      String label,
      String extension,
      int longestSide,
      boolean lossless,
      List<Chroma> chromas) {
    EncoderSettings nearest(EncoderSettings wanted) {
      if (chromas.isEmpty() || (lossless && wanted.lossless())) {
        return EncoderSettings.lossless(wanted.effort());
      }
      return wanted
          .withLossless(false)
          .with(chromas.contains(wanted.chroma()) ? wanted.chroma() : chromas.get(0));
    }
  }

  private final Format format;
  private final EncoderSettings settings;

  BuiltInCodec(Format format, EncoderSettings wanted) {
    this.format = format;
    settings = format.nearest(wanted);
  }

  @Override
  public final String name() {
    return format.name;
  }

  @Override
  public final String label() {
    return format.label;
  }

  @Override
  public final String extension() {
    return format.extension;
  }

  @Override
  public final EncoderSettings settings() {
    return settings;
  }

  @Override
  public final String describeSettings() {
    return (settings.lossless() ? "lossless" : settings.chroma().label())
        + (settings.effort() == Effort.USUAL ? "" : ", " + settings.effort().label());
  }

  @Override
  public boolean keepsTransparency() {
    return true;
  }

  @Override
  public Optional<String> obstacle(Picture picture) {
    if (picture.isAnimated()) {
      return Optional.of(Encoder.STILLS_ONLY);
    }
    return Math.max(picture.width(), picture.height()) > format.longestSide
        ? Optional.of(label() + " holds no side longer than " + format.longestSide + " pixels")
        : Optional.empty();
  }

  final OutputException failed(Throwable cause) {
    return new OutputException("cannot encode " + label() + ": " + cause.getMessage(), cause);
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof BuiltInCodec codec
        && format.equals(codec.format)
        && settings.equals(codec.settings);
  }

  @Override
  public final int hashCode() {
    return Objects.hash(format.name, settings);
  }

  @Override
  public final String toString() {
    return name();
  }
}
