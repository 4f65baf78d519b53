package org.madworkbench.sweep;

import java.util.Optional;
import org.madworkbench.image.Picture;
import org.madworkbench.io.OutputException;

/** What the built-in codecs share: their names and their limit on size. */
abstract class NamedCodec implements Codec {
  private final String name;
  private final String label;
  private final String extension;
  private final int longestSide;

  NamedCodec(String name, String label, String extension, int longestSide) {
    this.name = name;
    this.label = label;
    this.extension = extension;
    this.longestSide = longestSide;
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final String label() {
    return label;
  }

  @Override
  public final String extension() {
    return extension;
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
    return Math.max(picture.width(), picture.height()) > longestSide
        ? Optional.of(label + " holds no side longer than " + longestSide + " pixels")
        : Optional.empty();
  }

  final OutputException failed(Throwable cause) {
    return new OutputException("cannot encode " + label + ": " + cause.getMessage(), cause);
  }

  @Override
  public final String toString() {
    return name;
  }
}
