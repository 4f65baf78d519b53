package org.madworkbench.kernels.colour;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.madworkbench.image.Picture;
import org.madworkbench.kernels.device.ColourUploads.Image;
import org.madworkbench.kernels.device.DeviceSession;
import org.madworkbench.kernels.device.DeviceShape;
import org.madworkbench.kernels.device.Pixels;
import org.madworkbench.kernels.device.Scratch;
import org.madworkbench.kernels.lab.Workload;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.Devices;
import org.madworkbench.metric.Metrics;
import org.madworkbench.parallel.Workers;

/**
 * Times the colour metrics as their peer is timed: from 8-bit images that are in pinned memory
 * already, through the upload, to the scores. The arguments are sizes, such as 1920x1080.
 */
public final class PinnedBenchmark {
  private static final long WARM_UP_NANOS = 1_000_000_000;
  private static final int RUNS = 101;

  private PinnedBenchmark() {}

  public static void main(String[] args) {
    Device device = Devices.get(0);
    System.out.println(device.name());
    try (DeviceSession session = new DeviceSession(device, DeviceShape.of(device), new Workers())) {
      for (String size : args) {
        List<Picture> pictures = Workload.synthetic(Workload.parseSize(size)).inColour().get();
        Supplier<Image> reference = pinned(session, pictures.get(0), Scratch.Use.REFERENCE_COLOURS);
        Supplier<Image> distorted = pinned(session, pictures.get(1), Scratch.Use.DISTORTED_COLOURS);
        Picture first = pictures.get(0);
        Supplier<DevicePair> pair =
            () ->
                new DevicePair(first.width(), first.height(), reference.get(), distorted.get(), 0);
        ColourRun ssimulacra2 = new ColourRun(session, Metrics.SSIMULACRA2);
        ColourRun butteraugli = new ColourRun(session, Metrics.BUTTERAUGLI);
        System.out.printf(
            Locale.ROOT,
            "%s: upload %.3f ms, ssimulacra2 %.3f ms, butteraugli %.3f ms%n",
            size,
            medianMillis(
                () -> {
                  DevicePair unused = pair.get();
                  session.queue.finish();
                }),
            medianMillis(() -> DeviceSsimulacra2.score(ssimulacra2, pair.get())),
            medianMillis(() -> DeviceButteraugli.score(butteraugli, pair.get(), false)));
      }
    }
  }

  /** Fills the pinned memory now, and returns what uploads it. */
  private static Supplier<Image> pinned(DeviceSession session, Picture picture, Scratch.Use use) {
    byte[] samples = picture.linear().srgbBytes().orElseThrow();
    Buffer buffer = Pixels.upload(session, samples, use);
    return () -> {
      session.queue.writeLater(buffer, 0, session.scratch.staging(use, samples.length));
      return new Image(buffer, 3);
    };
  }

  private static double medianMillis(Runnable work) {
    for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) {
      work.run();
    }
    double[] millis = new double[RUNS];
    for (int run = 0; run < RUNS; run++) {
      long start = System.nanoTime();
      work.run();
      millis[run] = (System.nanoTime() - start) / 1e6;
    }
    Arrays.sort(millis);
    return millis[RUNS / 2];
  }
}
