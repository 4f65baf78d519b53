package org.madworkbench.kernels.mad;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jtransforms.fft.DoubleFFT_2D;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.madworkbench.kernels.device.DeviceSession;
import org.madworkbench.kernels.device.DeviceShape;
import org.madworkbench.kernels.device.Precision;
import org.madworkbench.kernels.device.Scratch;
import org.madworkbench.kernels.device.TestShapes;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.TestDevices;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.parallel.Workers;
import org.madworkbench.testing.Prerequisites;

/** The device's 2-D DFT against JTransforms, on seeded random data of many lengths. */
final class TransformPropertyTest {
  private static final long SEED = 2010;

  @ParameterizedTest(name = "{0}, shaped for a small GPU: {2}")
  @CsvSource({"SINGLE,2e-6,false", "DOUBLE,1e-13,false", "SINGLE,2e-6,true", "DOUBLE,1e-13,true"})
  void equalsJTransforms(Precision precision, double tolerance, boolean smallGpu) {
    Device device = TestDevices.get();
    Prerequisites.require(
        precision == Precision.SINGLE || device.hasDoubles(), "a device with doubles");
    Random random = new Random(SEED);
    DeviceShape shape = smallGpu ? TestShapes.smallGpu(device) : DeviceShape.of(device);
    try (DeviceSession started = new DeviceSession(device, shape, new Workers())) {
      MadSession session = new MadSession(started);
      sizes(random)
          .forEach(
              grid ->
                  assertThat(relativeError(session, session.plans.get(grid, precision), random))
                      .as("%s", grid)
                      .isLessThan(tolerance));
    }
  }

  /** Every short length, the usual long ones, lines too long for local memory, and random ones. */
  private static Stream<CellGrid> sizes(Random random) {
    int[] lengths =
        IntStream.concat(
                IntStream.of(
                    509, 512, 761, 1080, 1331, 1366, 1920, 2197, 2401, 3840, 4096, 4099, 8400),
                random.ints(20, 200, 3000))
            .toArray();
    return Stream.concat(
        IntStream.range(34, 120).mapToObj(side -> new CellGrid(side, side + 86)),
        IntStream.of(lengths)
            .mapToObj(
                length -> length % 3 == 0 ? new CellGrid(length, 35) : new CellGrid(36, length)));
  }

  private static double relativeError(MadSession session, Plan plan, Random random) {
    int width = plan.grid.width();
    int height = plan.grid.height();
    double[] expected = random.doubles(2L * width * height, -1, 1).toArray();
    ByteBuffer plane = ByteBuffer.allocate((int) plan.planeBytes()).order(ByteOrder.nativeOrder());
    for (int row = 0; row < plan.y.pitch(); row++) {
      for (int column = 0; column < plan.x.pitch(); column++) {
        int x = plan.x.lines()[column];
        int y = plan.y.lines()[row];
        for (int part = 0; part < 2 && x >= 0 && y >= 0; part++) {
          plan.precision.put(
              plane, at(plan, plan.x, row, column, part), expected[2 * (y * width + x) + part]);
        }
      }
    }
    Buffer rows = session.scratch.buffer(Scratch.Use.PLANES, plan.planeBytes());
    Buffer spectrum = session.scratch.buffer(Scratch.Use.SPECTRUM, plan.planeBytes());
    session.queue.write(rows, 0, plane);
    new Transforms(session, plan).forward(rows, spectrum);
    session.queue.read(spectrum, 0, plane);

    new DoubleFFT_2D(height, width).complexForward(expected);
    double error = 0;
    double energy = 0;
    for (int column = 0; column < plan.x.pitch(); column++) {
      int x = plan.x.lines()[column];
      for (int i = 0; i < 2 * height && x >= 0; i++) {
        int at = at(plan, plan.y, column, i / 2, i % 2) * plan.precision.bytes;
        double actual =
            plan.precision == Precision.SINGLE ? plane.getFloat(at) : plane.getDouble(at);
        double wanted = expected[2 * (i / 2 * width + x) + i % 2];
        error += (actual - wanted) * (actual - wanted);
        energy += wanted * wanted;
      }
    }
    return Math.sqrt(error / energy);
  }

  private static int at(Plan plan, Axis along, int line, int position, int part) {
    return (2 * (line / plan.lanes * along.pitch() + position) + part) * plan.lanes
        + line % plan.lanes;
  }
}
