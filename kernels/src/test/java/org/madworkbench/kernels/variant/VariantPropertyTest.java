package org.madworkbench.kernels.variant;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.madworkbench.kernels.runtime.BuildException;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.ProgramSource;
import org.madworkbench.kernels.runtime.TestDevices;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.CellStatistics;
import org.madworkbench.mad.PlainBlockStatistics;

/** Every variant against the plain statement of block statistics, on seeded awkward inputs. */
class VariantPropertyTest {
  private static final List<CellGrid> AWKWARD =
      List.of(
          new CellGrid(34, 34),
          new CellGrid(37, 41),
          new CellGrid(34, 1031),
          new CellGrid(1039, 35),
          new CellGrid(512, 47),
          new CellGrid(516, 48),
          new CellGrid(251, 211));

  @ParameterizedTest
  @MethodSource("org.madworkbench.kernels.variant.Variants#all")
  void matchesThePlainStatement(Variant variant) {
    check(variant, variant.defaults(TestDevices.get()), 8);
  }

  /** Small enough for Oclgrind, which {@code .ci/opencl} runs it under. */
  @ParameterizedTest
  @MethodSource("org.madworkbench.kernels.variant.Variants#all")
  void smallOddSizes(Variant variant) {
    Device device = TestDevices.get();
    Settings defaults = variant.defaults(device);
    List<Settings> settings =
        variant.equals(Variants.standard())
            ? List.of(
                defaults,
                new Settings(32, 1, 4, 1),
                new Settings(4, 4, 2, 1),
                new Settings(4, 16, 2, 1))
            : List.of(defaults);
    try (Context context = device.open()) {
      for (Settings each : settings) {
        try (VariantRunner runner = new VariantRunner(context, variant, each)) {
          check(context, runner, new CellGrid(37, 35), 2, new Random(1));
          check(
              context,
              runner,
              new CellGrid(variant.equals(Variants.standard()) ? 139 : 34, 43),
              defaults.subbandsPerLaunch(),
              new Random(2));
        }
      }
    }
  }

  /** The first row is what a GPU runs. */
  @ParameterizedTest
  @CsvSource({"tiled,128,1,4", "tiled,32,2,2", "tiled,4,1,2", "simd,8,4,1", "simd,32,8,1"})
  void otherSettingsMatchToo(String variant, int group, int vector, int unroll) {
    check(Variants.named(variant), new Settings(group, vector, unroll, 1), 2);
  }

  /** {@code .ci/opencl} names the transport. Otherwise the compiler says what the device has. */
  @Test
  void usesTheBestTransportThatTheDeviceHas() {
    Device device = TestDevices.get();
    String named = System.getProperty("transport");
    Transport expected = named == null ? bestThatCompiles(device) : Transport.valueOf(named);

    assertThat(Variants.named("channel-2").transport(device)).contains(expected);
    assertThat(Variants.standard().transport(device)).isEmpty();
  }

  private static Transport bestThatCompiles(Device device) {
    String channel =
        """
        #pragma OPENCL EXTENSION cl_intel_channels : enable
        channel int wire;
        kernel void send() { write_channel_intel(wire, 1); }
        kernel void take(global int *out) { *out = read_channel_intel(wire); }
        """;
    String pipe =
        "kernel void send(write_only pipe int wire) { int one = 1; write_pipe(wire, &one); }";
    if (compiles(device, new ProgramSource("channel", channel, ""))) {
      return Transport.INTEL_CHANNELS;
    }
    return compiles(device, new ProgramSource("pipe", pipe, "-cl-std=CL2.0"))
        ? Transport.PIPES
        : Transport.BUFFERS;
  }

  private static boolean compiles(Device device, ProgramSource source) {
    try (Context context = device.open()) {
      context.build(source);
      return true;
    } catch (BuildException refused) {
      return false;
    }
  }

  private static void check(Variant variant, Settings settings, int randomSizes) {
    Random random = new Random(variant.name().hashCode());
    List<CellGrid> grids = new ArrayList<>(AWKWARD);
    for (int i = 0; i < randomSizes; i++) {
      grids.add(new CellGrid(34 + random.nextInt(130), 34 + random.nextInt(70)));
    }
    try (Context context = TestDevices.get().open();
        VariantRunner runner = new VariantRunner(context, variant, settings)) {
      for (CellGrid grid : grids) {
        int subbands = settings.subbandsPerLaunch() * (1 + random.nextInt(3));
        check(context, runner, grid, subbands, random);
      }
    }
  }

  private static void check(
      Context context, VariantRunner runner, CellGrid grid, int count, Random random) {
    List<double[][]> planes = IntStream.range(0, count).mapToObj(i -> plane(grid, random)).toList();
    try (Batch batch = new Batch(context, grid, count)) {
      for (int i = 0; i < count; i++) {
        batch.put(i, planes.get(i));
      }
      assertThat(runner.runGuarded(batch)).isEqualTo(new VariantRunner.Guards(true, true));
      for (int i = 0; i < count; i++) {
        CellStatistics actual = CellStatistics.allocate(grid.cells());
        batch.get(i, actual);
        CellStatistics expected = PlainBlockStatistics.of(planes.get(i));
        assertClose(grid + " std", actual.std(), expected.std(), 0);
        assertClose(grid + " skewness", actual.skewness(), expected.skewness(), 1);
        assertClose(grid + " kurtosis", actual.kurtosis(), expected.kurtosis(), 1);
      }
    }
  }

  private static void assertClose(String what, double[] actual, double[] expected, double floor) {
    double worst = 0;
    for (int i = 0; i < actual.length; i++) {
      if (actual[i] != expected[i]) {
        double scale = Math.max(floor, Math.abs(expected[i]));
        worst = Math.max(worst, Math.abs(actual[i] - expected[i]) / scale);
      }
    }
    assertThat(worst).as(what).isBetween(0.0, 1e-4);
  }

  /** Values that floats hold exactly, so that only the kernel's arithmetic is under test. */
  private static double[][] plane(CellGrid grid, Random random) {
    int kind = random.nextInt(5);
    double[][] plane = new double[grid.height()][grid.width()];
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        double noise = random.nextDouble();
        double value =
            switch (kind) {
              case 0 -> 500 * Math.pow(noise, 40) + noise;
              case 1 ->
                  30 + noise; // The mean dwarfs the spread, nearly as far as a kernel takes it.
              case 2 -> 1e-11 * noise; // Unscaled fourth powers would underflow.
              case 3 -> (y < 21 ? 400 : 1e-7) * noise; // The edge of a letterbox.
              default -> x < 23 ? 0 : noise;
            };
        plane[y][x] = (float) value;
      }
    }
    return plane;
  }
}
