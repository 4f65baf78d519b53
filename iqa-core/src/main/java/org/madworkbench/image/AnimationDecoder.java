package org.madworkbench.image;

import java.io.IOException;

/** Reads a format that can hold an animation. A still image is an animation of one frame. */
interface AnimationDecoder extends Decoder {
  /** {@link #size} has passed {@link Limits}. */
  FrameReader open(byte[] file) throws IOException;

  @Override
  default Stored decode(byte[] file) throws IOException {
    try (FrameReader frames = open(file)) {
      return frames.read(0).image().animated(frames.count() > 1);
    }
  }
}
