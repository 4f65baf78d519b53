package org.madworkbench.kernels.resident;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.madworkbench.image.Luma;
import org.madworkbench.kernels.device.DeviceShape;
import org.madworkbench.kernels.device.TestShapes;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.TestDevices;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadScores;
import org.madworkbench.mad.TestImages;
import org.madworkbench.metric.Measurement;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.Score;
import org.madworkbench.score.Scorer;

/** Every kernel in every shape, on images small enough to run under Oclgrind. */
final class SmallOddSizesTest {
  @ParameterizedTest(name = "{0}x{1}, {2} lanes, {3} threads, {4} local bytes, {5}")
  @CsvSource({
    "37, 35,  1, 32,  4096, SCORES",
    "35, 39,  1, 32,   256, MAPS",
    "41, 38,  1, 32,   400, SHOWN_MAPS",
    "39, 37, 16,  1, 30000, SCORES"
  })
  void matchJava(int width, int height, int lanes, int threads, int localBytes, Detail detail) {
    Device device = TestDevices.get();
    if (threads > 1) {
      TestShapes.requireSharedLines(device);
    }
    DeviceShape shape =
        new DeviceShape(
            lanes, threads, 1, localBytes, 1 << 17, 1 << 26, 1 << 27, device.hasDoubles());
    Luma reference = TestImages.waves(width, height, 1);
    Luma distorted = TestImages.deep(TestImages.noisy(reference, 90, 2));
    try (MadEngine engine = new OpenClEngine(device, shape, 1);
        MadEngine java = new JavaEngine()) {
      MadScores actual = engine.score(reference, distorted, detail).scores();

      MadScores expected = java.score(reference, distorted, detail).scores();
      assertThat(actual.detection()).isCloseTo(expected.detection(), withinPercentage(0.01));
      assertThat(actual.appearance()).isCloseTo(expected.appearance(), withinPercentage(0.01));
    }
  }

  @ParameterizedTest(name = "{0}x{1}, {2} lanes, {3} threads, {4}")
  @CsvSource({"19, 17, 1, 32, MAPS", "9, 21, 16, 1, SCORES"})
  void colourMetricsMatchJava(int width, int height, int lanes, int threads, Detail detail) {
    Device device = TestDevices.get();
    DeviceShape shape = new DeviceShape(lanes, threads, 1, 4096, 1 << 17, 1 << 26, 1 << 27, false);
    Luma reference = TestImages.waves(width, height, 1);
    Luma distorted = TestImages.deep(TestImages.noisy(reference, 30, 2));
    List<Metric> metrics = List.of(Metrics.SSIMULACRA2, Metrics.BUTTERAUGLI);

    try (MadEngine engine = new OpenClEngine(device, shape, 1)) {
      Score actual =
          new Scorer(engine).withMetrics(metrics).withDetail(detail).score(reference, distorted);
      Score expected = new Scorer().withMetrics(metrics).score(reference, distorted);

      for (Metric metric : metrics) {
        Measurement measured = actual.measurements().get(metric);
        assertThat(measured.engine()).isEqualTo(OpenClEngine.NAME);
        assertThat(measured.differenceFrom(expected.measurements().get(metric), metric)).isEmpty();
      }
    }
  }
}
