package org.madworkbench.kernels.engine;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.madworkbench.kernels.mad.DeviceMad;
import org.madworkbench.kernels.resident.OpenClEngine;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.kernels.runtime.Devices;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;

/**
 * A device that {@code auto} could start.
 *
 * @param sharesCores whether it runs on the cores that Java would use
 * @param compiled whether it would start without waiting for a compiler
 */
record DeviceOffer(String name, boolean sharesCores, boolean compiled, Supplier<MadEngine> opener) {
  /**
   * Every GPU, strongest first; failing that a CPU runtime. That uses every core, so it is left out
   * if {@code threads} asks for fewer.
   */
  static List<DeviceOffer> all(int threads) {
    Optional<String> obstacle = Devices.obstacle();
    if (obstacle.isPresent()) {
      throw new DeviceException(obstacle.get());
    }
    List<Device> chosen = ofType(Device.Type.GPU);
    if (chosen.isEmpty() && threads >= Runtime.getRuntime().availableProcessors()) {
      chosen = ofType(Device.Type.CPU).stream().limit(1).toList();
    }
    return chosen.stream()
        .map(
            device ->
                new DeviceOffer(
                    device.name(),
                    device.type() == Device.Type.CPU,
                    device.type() == Device.Type.CPU
                        ? DeviceMad.isCompiledFor(device)
                        : OpenClEngine.isCompiledFor(device),
                    () -> new OpenClEngine(device, threads)))
        .toList();
  }

  /**
   * A CPU runtime beats Java only at MAD. For the other metrics Java also reuses the reference's
   * work.
   */
  boolean isWorthGiving(Metric metric) {
    return !sharesCores || metric.equals(Metrics.MAD);
  }

  private static List<Device> ofType(Device.Type type) {
    return Devices.all().stream()
        .filter(device -> device.type() == type && device.isDependable())
        .toList();
  }
}
