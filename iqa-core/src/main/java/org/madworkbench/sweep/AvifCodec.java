package org.madworkbench.sweep;

import java.util.List;
import org.madworkbench.io.OutsideProgram;

/** AVIF through {@code avifenc}. */
final class AvifCodec extends OutsideCodec {
  private static final int COARSEST_QUANTIZER = 63;

  /** The encoder goes further, but libavif, which browsers use too, then refuses the file. */
  private static final int LONGEST_SIDE = 32_768;

  AvifCodec() {
    super("avif", "AVIF", LONGEST_SIDE, new OutsideProgram("avifenc", "libavif-bin"));
  }

  /** Releases before 1.0 have no quality option, so the quality becomes a fixed quantizer. */
  @Override
  List<String> options(int quality) {
    String quantizer = Long.toString(Math.round((100 - quality) * COARSEST_QUANTIZER / 100.0));
    return List.of("--min", quantizer, "--max", quantizer);
  }
}
