package org.madworkbench.kernels.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import org.madworkbench.image.Luma;
import org.madworkbench.kernels.resident.OpenClEngine;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadScores;
import org.madworkbench.metric.Engine;
import org.madworkbench.metric.ForwardingEngine;
import org.madworkbench.metric.ImagePair;
import org.madworkbench.metric.MadMeter;
import org.madworkbench.metric.Measurement;
import org.madworkbench.metric.Meter;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.OpaqueImage;
import org.madworkbench.parallel.Workers;

/** Tries a device on one small pair, since a faulty driver can give numbers that look plausible. */
final class DeviceCheck {
  private static final double TOLERANCE = 1e-4;

  /** One side takes mixed radices, and the other Bluestein's convolution. */
  private static final int WIDTH = 120;

  private static final int HEIGHT = 67;

  private static final Luma REFERENCE = texture(4);
  private static final Luma DISTORTED = texture(60);

  private static final Map<Metric, Future<Measurement>> IN_JAVA = new ConcurrentHashMap<>();

  private DeviceCheck() {}

  /** Returns the engine, or closes it and throws {@link DeviceException}. */
  static MadEngine passed(MadEngine engine, String device, List<Detail> details) {
    boolean passed = false;
    Future<Measurement> inJava = inJava(Metrics.MAD);
    try {
      for (Detail detail : details) {
        MadScores scores = engine.score(REFERENCE, DISTORTED, detail).scores();
        MadScores expected = MadMeter.toResult(Workers.await(inJava)).scores();
        if (!isClose(scores.detection(), expected.detection())
            || !isClose(scores.appearance(), expected.appearance())) {
          throw new DeviceException(
              device
                  + " scored a test pair "
                  + (float) scores.mad()
                  + " where the java engine has "
                  + (float) expected.mad()
                  + "; try another version of its driver");
        }
      }
      passed = true;
      return engine;
    } finally {
      if (!passed) {
        engine.close();
      }
    }
  }

  /**
   * Opens the device and tries all that it will be asked for, which also compiles every program.
   */
  static MadEngine passedInFull(DeviceOffer device, Set<Metric> metrics) {
    metrics.stream()
        .filter(device::isWorthGiving)
        .forEach(
            metric -> {
              Future<?> unused = inJava(metric);
            });
    MadEngine engine =
        passed(device.opener().get(), device.name(), List.of(Detail.SCORES, Detail.MAPS));
    try {
      metrics.stream()
          .filter(device::isWorthGiving)
          .forEach(metric -> require(Engine.of(engine), device.name(), metric));
      return engine;
    } catch (RuntimeException | Error e) {
      engine.close();
      throw e;
    }
  }

  /** Tries MAD now, and any other metric before its first pair, so that only those are compiled. */
  static MadEngine onFirstUse(OpenClEngine engine, String device) {
    Set<Metric> tried = ConcurrentHashMap.newKeySet();
    return new ForwardingEngine(passed(engine, device, List.of(Detail.SCORES))) {
      @Override
      public Meter open(Metric metric) {
        if (OpenClEngine.METRICS.contains(metric) && !tried.contains(metric)) {
          require(engine, device, metric);
          tried.add(metric);
        }
        return engine.open(metric);
      }
    };
  }

  /** MAD has had its turn in {@link #passed}. */
  private static void require(Engine engine, String device, Metric metric) {
    if (metric.equals(Metrics.MAD)) {
      return;
    }
    Future<Measurement> inJava = inJava(metric);
    Optional<String> difference =
        measure(engine, metric).differenceFrom(Workers.await(inJava), metric);
    if (difference.isPresent()) {
      throw new DeviceException(
          device
              + " failed a test pair: "
              + difference.get()
              + "; try another version of its driver");
    }
  }

  /** A cold Java takes as long over the test pair as a device takes to start, so they overlap. */
  private static Future<Measurement> inJava(Metric metric) {
    return IN_JAVA.computeIfAbsent(
        metric,
        absent ->
            CompletableFuture.supplyAsync(
                () -> {
                  try (MadEngine java = new JavaEngine(1)) {
                    return measure(Engine.of(java), metric);
                  }
                }));
  }

  private static Measurement measure(Engine engine, Metric metric) {
    return ImagePair.on(
            engine,
            OpaqueImage.of(REFERENCE),
            OpaqueImage.of(DISTORTED),
            new Workers(1),
            Detail.SCORES)
        .measurement(metric);
  }

  private static boolean isClose(double actual, double expected) {
    return Math.abs(actual - expected) <= TOLERANCE * expected;
  }

  private static Luma texture(int noise) {
    SplittableRandom random = new SplittableRandom(noise);
    byte[] samples = new byte[WIDTH * HEIGHT];
    for (int i = 0; i < samples.length; i++) {
      int x = i % WIDTH;
      int y = i / WIDTH;
      double waves = 40 * Math.sin(x / 19.0) * Math.cos(y / 11.0);
      samples[i] = (byte) (140 + (int) waves + random.nextInt(-noise, noise + 1));
    }
    return Luma.of(WIDTH, HEIGHT, samples);
  }
}
