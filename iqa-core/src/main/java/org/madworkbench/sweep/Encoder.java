package org.madworkbench.sweep;

import java.util.Optional;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Rgb;
import org.madworkbench.io.OutputException;
import org.madworkbench.parallel.Workers;

/**
 * Saves one picture with any codec, and decides what becomes of its transparency.
 *
 * @param background what a codec without transparency puts behind the picture; white if absent
 */
public record Encoder(Picture picture, Optional<Rgb> background) {
  static final String STILLS_ONLY = "it is an animation, and only still images are encoded";

  /** Whether the codec's files hold the picture over a background instead of its transparency. */
  public boolean flattens(Codec codec) {
    return picture.hasTransparency() && !codec.keepsTransparency();
  }

  /** Why {@code codec} is a poor default for this picture, if it is. */
  public Optional<String> objection(Codec codec) {
    if (flattens(codec) && background.isEmpty()) {
      return Optional.of(codec.label() + " would lose the transparency");
    }
    return codec.obstacle(picture);
  }

  /** The content of the codec's file at this quality. */
  public byte[] encode(Codec codec, int quality) {
    if (quality < Codec.LOWEST_QUALITY || quality > Codec.HIGHEST_QUALITY) {
      throw new IllegalArgumentException("quality must lie in 1..100, not " + quality);
    }
    if (picture.isAnimated()) {
      throw new OutputException("cannot encode " + codec.label() + ": " + STILLS_ONLY);
    }
    Workers.checkCancelled();
    return codec.encode(
        flattens(codec) ? picture.over(background.orElse(Rgb.WHITE)) : picture, quality);
  }
}
