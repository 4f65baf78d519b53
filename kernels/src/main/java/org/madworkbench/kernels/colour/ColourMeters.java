package org.madworkbench.kernels.colour;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.madworkbench.image.LinearImage;
import org.madworkbench.kernels.device.DeviceSession;
import org.madworkbench.kernels.device.DeviceShape;
import org.madworkbench.kernels.device.Pixels;
import org.madworkbench.kernels.device.Precision;
import org.madworkbench.kernels.device.Scratch;
import org.madworkbench.kernels.device.Tables;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.mad.Detail;
import org.madworkbench.metric.Butteraugli;
import org.madworkbench.metric.ImagePair;
import org.madworkbench.metric.Measurement;
import org.madworkbench.metric.Meter;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Ssimulacra2;
import org.madworkbench.parallel.Workers;

/**
 * Opens the meters of the colour metrics on one device, and keeps the images that they last read.
 */
public final class ColourMeters {
  public static final Set<Metric> METRICS = Set.of(Metrics.SSIMULACRA2, Metrics.BUTTERAUGLI);

  /** What a buffer holds, for as long as the session does not replace that buffer. */
  private record Upload(WeakReference<LinearImage> source, DevicePair.Image image) {}

  private final DeviceSession session;
  private final Map<Scratch.Use, Upload> uploads = new EnumMap<>(Scratch.Use.class);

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
            onDevice(pair.reference().linear(), Scratch.Use.REFERENCE_COLOURS),
            onDevice(pair.distorted().linear(), Scratch.Use.DISTORTED_COLOURS),
            0);
    ColourRun run = new ColourRun(session, metric);
    Measurement result =
        metric.equals(Metrics.SSIMULACRA2)
            ? Ssimulacra2.measurement(DeviceSsimulacra2.score(run, images), start)
            : Butteraugli.measurement(
                DeviceButteraugli.score(run, images, pair.detail() == Detail.MAPS), pair, start);
    result.values().values().forEach(session::requireFinite);
    return result.by(DeviceSession.ENGINE);
  }

  private DevicePair.Image onDevice(LinearImage image, Scratch.Use use) {
    Upload known = uploads.remove(use);
    if (known == null
        || !known.source.refersTo(image)
        || !known.image.buffer().equals(session.scratch.buffer(use, 0))) {
      known = new Upload(new WeakReference<>(image), upload(image, use));
      // The device can start on this image while the host copies the other.
      session.queue.flush();
    }
    uploads.put(use, known);
    return known.image;
  }

  private DevicePair.Image upload(LinearImage image, Scratch.Use use) {
    int width = image.width();
    Optional<byte[]> bytes = image.srgbBytes();
    if (bytes.isPresent()) {
      return new DevicePair.Image(
          Pixels.upload(session, bytes.get(), use), bytes.get().length / width / image.height());
    }
    Buffer buffer = session.scratch.buffer(use, 3L * Float.BYTES * width * image.height());
    try (Tables writer = session.newTables()) {
      writer.write(
          buffer,
          Precision.SINGLE,
          image.height(),
          3 * width,
          (y, values) -> {
            float[][] rgb = new float[3][width];
            image.read(y, 0, width, rgb);
            Arrays.setAll(values, i -> rgb[i / width][i % width]);
          });
    }
    return new DevicePair.Image(buffer, 0);
  }
}
