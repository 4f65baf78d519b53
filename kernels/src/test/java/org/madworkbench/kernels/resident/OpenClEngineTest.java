package org.madworkbench.kernels.resident;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.madworkbench.mad.TestImages.conformance;
import static org.madworkbench.mad.TestImages.draw;
import static org.madworkbench.mad.TestImages.noisy;
import static org.madworkbench.mad.TestImages.waves;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.madworkbench.image.FloatMap;
import org.madworkbench.image.Luma;
import org.madworkbench.kernels.device.TestShapes;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.kernels.runtime.TestDevices;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadEngineContract;
import org.madworkbench.mad.MadResult;
import org.madworkbench.mad.MadScores;
import org.madworkbench.mad.PreparedReference;

final class OpenClEngineTest extends MadEngineContract {
  private final MadEngine java = new JavaEngine();

  @Override
  protected MadEngine open() {
    return new OpenClEngine(TestDevices.get(), 2);
  }

  @Test
  void withoutDoublesPhotographsStayOnTheDeviceAndFlatImagesGoToJava() {
    Device device = TestDevices.get();
    try (MadEngine single =
        new OpenClEngine(device, TestShapes.limited(device, 1 << 30, false), 2)) {
      assertThat(
              scoreAsJavaDoes(single, conformance("camera.png"), conformance("camera.jpeg10.png"))
                  .engine())
          .isEqualTo("opencl");
      assertThat(
              scoreAsJavaDoes(
                      single, conformance("on-white.png"), conformance("on-white.jpeg30.png"))
                  .engine())
          .isEqualTo("java");
    }
  }

  @Test
  void aSmallLargestAllocationMeansSmallerBatchesAndThenAClearRefusal() {
    Device device = TestDevices.get();
    try (MadEngine small =
        new OpenClEngine(device, TestShapes.limited(device, 1 << 20, device.hasDoubles()), 2)) {
      Luma large = waves(600, 600, 1);
      assertThatThrownBy(() -> small.score(large, large, Detail.SCORES))
          .isInstanceOf(DeviceException.class)
          .hasMessageContainingAll("too large", "java engine");

      Luma fitting = waves(200, 190, 2);
      assertThat(scoreAsJavaDoes(small, fitting, noisy(fitting, 30, 3)).engine())
          .isEqualTo("opencl");
    }
  }

  /** Single precision's error in a photograph's worst cell is 20 times this map's tolerance. */
  @Test
  void theMapOfAFaintChangeIsRight() {
    Luma reference = conformance("camera.png");
    Luma distorted =
        draw(512, 512, (x, y) -> (int) reference.at(x, y) + (x == 100 && y == 100 ? 1 : 0));

    FloatMap actual =
        engine().score(reference, distorted, Detail.MAPS).maps().orElseThrow().appearance();

    FloatMap expected =
        java.score(reference, distorted, Detail.MAPS).maps().orElseThrow().appearance();
    double worst = 0;
    for (int i = 0; i < expected.values().length; i++) {
      worst = Math.max(worst, Math.abs(actual.values()[i] - expected.values()[i]));
    }
    assertThat(worst).isLessThan(tolerance() * expected.max());
  }

  /** Appearance is then almost 0, and the blend magnifies any rounding in it. */
  @Test
  void aChangeOfBrightnessAloneIsRight() {
    Luma reference = draw(160, 160, (x, y) -> 200 + (x / 5 + y / 7) % 3 * 2);
    double[] darker = new double[160 * 160];
    for (int i = 0; i < darker.length; i++) {
      darker[i] = reference.at(i % 160, i / 160) * 1.000001 - 200;
    }

    assertThat(scoreAsJavaDoes(engine(), reference, Luma.of(160, 160, darker)).scores().detection())
        .isPositive();
  }

  /**
   * The filtered lightness is within a float's rounding of the darkness threshold, on each side.
   */
  @Test
  void cellsOnTheDarknessThresholdAreJudgedAsJavaJudgesThem() {
    double threshold = Math.pow(0.5 / 0.9809 / 0.02874, 3 / 2.2);
    for (double offset : new double[] {-1e-7, 1e-7}) {
      double[] flat = new double[96 * 96];
      Arrays.fill(flat, threshold + offset);
      Luma distorted = noisy(draw(96, 96, (x, y) -> 50), 40, 5);

      double detection =
          scoreAsJavaDoes(engine(), Luma.of(96, 96, flat), distorted).scores().detection();

      assertThat(detection > 0).isEqualTo(offset > 0);
    }
  }

  @Test
  void deviceMemoryStaysFlatOverMixedSizesAndIsAllGivenBack() {
    long before = Buffer.liveBytes();
    try (MadEngine own = open()) {
      scoreMixedSizes(own, 1);
      long settled = Buffer.liveBytes() - before;
      scoreMixedSizes(own, 2);
      assertThat(Buffer.liveBytes() - before).isLessThan(settled * 5 / 4);
    }
    assertThat(Buffer.liveBytes()).isEqualTo(before);
  }

  @Test
  void aClosedReferenceIsRefusedAndNotReadFromFreedMemory() {
    Luma image = waves(96, 96, 1);
    Luma distorted = noisy(image, 30, 2);
    PreparedReference prepared = engine().prepare(image);
    prepared.score(distorted, Detail.SCORES);
    prepared.close();

    assertThatThrownBy(() -> prepared.score(distorted, Detail.SCORES))
        .isInstanceOf(IllegalStateException.class);
  }

  private static void scoreMixedSizes(MadEngine engine, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    for (int i = 0; i < 100; i++) {
      Luma image = waves(random.nextInt(60, 100), random.nextInt(60, 100), i);
      try (PreparedReference prepared = engine.prepare(image)) {
        prepared.score(noisy(image, 20, i), Detail.SCORES);
      }
    }
  }

  private MadResult scoreAsJavaDoes(MadEngine engine, Luma reference, Luma distorted) {
    MadScores expected = java.score(reference, distorted, Detail.SCORES).scores();
    MadResult result = engine.score(reference, distorted, Detail.SCORES);
    assertClose("detection", result.scores().detection(), expected.detection());
    assertClose("appearance", result.scores().appearance(), expected.appearance());
    assertClose("mad", result.mad(), expected.mad());
    return result;
  }
}
