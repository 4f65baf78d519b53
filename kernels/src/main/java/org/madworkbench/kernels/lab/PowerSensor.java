package org.madworkbench.kernels.lab;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Something that reports the power that a part of the machine draws. */
public interface PowerSensor {
  /** A measurement under way. */
  interface Meter extends AutoCloseable {
    /** The mean since it started, or NaN if the sensor stopped answering. */
    double watts();

    @Override
    default void close() {}
  }

  String name();

  Meter start();

  /** Those that this machine has and this user may read. */
  static List<PowerSensor> available() {
    return Stream.of(Rapl.find(Path.of("/sys/class/powercap")), NvidiaSmi.find())
        .flatMap(sensor -> sensor.stream().map(PowerSensor.class::cast))
        .toList();
  }
}
