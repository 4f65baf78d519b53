package org.madworkbench.sweep;

import java.util.List;
import org.madworkbench.io.OutsideProgram;

/** JPEG XL through {@code cjxl}, for which quality 100 is lossless. */
final class JxlCodec extends OutsideCodec {
  /** Release 0.7 turns lower qualities into a distance that it then refuses. */
  private static final int LOWEST_ACCEPTED = 5;

  JxlCodec() {
    super("jxl", "JPEG XL", 65_536, new OutsideProgram("cjxl", "libjxl-tools"));
  }

  @Override
  List<String> options(int quality) {
    return List.of("--quality=" + Math.max(quality, LOWEST_ACCEPTED));
  }
}
