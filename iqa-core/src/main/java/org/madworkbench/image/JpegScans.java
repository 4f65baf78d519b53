package org.madworkbench.image;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Finds where the entropy-coded segments of a JPEG file end (ITU-T T.81, B.1.1). */
final class JpegScans {
  private static final int MARKER = 0xFF;
  private static final int FIRST_RESTART = 0xD0;
  private static final int RESTARTS = 8;
  private static final int END_OF_IMAGE = 0xD9;
  private static final int START_OF_SCAN = 0xDA;

  /** Any bytes do that hold no marker and decode to something other than zeros. */
  private static final byte[] FILLER =
      "Z3k~Q;e9Wc-Lr7]Gu".repeat(4).getBytes(StandardCharsets.US_ASCII);

  private JpegScans() {}

  /** The file with filler after each such segment. Refuses it if a restart interval is missing. */
  static byte[] withFiller(byte[] content) throws Refusal {
    ByteBuffer file = ByteBuffer.wrap(content);
    ByteArrayOutputStream filled = new ByteArrayOutputStream();
    int copied = 0;
    int restarts = 0;
    boolean inScan = false;
    for (int at = 2, code = 0; code != END_OF_IMAGE; ) {
      int start = at;
      while (Binary.u8(file, at) == MARKER) {
        at++;
      }
      // After 0xFF, a zero is no marker but says that the 0xFF is data.
      code = at == start ? 0 : Binary.u8(file, at);
      at++;
      if (code == 0) {
        continue;
      }
      if (inScan) {
        filled.write(content, copied, start - copied);
        filled.writeBytes(FILLER);
        copied = start;
      }
      if (code >= FIRST_RESTART && code < FIRST_RESTART + RESTARTS) {
        if (code != FIRST_RESTART + restarts++ % RESTARTS) {
          throw Refusal.damaged("a part of its pixel data is missing");
        }
      } else if (code != END_OF_IMAGE) {
        at += Binary.u16(file, at);
        inScan = code == START_OF_SCAN;
        restarts = 0;
      }
    }
    filled.write(content, copied, content.length - copied);
    return filled.toByteArray();
  }
}
