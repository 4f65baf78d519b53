package org.madworkbench.kernels.mad;

import org.madworkbench.kernels.device.Pixels;
import org.madworkbench.kernels.runtime.Buffer;

/**
 * A reference image that stays on the device, in buffers of its own.
 *
 * @param error what its statistics may add to the appearance score: see {@link AppearanceError}
 */
record DeviceReference(Pixels pixels, Buffer statistics, double error) implements AutoCloseable {
  @Override
  public void close() {
    pixels.buffer().close();
    statistics.close();
  }
}
