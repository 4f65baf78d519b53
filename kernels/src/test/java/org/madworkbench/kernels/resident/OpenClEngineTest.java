package org.madworkbench.kernels.resident;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.madworkbench.mad.TestImages.conformance;
import static org.madworkbench.mad.TestImages.draw;
import static org.madworkbench.mad.TestImages.noisy;
import static org.madworkbench.mad.TestImages.waves;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.madworkbench.image.FloatMap;
import org.madworkbench.image.Luma;
import org.madworkbench.image.Pictures;
import org.madworkbench.image.Rgb;
import org.madworkbench.kernels.device.DeviceSession;
import org.madworkbench.kernels.device.DeviceShape;
import org.madworkbench.kernels.device.Scratch;
import org.madworkbench.kernels.device.TestShapes;
import org.madworkbench.kernels.mad.DeviceMad;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.TestDevices;
import org.madworkbench.kernels.runtime.TooLargeException;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadEngineContract;
import org.madworkbench.mad.MadMaps;
import org.madworkbench.mad.MadResult;
import org.madworkbench.mad.MadScores;
import org.madworkbench.mad.PreparedReference;
import org.madworkbench.mad.Stage;
import org.madworkbench.metric.OpaqueImage;
import org.madworkbench.parallel.Workers;
import org.madworkbench.testing.Prerequisites;

final class OpenClEngineTest extends MadEngineContract {
  private final MadEngine java = new JavaEngine();

  @Override
  protected MadEngine open() {
    return new OpenClEngine(TestDevices.get(), 2);
  }

  @Test
  void withoutDoublesFlatImagesGoToJava() {
    Device device = TestDevices.get();
    try (MadEngine single =
        new OpenClEngine(device, TestShapes.limited(device, 1 << 30, false), 2)) {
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
          .isInstanceOf(TooLargeException.class)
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

  /** On a device without doubles, a pair that leaves single precision goes to Java. */
  @ParameterizedTest
  @CsvSource({
    "camera.png, camera.jpeg10.png",
    "camera.png, camera.jpeg30.png",
    "camera.png, camera.jpeg75.png",
    "camera.png, camera.jpeg98.png",
    "camera.png, camera.blur.png",
    "camera.png, camera.noise.png",
    "chelsea.png, chelsea.jpeg20.png",
    "chelsea.png, chelsea.png",
    "coffee.png, coffee.webp30.png"
  })
  void photographsNeedNoDoubles(String reference, String distorted) {
    Device device = TestDevices.get();
    try (MadEngine single =
        new OpenClEngine(device, TestShapes.limited(device, 1 << 30, false), 2)) {
      Luma original = conformance(reference);
      Luma copy = conformance(distorted);
      assertThat(scoreAsJavaDoes(single, original, copy).engine()).isEqualTo("opencl");

      try (PreparedReference prepared = single.prepare(original);
          MadEngine java = new JavaEngine()) {
        MadResult shown = prepared.score(copy, Detail.SHOWN_MAPS);
        MadMaps exact = java.score(original, copy, Detail.MAPS).maps().orElseThrow();
        assertThat(shown.engine()).isEqualTo("opencl");
        assertSameColours(shown.maps().orElseThrow().detection(), exact.detection());
        assertSameColours(shown.maps().orElseThrow().appearance(), exact.appearance());
      }
    }
  }

  /** A colour map has 256 steps. */
  private static void assertSameColours(FloatMap shown, FloatMap exact) {
    assertThat(shown.values()).containsExactly(exact.values(), within(exact.max() / 256));
  }

  @Test
  void lumaMadeOnTheDeviceIsJavasForEveryColour() {
    // Noise holds few of the colours whose luma lies near a half, so these are all of that kind.
    int[] colours = IntStream.range(0, 1 << 24).filter(OpenClEngineTest::roundsNarrowly).toArray();
    BufferedImage image = new BufferedImage(67, colours.length / 67, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, 67, image.getHeight(), colours, 0, 67);
    OpaqueImage reference = OpaqueImage.of(Pictures.of(image), Rgb.WHITE);
    Luma luma = reference.luma();
    Device device = TestDevices.get();
    try (DeviceSession session = new DeviceSession(device, DeviceShape.of(device), new Workers());
        MadEngine mad = new DeviceMad(session)) {
      session.colours.of(reference, Scratch.Use.REFERENCE_COLOURS);
      assertThat(session.colours.sourceOf(luma)).isPresent();

      assertThat(mad.score(luma, Pictures.of(image).luma(), Detail.SCORES).scores())
          .isEqualTo(new MadScores(0, 0));
    }
  }

  private static boolean roundsNarrowly(int rgb) {
    double luma =
        0.298936021293775 * (rgb >> 16)
            + 0.587043074451121 * (rgb >> 8 & 255)
            + 0.114020904255103 * (rgb & 255);
    return Math.abs(luma % 1 - 0.5) < 2e-4;
  }

  @Test
  void workThatIsRedoneInDoubleIsTimedApart() {
    Prerequisites.require(TestDevices.get().hasDoubles(), "an OpenCL device with doubles");
    Luma photograph = conformance("chelsea.png");
    Luma pattern = conformance("check1.png");

    assertThat(engine().score(photograph, photograph, Detail.SCORES).timings())
        .doesNotContainKey(Stage.REDONE);
    assertThat(engine().score(pattern, conformance("check1_noise.png"), Detail.SCORES).timings())
        .containsKeys(Stage.DEVICE, Stage.REDONE);
  }

  @Test
  void flatBlocksOfAPeriodicPatternNeedNoJava() {
    Prerequisites.require(TestDevices.get().hasDoubles(), "an OpenCL device with doubles");

    assertThat(
            scoreAsJavaDoes(engine(), conformance("check1.png"), conformance("check1_noise.png"))
                .engine())
        .isEqualTo("opencl");
  }

  /**
   * The score jumps where a ripple on stripes lifts a subband over the limit of flatness. Closing
   * in on that point leaves doubles unable to tell which side of it they are on.
   */
  @Test
  void blocksOnTheLimitOfFlatnessAreJudgedAsJavaJudgesThem() {
    Luma flat = rippledStripes(0);
    double below = 1e-13;
    double above = 1e-8;
    for (int step = 0; step < 24; step++) {
      double ripple = Math.sqrt(below * above);
      if (scoreAsJavaDoes(engine(), flat, rippledStripes(ripple)).scores().appearance() < 0.01) {
        below = ripple;
      } else {
        above = ripple;
      }
    }
    assertThat(above).as("the jump").isBetween(1e-12, 1e-9);
  }

  private static Luma rippledStripes(double ripple) {
    double[] samples = new double[192 * 96];
    Arrays.setAll(samples, i -> 20 + i % 2 * 200 + ripple * Math.sin(i % 192 * Math.PI / 48));
    return Luma.of(192, 96, samples);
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
