package org.madworkbench.sweep;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.madworkbench.image.Credits;
import org.madworkbench.image.EncoderInput;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Rgb;
import org.madworkbench.io.OutputException;
import org.madworkbench.parallel.Workers;

/**
 * Saves one picture with any codec, and decides what becomes of its transparency. Threads may share
 * it.
 */
public final class Encoder {
  static final String STILLS_ONLY = "it is an animation, and only still images are encoded";

  private final Picture picture;
  private final Optional<Rgb> background;
  private final Credits credits;

  /** By whether the picture is flattened. */
  private final Map<Boolean, EncoderInput> inputs = new ConcurrentHashMap<>();

  /**
   * @param background what a codec without transparency puts behind the picture; white if absent
   * @param credits what every file carries
   */
  public Encoder(Picture picture, Optional<Rgb> background, Credits credits) {
    this.picture = picture;
    this.background = background;
    this.credits = credits;
  }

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

  boolean isExact(Codec codec) {
    return codec.isExactFor(input(codec));
  }

  /** The codec's file at this quality. */
  public Encoded encode(Codec codec, int quality) {
    boolean inRange = quality >= Codec.LOWEST_QUALITY && quality <= Codec.HIGHEST_QUALITY;
    if (!inRange && !(codec instanceof CommandCodec)) {
      throw new IllegalArgumentException("quality must lie in 1..100, not " + quality);
    }
    if (picture.isAnimated()) {
      throw new OutputException("cannot encode " + codec.label() + ": " + STILLS_ONLY);
    }
    Workers.checkCancelled();
    EncoderInput input = input(codec);
    if (codec instanceof OutsideCodec || codec instanceof CommandCodec) {
      // Their input is made once, which is no part of any encoder's time.
      byte[] unused = input.png();
    }
    long start = System.nanoTime();
    byte[] content = codec.encode(input, quality);
    return new Encoded(codec, quality, content, Duration.ofNanos(System.nanoTime() - start));
  }

  private EncoderInput input(Codec codec) {
    return inputs.computeIfAbsent(
        flattens(codec),
        flat ->
            new EncoderInput(flat ? picture.over(background.orElse(Rgb.WHITE)) : picture, credits));
  }
}
