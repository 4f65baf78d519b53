package org.madworkbench.sweep;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.madworkbench.io.OutsideProgram;
import org.madworkbench.io.ScratchFolder;
import org.madworkbench.sweep.EncoderSettings.Chroma;

/** AVIF through {@code avifenc}. Alpha is always lossless. */
final class AvifCodec extends OutsideCodec {
  private static final OutsideProgram AVIFENC = new OutsideProgram("avifenc", "libavif-bin");
  private static final int COARSEST_QUANTIZER = 63;

  /** The encoder goes further, but libavif, which browsers use too, then refuses the file. */
  private static final int LONGEST_SIDE = 32_768;

  private static final Format FORMAT =
      new Format("avif", "AVIF", "avif", LONGEST_SIDE, true, List.of(Chroma.FULL, Chroma.HALVED));

  private static @Nullable Boolean hasQualityOption;

  AvifCodec(EncoderSettings settings) {
    super(FORMAT, settings, AVIFENC);
  }

  @Override
  public Codec with(EncoderSettings wanted) {
    return new AvifCodec(wanted);
  }

  @Override
  List<String> options(int quality) throws OutsideProgram.Failure {
    return options(quality, hasQualityOption());
  }

  /**
   * Releases before 1.0 have no quality option, so the quality becomes a fixed quantizer, by the
   * rule that 1.0 has. Later ones let alpha follow the quality unless they are told otherwise.
   */
  List<String> options(int quality, boolean qualityOption) {
    long quantizer = Math.round((100 - quality) * COARSEST_QUANTIZER / 100.0);
    String lossy =
        (qualityOption
                ? "-q " + quality + " --qalpha 100"
                : "--min " + quantizer + " --max " + quantizer + " --minalpha 0 --maxalpha 0")
            + (settings().chroma() == Chroma.HALVED ? " --yuv 420" : "");
    String speed = " --speed " + settings().effort().choose(9, 6, 3);
    return List.of(((settings().lossless() ? "--lossless" : lossy) + speed).split(" ", -1));
  }

  private static synchronized boolean hasQualityOption() throws OutsideProgram.Failure {
    if (hasQualityOption == null) {
      try (ScratchFolder folder = ScratchFolder.create()) {
        hasQualityOption =
            AVIFENC.run(folder, Duration.ofMinutes(1), List.of("--help")).contains("--qalpha");
      }
    }
    return hasQualityOption;
  }
}
