package org.madworkbench.kernels.variant;

import org.madworkbench.kernels.runtime.Device;

/** How the kernels of a channel variant pass data to each other. */
public enum Transport {
  INTEL_CHANNELS("Intel channels"),
  PIPES("OpenCL 2.0 pipes"),
  BUFFERS("bounded buffers");

  private final String label;

  Transport(String label) {
    this.label = label;
  }

  /** The nearest thing to a channel that the device has. */
  public static Transport of(Device device) {
    if (device.hasExtension("cl_intel_channels")) {
      return INTEL_CHANNELS;
    }
    return device.hasPipes() ? PIPES : BUFFERS;
  }

  public String label() {
    return label;
  }
}
