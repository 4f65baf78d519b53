package org.madworkbench.kernels.resident;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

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

/** Every kernel in every shape, on images small enough to run under Oclgrind. */
final class SmallOddSizesTest {
  @ParameterizedTest(name = "{0}x{1}, {2} lanes, {3} threads, {4} local bytes, {5}")
  @CsvSource({
    "37, 35,  1, 32,  4096, SCORES",
    "35, 39,  1, 32,   256, MAPS",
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
}
