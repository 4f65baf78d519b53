package org.madworkbench.sweep;

import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.madworkbench.image.EncoderInput;
import org.madworkbench.image.PngWriting;
import org.madworkbench.sweep.EncoderSettings.Effort;

/**
 * PNG from the JDK's writer, with a palette where that is smaller, and 16 bits where they are
 * needed.
 */
final class PngCodec extends BuiltInCodec {
  private static final Format FORMAT =
      new Format("png", "PNG", "png", Integer.MAX_VALUE, true, List.of());

  PngCodec(EncoderSettings settings) {
    super(FORMAT, settings);
  }

  @Override
  public Codec with(EncoderSettings wanted) {
    return new PngCodec(wanted);
  }

  @Override
  public List<Codec> candidates() {
    return List.of(with(EncoderSettings.lossless(Effort.BEST)));
  }

  @Override
  public boolean isExactFor(EncoderInput input) {
    return true;
  }

  @Override
  public byte[] encode(EncoderInput input, int quality) {
    Optional<BufferedImage> indexed =
        input.isEightBit() ? PngWriting.indexed(input.packed()) : Optional.empty();
    return input.tagged(
        Stream.concat(indexed.stream(), Stream.of(input.exact()))
            .map(image -> PngWriting.write(image, settings().effort().choose(1, 6, 9)))
            .min(Comparator.comparingInt(file -> file.length))
            .orElseThrow());
  }
}
