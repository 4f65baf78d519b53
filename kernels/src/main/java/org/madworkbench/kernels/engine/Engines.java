package org.madworkbench.kernels.engine;

import java.util.List;
import org.madworkbench.kernels.hybrid.HybridEngine;
import org.madworkbench.kernels.resident.OpenClEngine;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.Devices;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;

/** Opens the engine that a user asked for. */
public final class Engines {
  private Engines() {}

  /** The {@code auto} engine. */
  public static MadEngine open() {
    return open(EngineRequest.of(EngineKind.AUTO));
  }

  /**
   * A device is checked against the {@code java} engine before it is used.
   *
   * @throws org.madworkbench.kernels.runtime.DeviceException if a device was asked for, and is
   *     missing, fails or gives a wrong score
   */
  public static MadEngine open(EngineRequest request) {
    int threads = request.threads();
    return switch (request.effectiveKind()) {
      case AUTO ->
          new AutoEngine(
              new JavaEngine(threads),
              threads,
              () -> Candidate.all(threads),
              OpenClEngine.METRICS,
              StartupCosts.TYPICAL);
      case JAVA -> new JavaEngine(threads);
      case HYBRID -> {
        Device device = Devices.select(request.device());
        yield DeviceCheck.passed(
            HybridEngine.open(request.device(), request.variant(), threads),
            device.name(),
            List.of(Detail.SCORES));
      }
      case OPENCL -> {
        Device device = Devices.select(request.device());
        yield DeviceCheck.passed(
            new OpenClEngine(device, threads), device.name(), List.of(Detail.SCORES));
      }
    };
  }
}
