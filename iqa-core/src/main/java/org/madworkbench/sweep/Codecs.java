package org.madworkbench.sweep;

import java.util.List;

/** The built-in codecs. */
public final class Codecs {
  public static final Codec JPEG = new JpegCodec();
  public static final Codec WEBP = new WebpCodec();
  public static final Codec AVIF = new AvifCodec();
  public static final Codec JXL = new JxlCodec();

  public static final List<Codec> ALL = List.of(JPEG, WEBP, AVIF, JXL);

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
