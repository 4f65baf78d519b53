package org.madworkbench.kernels.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.fail;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.image.Luma;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.kernels.runtime.TooLargeException;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.MadResult;
import org.madworkbench.mad.MadScores;
import org.madworkbench.mad.PreparedReference;
import org.madworkbench.mad.TestImages;
import org.madworkbench.metric.Engine;
import org.madworkbench.metric.ForwardingEngine;
import org.madworkbench.metric.Measurement;
import org.madworkbench.metric.Meter;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.Score;
import org.madworkbench.score.Scorer;

final class AutoEngineTest {
  private static final StartupCosts FREE = new StartupCosts(0, 0);
  private static final Luma REFERENCE = TestImages.waves(64, 64, 1);
  private static final Luma DISTORTED = TestImages.noisy(REFERENCE, 40, 2);
  private static final MadScores RIGHT = score(new JavaEngine()).scores();

  private final FakeDevice device = new FakeDevice();

  @Test
  void oneSmallPairNeverLooksForADevice() {
    try (MadEngine auto = auto(() -> fail("OpenCL was loaded"), StartupCosts.TYPICAL)) {
      assertThat(score(auto).engine()).isEqualTo("java");
    }
  }

  @Test
  void withNoDeviceItIsJavaWithoutComplaint() {
    try (MadEngine auto = auto(List::of, FREE)) {
      MadResult result = score(auto);

      assertThat(result.engine()).isEqualTo("java");
      assertThat(result.notes()).isEmpty();
    }
  }

  @Test
  void aJobShorterThanACompileUsesOnlyACompiledDevice() {
    StartupCosts slowCompiler = new StartupCosts(0, 1000);
    try (MadEngine cold = auto(() -> List.of(device.candidate(false)), slowCompiler);
        MadEngine warm = auto(() -> List.of(device.candidate(true)), slowCompiler)) {
      assertThat(score(cold).engine()).isEqualTo("java");
      assertThat(score(warm).engine()).isEqualTo(FakeDevice.NAME);
    }
  }

  @Test
  void aLongBatchGoesOnInJavaWhileTheDeviceCompilesAndThenMovesToIt() {
    Semaphore compiler = new Semaphore(0);
    DeviceOffer slow =
        new DeviceOffer(
            "Test GPU",
            false,
            false,
            () -> {
              compiler.acquireUninterruptibly();
              return device;
            });
    try (MadEngine auto = auto(() -> List.of(slow), StartupCosts.TYPICAL)) {
      auto.expectPairs(1_000_000);
      String whileCompiling = score(auto).engine();
      compiler.release();

      assertThat(whileCompiling).isEqualTo("java");
      assertThat(
              IntStream.range(0, 20_000)
                  .mapToObj(i -> score(auto).engine())
                  .anyMatch(FakeDevice.NAME::equals))
          .isTrue();
    }
    assertThat(device.closed).isTrue();
  }

  @Test
  void aDeviceStartsAsSoonAsAHeaderShowsThatItPays(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("large.png");
    ImageIO.write(new BufferedImage(900, 900, BufferedImage.TYPE_BYTE_GRAY), "png", file.toFile());
    CountDownLatch opened = new CountDownLatch(1);
    DeviceOffer watched =
        new DeviceOffer(
            "Test GPU",
            false,
            true,
            () -> {
              opened.countDown();
              return device;
            });
    try (MadEngine auto = auto(() -> List.of(watched), new StartupCosts(0.01, 15))) {
      new Scorer(new ForwardingEngine(auto) {}).read(file);

      assertThat(opened.await(1, TimeUnit.MINUTES)).isTrue();
    }
  }

  @Test
  void aDeviceThatFailsToBuildCostsNoPair() {
    DeviceOffer broken =
        new DeviceOffer(
            "Test GPU",
            false,
            true,
            () -> {
              throw new DeviceException("could not build mad.cl");
            });
    try (MadEngine auto = auto(() -> List.of(broken), FREE)) {
      assertRightWithOneNote(List.of(score(auto), score(auto)), "could not build mad.cl");
    }
  }

