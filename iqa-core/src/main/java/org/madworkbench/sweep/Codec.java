package org.madworkbench.sweep;

import java.util.Optional;
import org.madworkbench.image.Picture;

/** A lossy format that a picture can be saved in. Threads may share it. */
public interface Codec {
  int LOWEST_QUALITY = 1;
  int HIGHEST_QUALITY = 100;

  /** Its name on the command line, such as {@code jxl}. */
  String name();

  /** Its name in prose, such as {@code JPEG XL}. */
  String label();

  /** Without the dot. */
  String extension();

  boolean keepsTransparency();

  /** Why it cannot encode this picture on this machine, if so: a missing program, or the size. */
  Optional<String> obstacle(Picture picture);

  /**
   * The content of a file that holds the picture at 8 bits, with no metadata. Qualities are on each
   * encoder's own scale, so equal numbers in two codecs do not look equal.
   *
   * @param picture opaque, unless the codec {@link #keepsTransparency}
   * @throws org.madworkbench.io.OutputException if the encoder fails
   */
  byte[] encode(Picture picture, int quality);
}
