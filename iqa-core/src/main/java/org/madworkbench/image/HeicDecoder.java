package org.madworkbench.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.madworkbench.io.OutsideProgram;

/** The primary image of a HEIC file, through libheif's decoder. */
final class HeicDecoder implements Decoder {
  private static final String PACKAGE = "libheif-examples";

  /** Where bitDepthLumaMinus8 lies in an hvcC box (ISO/IEC 14496-15). */
  private static final int LUMA_DEPTH = 17;

  /** libheif 1.18 renamed it. */
  static OutsideProgram program() {
    OutsideProgram old = new OutsideProgram("heif-convert", PACKAGE);
    OutsideProgram renamed = new OutsideProgram("heif-dec", PACKAGE);
    return renamed.isInstalled() ? renamed : old;
  }

  @Override
  public Container container(ByteBuffer file) {
    // Browsers do not show HEIC, so this must not be a Container.Web.
    return into -> new HeifContainer(file).collect(into);
  }

  @Override
  public Size size(ByteBuffer file) throws Refusal {
    return new HeifFile(file).size();
  }

  @Override
  public Stored decode(byte[] file) throws IOException {
    HeifFile container = new HeifFile(ByteBuffer.wrap(file));
    CodePoints points =
        container
            .codePoints()
            .orElse(new CodePoints(CodePoints.UNSPECIFIED, CodePoints.UNSPECIFIED));
    try (OutsideDecoding libheif =
        OutsideDecoding.start("HEIC", program(), "in.heic", container.bareCopy())) {
      libheif.run(container.size(), 1, List.of("in.heic", "out.png"));
      Pixels pixels = libheif.image("out.png").pixels();
      int bits =
          container.property("hvcC").map(hvcc -> 8 + (hvcc.get(LUMA_DEPTH) & 7)).orElse(Short.SIZE);
      return container
          .describe(atDepth(bits, pixels), points)
          .premultiplied(container.isPremultiplied())
          .severalFrames(container.hasSequence());
    }
  }

  /** libheif shifts deep samples to the top of 16 bits, which leaves white short of white. */
  private static Pixels atDepth(int bits, Pixels png) {
    if (!(png.samples() instanceof Samples.Shorts shifted)) {
      return png;
    }
    short[] values = shifted.values();
    for (int i = 0; i < values.length; i++) {
      values[i] = (short) ((values[i] & 0xFFFF) >> (Short.SIZE - bits));
    }
    return new Pixels(
        png.width(),
        png.height(),
        png.colours(),
        png.hasAlpha(),
        new Samples.Shorts(values, (1 << bits) - 1));
  }
}