  @Test
  void aDeviceThatStartsWithAnyOtherFailureCostsNoPair() {
    device.beforeEachPair =
        () -> {
          throw new OutOfMemoryError("unable to create native thread");
        };
    try (MadEngine auto = auto(() -> List.of(device.candidate(true)), FREE)) {
      assertRightWithOneNote(List.of(score(auto), score(auto)), "native thread");
    }
  }

  @Test
  void bindingsThatCannotLoadAreNotedOnce() {
    try (MadEngine auto =
        auto(
            () -> {
              throw new DeviceException("no JNA");
            },
            FREE)) {
      assertThat(score(auto).notes()).containsExactly("java took over from OpenCL: no JNA");
      assertThat(score(auto).notes()).isEmpty();
    }
  }

  @Test
  void aClosedReferenceIsNotPreparedAgain() {
    try (MadEngine auto = auto(() -> List.of(device.candidate(true)), FREE)) {
      PreparedReference prepared = auto.prepare(REFERENCE);
      prepared.close();

      assertThatThrownBy(() -> prepared.score(DISTORTED, Detail.SCORES))
          .hasMessageContaining("closed");
      assertThat(device.prepared).hasValue(0);
    }
  }

  @Test
  void aDeviceThatDisagreesWithJavaIsNotUsed() {
    device.appearanceFactor = 1.001;
    try (MadEngine auto = auto(() -> List.of(device.candidate(true)), FREE)) {
      assertRightWithOneNote(List.of(score(auto), score(auto)), "scored a test pair");
      assertThat(device.closed).isTrue();
    }
  }

  @Test
  void aDeviceThatWasAskedForAndDisagreesIsRefused() {
    device.appearanceFactor = Double.NaN;

    assertThatThrownBy(() -> DeviceCheck.passed(device, "Test GPU", List.of(Detail.SCORES)))
        .isInstanceOf(DeviceException.class)
        .hasMessageStartingWith("Test GPU scored a test pair NaN");
  }

  @Test
  void aDeviceThatIsLostMidBatchCostsNoPair() {
    AtomicInteger calls = new AtomicInteger();
    device.beforeEachPair =
        () -> {
          if (calls.incrementAndGet() > 7) {
            throw new DeviceException("out of device memory");
          }
        };
    try (MadEngine auto = auto(() -> List.of(device.candidate(true)), FREE)) {
      try (PreparedReference prepared = auto.prepare(REFERENCE)) {
        List<MadResult> results =
            IntStream.range(0, 24)
                .parallel()
                .mapToObj(i -> prepared.score(DISTORTED, Detail.SCORES))
                .toList();

        assertRightWithOneNote(results, "out of device memory");
        assertThat(results).extracting(MadResult::engine).contains("java", FakeDevice.NAME);
        assertThat(device.prepared).hasValue(1);
      }
      assertThat(device.prepared).hasValue(0);
    }
  }

  @Test
  void anImageTooLargeForADeviceLeavesItTheSmallerOnes() {
    Luma large = TestImages.waves(90, 90, 1);
    AtomicInteger refusals = new AtomicInteger();
    try (MadEngine auto = auto(() -> List.of(device.candidate(true)), FREE)) {
      score(auto);
      device.beforeEachPair =
          () -> {
            refusals.incrementAndGet();
            throw new TooLargeException("the image is too large");
          };
      MadResult first = auto.score(large, large, Detail.SCORES);
      MadResult second = auto.score(large, large, Detail.SCORES);
      device.beforeEachPair = () -> {};

      assertThat(List.of(first, second, score(auto)))
          .extracting(MadResult::engine)
          .containsExactly("java", "java", FakeDevice.NAME);
      assertThat(first.notes())
          .containsExactly("java took over from Test GPU: the image is too large");
      assertThat(second.notes()).isEmpty();
      assertThat(refusals).hasValue(1);
    }
  }

  @Test
  void aLaneWithALongQueueLosesThePairToAnIdleOne() {
    EngineQueue java = EngineQueue.java(device, 1);
    EngineQueue gpu = EngineQueue.device(device.candidate(true), device, java);
    EngineQueue.Task pair = mad(512, 512);
    assertThat(gpu.secondsUntilDone(pair)).isLessThan(java.secondsUntilDone(pair));
    IntStream.range(0, 500).forEach(i -> gpu.join(pair));
    assertThat(gpu.secondsUntilDone(pair)).isGreaterThan(java.secondsUntilDone(pair));
  }

