package org.madworkbench.sweep;

import java.util.List;

/** The built-in codecs. */
public final class Codecs {
  public static final Codec JPEG =
      new JpegCodec(EncoderSettings.lossy(EncoderSettings.Chroma.HALVED));
  public static final Codec WEBP =
      new WebpCodec(EncoderSettings.lossy(EncoderSettings.Chroma.HALVED));
  public static final Codec AVIF =
      new AvifCodec(EncoderSettings.lossy(EncoderSettings.Chroma.FULL));
  public static final Codec JXL = new JxlCodec(EncoderSettings.lossy(EncoderSettings.Chroma.FULL));
  public static final Codec PNG =
      new PngCodec(EncoderSettings.lossless(EncoderSettings.Effort.USUAL));

  public static final List<Codec> ALL = List.of(JPEG, WEBP, AVIF, JXL, PNG);

  /** Those that every browser shows, and that need no other program. */
  public static final List<Codec> FOR_THE_WEB = List.of(JPEG, WEBP, PNG);

  private Codecs() {}

  /**
   * The codec with this name or extension, in any letter case.
   *
   * @throws IllegalArgumentException with a message that lists the names
   */
  public static Codec require(String name) {
    String wanted = name.strip();
    for (Codec codec : ALL) {
      if (codec.name().equalsIgnoreCase(wanted) || codec.extension().equalsIgnoreCase(wanted)) {
        return codec;
      }
    }
    throw new IllegalArgumentException("'" + name + "' is not a codec: choose from " + ALL);
  }
}
