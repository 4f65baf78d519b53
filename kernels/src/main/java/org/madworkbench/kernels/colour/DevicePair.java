package org.madworkbench.kernels.colour;

import java.util.List;
import org.madworkbench.kernels.device.ColourUploads.Image;

/**
 * A pair of images on the device, at one scale.
 *
 * @param start where this scale begins in both buffers, in floats
 */
record DevicePair(int width, int height, Image reference, Image distorted, int start) {

  /** The kernel arguments that {@code PAIR} stands for in {@code images.cl}. */
  List<Object> arguments() {
    return List.of(
        reference.buffer(), reference.channels(), distorted.buffer(), distorted.channels(), start);
  }
}
