package org.madworkbench.sweep;

import java.util.Optional;
import org.madworkbench.image.EncoderInput;
import org.madworkbench.image.Picture;
import org.madworkbench.io.OutputException;

/** Stands for the original itself among the candidates: its own file, without location data. */
record OriginalCodec(String extension) implements Codec {
  @Override
  public String name() {
    return "original";
  }

  @Override
  public String label() {
    return "the original";
  }

  @Override
  public boolean keepsTransparency() {
    return true;
  }

  @Override
  public boolean takesQuality() {
    return false;
  }

  @Override
  public Optional<String> obstacle(Picture picture) {
    return Optional.of("the original is copied, not encoded");
  }

  @Override
  public byte[] encode(EncoderInput input, int quality) {
    throw new OutputException(obstacle(input.picture()).orElseThrow());
  }
}
