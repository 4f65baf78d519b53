package org.madworkbench.kernels.colour;

import java.util.Set;
import org.madworkbench.kernels.device.DeviceSession;
import org.madworkbench.kernels.device.DeviceShape;
import org.madworkbench.kernels.device.Scratch;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.metric.Butteraugli;
import org.madworkbench.metric.ImagePair;
import org.madworkbench.metric.Measurement;
import org.madworkbench.metric.Meter;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Ssimulacra2;
import org.madworkbench.parallel.Workers;

/** Opens the meters of the colour metrics on one device. */
public final class ColourMeters {
  public static final Set<Metric> METRICS = Set.of(Metrics.SSIMULACRA2, Metrics.BUTTERAUGLI);

  private final DeviceSession session;

  public ColourMeters(DeviceSession session) {
    this.session = session;
  }

  /** Whether they would start on this device without waiting for a compiler. */
  public static boolean isCompiledFor(Device device) {
    DeviceShape shape = DeviceShape.of(device);
    return METRICS.stream()
        .allMatch(
            metric -> new ColourProgram(shape, metric).source(shape.threads()).isCachedFor(device));
  }

  /** A meter for one of the {@link #METRICS}. A shared reference stays on the device unasked. */
  public Meter open(Metric metric) {
    return pair ->
        session.run(metric.cost(pair.width(), pair.height()), () -> measure(metric, pair));
  }

  private Measurement measure(Metric metric, ImagePair pair) {
    Workers.checkCancelled();
    long start = System.nanoTime();
    DevicePair images =
        new DevicePair(
            pair.width(),
            pair.height(),
            session.colours.of(pair.reference(), Scratch.Use.REFERENCE_COLOURS),
            session.colours.of(pair.distorted(), Scratch.Use.DISTORTED_COLOURS),
            0);
    ColourRun run = new ColourRun(session, metric);
    Measurement result =
        metric.equals(Metrics.SSIMULACRA2)
            ? Ssimulacra2.measurement(DeviceSsimulacra2.score(run, images), start)
            : Butteraugli.measurement(
                DeviceButteraugli.score(run, images, pair.detail().hasMaps()), pair, start);
    result.values().values().forEach(session::requireFinite);
    return result.by(DeviceSession.ENGINE);
  }
}
