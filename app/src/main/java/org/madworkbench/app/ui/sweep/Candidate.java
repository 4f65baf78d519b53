package org.madworkbench.app.ui.sweep;

import org.madworkbench.sweep.Codec;
import org.madworkbench.sweep.Encoded;

/** The original as one codec saves it at one quality. */
record Candidate(String fileName, Encoded file) {
  Codec codec() {
    return file.codec();
  }

  byte[] content() {
    return file.content();
  }

  /** Whether it is what this codec gives at this quality. */
  boolean isFrom(Codec chosen, int quality) {
    return codec().equals(chosen) && (!chosen.takesQuality() || file.quality() == quality);
  }
}
