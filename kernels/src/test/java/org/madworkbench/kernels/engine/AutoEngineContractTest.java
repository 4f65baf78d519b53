package org.madworkbench.kernels.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.madworkbench.kernels.resident.OpenClEngine;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.TestDevices;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadEngineContract;
import org.madworkbench.mad.MadResult;
import org.madworkbench.mad.TestImages;
import org.madworkbench.metric.Metrics;

/** {@code auto} with a real device, which it starts for its first pair and takes for a GPU. */
final class AutoEngineContractTest extends MadEngineContract {
  @Override
  protected MadEngine open() {
    Device device = TestDevices.get();
    DeviceOffer gpu =
        new DeviceOffer(device.name(), false, true, () -> new OpenClEngine(device, 2));
    return new AutoEngine(
        new JavaEngine(1), 1, () -> List.of(gpu), Set.of(Metrics.MAD), new StartupCosts(0, 0));
  }

  @Test
  void givesItsFirstPairToTheDevice() {
    try (MadEngine auto = open()) {
      MadResult result =
          auto.score(
              TestImages.conformance("camera.png"),
              TestImages.conformance("camera.jpeg30.png"),
              Detail.SCORES);

      assertThat(result.engine()).isEqualTo(OpenClEngine.NAME);
      assertThat(result.notes()).isEmpty();
      assertClose("mad", result.mad(), 35.4554344);
    }
  }
}
