package org.madworkbench.kernels.engine;

import java.util.List;
import org.madworkbench.image.Luma;
import org.madworkbench.kernels.hybrid.HybridEngine;
import org.madworkbench.kernels.resident.OpenClEngine;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.Devices;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.vector.VectorEngine;

/** Opens the engine that a user asked for. */
public final class Engines {
  private static final int LONG_SIDE = 1 << 15;

  private Engines() {}

  /** The {@code auto} engine. */
  public static MadEngine open() {
    return open(EngineRequest.of(EngineKind.AUTO));
  }

  /**
   * Compiles every program for the devices that {@code auto} would use, and stores them on disk, so
   * that it can start those devices at once from then on.
   */
  public static void compileForAuto() {
    for (DeviceOffer device : DeviceOffer.all(Runtime.getRuntime().availableProcessors())) {
      try (MadEngine engine = DeviceCheck.passedInFull(device, OpenClEngine.METRICS)) {
        // A side too long for local memory takes further programs, and maps take those in double.
        Luma strip =
            Luma.of(
                LONG_SIDE, MadEngine.MINIMUM_SIDE, new byte[LONG_SIDE * MadEngine.MINIMUM_SIDE]);
        for (Detail detail : List.of(Detail.SCORES, Detail.MAPS)) {
          engine.score(strip, strip, detail);
        }
      }
    }
  }

  /**
   * Whether {@code engine} is an {@code auto} that did without a device only to spare compiling.
   */
  public static boolean missedADevice(MadEngine engine) {
    return engine instanceof AutoEngine auto && auto.missedADevice();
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
              new VectorEngine(threads),
              threads,
              () -> DeviceOffer.all(threads),
              OpenClEngine.METRICS,
              StartupCosts.TYPICAL);
      case JAVA -> new JavaEngine(threads);
      case VECTOR -> new VectorEngine(threads);
      case HYBRID -> {
        Device device = Devices.select(request.device());
        yield DeviceCheck.passed(
            HybridEngine.open(request.device(), request.variant(), threads),
            device.name(),
            List.of(Detail.SCORES));
      }
      case OPENCL -> {
        Device device = Devices.select(request.device());
        yield DeviceCheck.onFirstUse(new OpenClEngine(device, threads), device.name());
      }
    };
  }
}
