package org.madworkbench.kernels.hybrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.madworkbench.mad.TestImages.conformance;
import static org.madworkbench.mad.TestImages.draw;
import static org.madworkbench.mad.TestImages.noisy;
import static org.madworkbench.mad.TestImages.onCanvas;
import static org.madworkbench.mad.TestImages.waves;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.madworkbench.image.Luma;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.TestDevices;
import org.madworkbench.kernels.variant.Knob;
import org.madworkbench.kernels.variant.SizeClass;
import org.madworkbench.kernels.variant.Transport;
import org.madworkbench.kernels.variant.Tunings;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.kernels.variant.Variants;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadResult;
import org.madworkbench.mad.PreparedReference;

class HybridEngineTest {
  private static final Luma REFERENCE = waves(70, 50, 1);
  private static final Luma DISTORTED = noisy(REFERENCE, 30, 2);

  @TempDir Path folder;

  static Stream<Arguments> hardForSinglePrecision() {
    Luma camera = conformance("camera.png");
    Luma damaged = conformance("camera.jpeg30.png");
    Luma shape = waves(64, 64, 5);
    return Stream.of(
        Arguments.of("letterbox", onCanvas(camera, 512, 2048, 0), onCanvas(damaged, 512, 2048, 0)),
        Arguments.of(
            "shape on white",
            onCanvas(shape, 1920, 1080, 255),
            onCanvas(noisy(shape, 25, 6), 1920, 1080, 255)),
        Arguments.of(
            "ramp", draw(2048, 200, (x, y) -> x / 8), draw(2048, 200, (x, y) -> x / 64 * 8)),
        Arguments.of(
            "stripes, whose subbands are constant",
            draw(192, 120, (x, y) -> x % 3 * 100),
            draw(192, 120, (x, y) -> (x + y) % 2 * 200)),
        Arguments.of(
            "one pixel",
            draw(640, 480, (x, y) -> x == 9 && y == 9 ? 254 : 255),
            draw(640, 480, (x, y) -> x == 300 && y == 200 ? 0 : 255)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("hardForSinglePrecision")
  void agreesWithJava(String name, Luma reference, Luma distorted) {
    try (MadEngine hybrid = open(Variants.standard())) {
      assertAgrees(hybrid, reference, distorted);
    }
  }

  @Test
  void closingWaitsForACallUnderWay() {
    Luma large = waves(700, 700, 1);
    MadEngine hybrid = open(Variants.standard());
    long idle = Buffer.liveBytes();
    CompletableFuture<MadResult> call =
        CompletableFuture.supplyAsync(() -> hybrid.score(large, large, Detail.SCORES));
    while (Buffer.liveBytes() == idle && !call.isDone()) {
      Thread.onSpinWait();
    }

    hybrid.close();

    assertThat(call.join().mad()).isZero();
    assertThatThrownBy(() -> hybrid.score(large, large, Detail.SCORES))
        .hasMessage("the engine is closed");
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 4, 10, 20})
  void anyNumberOfSubbandsPerLaunchGivesTheSameScore(int subbands) {
    Device device = TestDevices.get();
    Variant tiled = Variants.standard();
    tunings()
        .store(
            device,
            tiled,
            SizeClass.SMALL,
            tiled.defaults(device).with(Knob.SUBBANDS_PER_LAUNCH, subbands));
    try (MadEngine hybrid = open(tiled);
        PreparedReference prepared = hybrid.prepare(REFERENCE)) {
      MadResult pair = assertAgrees(hybrid, REFERENCE, DISTORTED);
      assertThat(prepared.score(DISTORTED, Detail.SCORES).scores()).isEqualTo(pair.scores());
      assertThat(pair.notes()).isEmpty();
    }
  }

  @Test
  void saysWhichTransportRanAndThatTuningWasDamaged() throws IOException {
    Files.writeString(tunings().file(), "broken=\\u12");
    try (MadEngine hybrid = open(Variants.named("channel-3"))) {
      assertThat(assertAgrees(hybrid, REFERENCE, DISTORTED).notes())
          .containsExactly(
              "channel-3 ran over " + Transport.of(TestDevices.get()).label(),
              "ignored damaged tuning in " + tunings().file() + "; run iqa tune again");
    }
  }

  @Test
  void mixedSizesLeaveDeviceMemoryBoundedAndClosingFreesIt() {
    long before = Buffer.liveBytes();
    try (MadEngine hybrid = open(Variants.standard())) {
      long settled = 0;
      for (int i = 0; i < 60; i++) {
        Luma image = waves(100 - i, 36, i);
        hybrid.score(image, image, Detail.SCORES);
        settled = i == 20 ? Buffer.liveBytes() : settled;
      }
      assertThat(Buffer.liveBytes()).isGreaterThan(before).isLessThan(settled);
    }
    assertThat(Buffer.liveBytes()).isEqualTo(before);
  }

  @Test
  void aSlowVariantIsCancelledInMidRunAndGoesOnWorking() throws Exception {
    try (MadEngine hybrid = open(Variants.named("channel-2"))) {
      hybrid.score(REFERENCE, DISTORTED, Detail.SCORES);
      long idle = Buffer.liveBytes();
      Luma large = waves(2048, 1024, 3);
      CompletableFuture<MadResult> outcome = new CompletableFuture<>();
      Thread caller =
          new Thread(
              () ->
                  outcome.completeAsync(
                      () -> hybrid.score(large, large, Detail.SCORES), Runnable::run));
      caller.start();
      while (Buffer.liveBytes() == idle && !outcome.isDone()) {
        Thread.sleep(1);
      }
      Thread.sleep(300);
      caller.interrupt();

      assertThatThrownBy(() -> outcome.get(60, TimeUnit.SECONDS))
          .hasCauseInstanceOf(CancellationException.class);
      assertAgrees(hybrid, REFERENCE, DISTORTED);
    }
  }

  @Test
  void anUnknownVariantListsTheKnownOnes() {
    assertThatThrownBy(() -> HybridEngine.open(OptionalInt.empty(), Optional.of("tilted"), 1))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("tilted", "tiled", "channel-4");
  }

  private Tunings tunings() {
    return new Tunings(folder.resolve("tuning.properties"));
  }

  private MadEngine open(Variant variant) {
    return HybridEngine.open(TestDevices.get(), variant, 2, tunings());
  }

  private static MadResult assertAgrees(MadEngine hybrid, Luma reference, Luma distorted) {
    try (MadEngine java = new JavaEngine()) {
      MadResult expected = java.score(reference, distorted, Detail.MAPS);
      MadResult actual = hybrid.score(reference, distorted, Detail.MAPS);
      assertThat(actual.engine()).isEqualTo(HybridEngine.NAME);
      double appearance = expected.scores().appearance();
      assertThat(actual.scores().appearance()).isCloseTo(appearance, within(1e-5 * appearance));

      float[] expectedMap = expected.maps().orElseThrow().appearance().values();
      float[] actualMap = actual.maps().orElseThrow().appearance().values();
      double largest = 0;
      double worst = 0;
      for (int i = 0; i < expectedMap.length; i++) {
        largest = Math.max(largest, expectedMap[i]);
        worst = Math.max(worst, Math.abs(actualMap[i] - expectedMap[i]));
      }
      assertThat(worst).isBetween(0.0, 1e-4 * largest);
      return actual;
    }
  }
}
