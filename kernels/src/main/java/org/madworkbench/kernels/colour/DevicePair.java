package org.madworkbench.kernels.colour;

import java.util.List;
import org.madworkbench.kernels.runtime.Buffer;

/**
 * A pair of images on the device, at one scale.
 *
 * @param start where this scale begins in both buffers, in floats
 */
record DevicePair(int width, int height, Image reference, Image distorted, int start) {
  /**
   * One image.
   *
   * @param channels 1 or 3 for interleaved 8-bit sRGB, and 0 for rows of linear red, green and blue
   */
  record Image(Buffer buffer, int channels) {}

  /** The kernel arguments that {@code PAIR} stands for in {@code images.cl}. */
  List<Object> arguments() {
    return List.of(
        reference.buffer, reference.channels, distorted.buffer, distorted.channels, start);
  }
}
