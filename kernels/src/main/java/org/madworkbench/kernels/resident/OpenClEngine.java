package org.madworkbench.kernels.resident;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.madworkbench.kernels.colour.ColourMeters;
import org.madworkbench.kernels.device.DeviceSession;
import org.madworkbench.kernels.device.DeviceShape;
import org.madworkbench.kernels.mad.DeviceMad;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.metric.ForwardingEngine;
import org.madworkbench.metric.Meter;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.parallel.Workers;

/**
 * Measures on one OpenCL device the metrics that have kernels, and the others in Java. Calls from
 * several threads take turns on the device.
 */
public final class OpenClEngine extends ForwardingEngine {
  public static final String NAME = DeviceSession.ENGINE;

  /** The metrics that have kernels. */
  public static final Set<Metric> METRICS =
      Stream.concat(Stream.of(Metrics.MAD), ColourMeters.METRICS.stream())
          .collect(Collectors.toUnmodifiableSet());

  private final DeviceSession session;
  private final ColourMeters colourMeters;

  /**
   * Starts the device. A metric's first pair compiles its program, or loads it from disk.
   *
   * @param threads the most Java threads that planning and copying may use
   */
  public OpenClEngine(Device device, int threads) {
    this(device, DeviceShape.of(device), threads);
  }

  OpenClEngine(Device device, DeviceShape shape, int threads) {
    this(new DeviceSession(device, shape, new Workers(threads)));
  }

  private OpenClEngine(DeviceSession session) {
    super(new DeviceMad(session));
    this.session = session;
    colourMeters = new ColourMeters(session);
  }

  /** Whether the engine would start on this device without waiting for a compiler. */
  public static boolean isCompiledFor(Device device) {
    return DeviceMad.isCompiledFor(device) && ColourMeters.isCompiledFor(device);
  }

  @Override
  public Meter open(Metric metric) {
    return ColourMeters.METRICS.contains(metric) ? colourMeters.open(metric) : super.open(metric);
  }

  @Override
  public void close() {
    session.close();
    super.close();
  }
}
