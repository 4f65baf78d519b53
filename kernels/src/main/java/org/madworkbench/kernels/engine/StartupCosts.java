package org.madworkbench.kernels.engine;

/**
 * The seconds of Java work that it takes to outweigh starting a device.
 *
 * @param cached loading the driver and the compiled programs, and checking the device
 * @param compiling the same with nothing compiled yet
 */
record StartupCosts(double cached, double compiling) {
  static final StartupCosts TYPICAL = new StartupCosts(1, 15);

  /** A CPU runtime compiles slowly, and on the cores that Java would be using. */
  double of(DeviceOffer device) {
    if (device.compiled()) {
      return cached;
    }
    return device.sharesCores() ? 2 * compiling : compiling;
  }
}