  @Test
  void aCpuRuntimeIsSparedAnImageThatWouldFillTheHeap() {
    EngineQueue java = EngineQueue.java(device, 1);
    EngineQueue cpu =
        EngineQueue.device(new DeviceOffer("Test CPU", true, true, () -> device), device, java);
    EngineQueue.Task largestAdmitted =
        mad(1024, (int) (Runtime.getRuntime().maxMemory() / 130 / 1024));
    assertThat(cpu.canHold(mad(512, 512))).isTrue();
    assertThat(cpu.canHold(largestAdmitted)).isFalse();
    assertThat(EngineQueue.device(device.candidate(true), device, java).canHold(largestAdmitted))
        .isTrue();
  }

  @Test
  void aCpuRuntimeIsGivenOnlyMad() {
    EngineQueue java = EngineQueue.java(device, 1);
    EngineQueue cpu =
        EngineQueue.device(new DeviceOffer("Test CPU", true, true, () -> device), device, java);
    EngineQueue.Task butteraugli = new EngineQueue.Task(Metrics.BUTTERAUGLI, 512, 512);

    assertThat(cpu.canHold(butteraugli)).isFalse();
    assertThat(EngineQueue.device(device.candidate(true), device, java).canHold(butteraugli))
        .isTrue();
  }

  @Test
  void sidesWithLargePrimesCountForMore() {
    double easy = mad(1920, 1080).work() / (1920 * 1080);
    assertThat(mad(2532, 1170).work() / (2532 * 1170) / easy).isCloseTo(2, within(1e-9));
  }

  @Test
  void eachMetricGoesWhereItIsQuickest() {
    Metric slowThere = Metrics.SSIMULACRA2;
    Engine uneven =
        new ForwardingEngine(device) {
          @Override
          public Meter open(Metric metric) {
            Duration time = metric.equals(slowThere) ? Duration.ofHours(1) : Duration.ZERO;
            return pair -> {
              Map<Metric, Double> values = super.open(metric).measure(pair).values();
              return new Measurement(
                  values, Map.of(), Optional.empty(), time, Map.of(), FakeDevice.NAME, List.of());
            };
          }
        };
    List<DeviceOffer> devices = List.of(new DeviceOffer("Test GPU", false, true, () -> uneven));
    try (MadEngine auto =
        new AutoEngine(new JavaEngine(1), 1, () -> devices, Set.of(Metrics.MAD, slowThere), FREE)) {
      Scorer scorer = new Scorer(auto).withMetrics(List.of(Metrics.MAD, slowThere, Metrics.PSNR));
      List<Score> scores =
          Stream.generate(() -> scorer.score(REFERENCE, DISTORTED)).limit(60).toList();

      assertThat(scores.get(0).measurements().get(slowThere).engine()).isEqualTo(FakeDevice.NAME);
      Map<Metric, Measurement> last = scores.get(59).measurements();
      assertThat(
              Stream.of(Metrics.MAD, slowThere, Metrics.PSNR)
                  .map(metric -> last.get(metric).engine()))
          .containsExactly(FakeDevice.NAME, "java", "java");
    }
  }

  private static EngineQueue.Task mad(int width, int height) {
    return new EngineQueue.Task(Metrics.MAD, width, height);
  }

  private static void assertRightWithOneNote(List<MadResult> results, String cause) {
    assertThat(results).extracting(MadResult::scores).containsOnly(RIGHT);
    assertThat(results.stream().flatMap(result -> result.notes().stream()))
        .singleElement()
        .asString()
        .startsWith("java took over from Test GPU")
        .contains(cause);
  }

  private static MadEngine auto(Supplier<List<DeviceOffer>> devices, StartupCosts costs) {
    return new AutoEngine(new JavaEngine(1), 1, devices, Set.of(Metrics.MAD), costs);
  }

  private static MadResult score(MadEngine engine) {
    return engine.score(REFERENCE, DISTORTED, Detail.SCORES);
  }
}
