package org.madworkbench.sweep;

import java.util.List;
import org.madworkbench.image.EncoderInput;
import org.madworkbench.io.OutsideProgram;
import org.madworkbench.sweep.EncoderSettings.Chroma;
import org.madworkbench.sweep.EncoderSettings.Effort;

/** JPEG XL through {@code cjxl}, for which quality 100 is lossless too. */
final class JxlCodec extends OutsideCodec {
  private static final Format FORMAT =
      new Format("jxl", "JPEG XL", "jxl", 65_536, true, List.of(Chroma.FULL));

  /** Release 0.7 turns lower qualities into a distance that it then refuses. */
  private static final int LOWEST_ACCEPTED = 5;

  JxlCodec(EncoderSettings settings) {
    super(FORMAT, settings, new OutsideProgram("cjxl", "libjxl-tools"));
  }

  @Override
  public Codec with(EncoderSettings wanted) {
    return new JxlCodec(wanted);
  }

  @Override
  public List<Codec> candidates() {
    return List.of(
        with(EncoderSettings.lossless(Effort.USUAL)), with(EncoderSettings.lossy(Chroma.FULL)));
  }

  @Override
  public byte[] encode(EncoderInput input, int quality) {
    return input.taggedJxl(super.encode(input, quality));
  }

  @Override
  List<String> options(int quality) {
    return List.of(
        "--quality="
            + (settings().lossless() ? HIGHEST_QUALITY : Math.max(quality, LOWEST_ACCEPTED)),
        "--effort=" + settings().effort().choose(3, 7, 9));
  }
}
