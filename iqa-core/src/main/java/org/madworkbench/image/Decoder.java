package org.madworkbench.image;

import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * Reads one file format. A decoder converts nothing: it hands over the samples as stored and says
 * what they mean, so that each conversion happens once and in one place, {@link Stored}.
 *
 * <p>A decoder never changes the file's bytes. It may run past their end, since {@link Pictures}
 * reports any unchecked exception as a damaged file.
 */
interface Decoder {
  /** Reads the header alone, from a big-endian buffer that the decoder is free to move. */
  Size size(ByteBuffer file) throws IOException;

  /** Decodes the first frame or page. {@link #size} has passed {@link Limits}. */
  Stored decode(byte[] file) throws IOException;

  /** The file as metadata around its pixels. Some formats have none. */
  default Container container(ByteBuffer file) throws Refusal {
    return into -> {};
  }
}
