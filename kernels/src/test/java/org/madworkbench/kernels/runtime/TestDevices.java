package org.madworkbench.kernels.runtime;

import org.madworkbench.testing.Prerequisites;

/** The device on which tests run: the first, or the one that {@code -Ddevice=N} names. */
public final class TestDevices {
  private TestDevices() {}

  /** Skips the test where there is none. */
  public static Device get() {
    Prerequisites.require(!Devices.all().isEmpty(), "an OpenCL device");
    return Devices.get(Integer.getInteger("device", 0));
  }
}
