package org.madworkbench.kernels.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.Devices;
import org.madworkbench.kernels.runtime.TestDevices;

/** {@code .ci/opencl} also runs this with Mesa's rusticl as the only runtime. */
final class DeviceOfferTest {
  @Test
  void autoTakesTheFirstDeviceUnlessItIsLlvmpipeOrAnAccelerator() {
    TestDevices.get();
    Device device = Devices.get(0);
    boolean wanted =
        !device.name().contains("llvmpipe") && device.type() != Device.Type.ACCELERATOR;

    assertThat(DeviceOffer.all(Integer.MAX_VALUE).stream().map(DeviceOffer::name).findFirst())
        .isEqualTo(Optional.of(device.name()).filter(name -> wanted));
  }
}
