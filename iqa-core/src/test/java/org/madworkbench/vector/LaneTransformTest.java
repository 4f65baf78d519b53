package org.madworkbench.vector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jtransforms.fft.DoubleFFT_1D;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

final class LaneTransformTest {
  /**
   * Every short length, common sides, primes whose predecessors are awkward too, and random ones.
   */
  static IntStream lengths() {
    return IntStream.concat(
        IntStream.concat(IntStream.rangeClosed(2, 300), new Random(13).ints(40, 300, 5000)),
        IntStream.of(509, 719, 1080, 1366, 1369, 1439, 1920, 2532, 2879, 3024, 4032, 4096, 8000));
  }

  @ParameterizedTest
  @MethodSource("lengths")
  void agreesWithJTransformsInEveryLane(int length) {
    Random random = new Random(length);
    int lanes = length % 50 == 0 ? Lanes.MOST : 1 + random.nextInt(20);
    double[][] lines = new double[lanes][];
    Arrays.setAll(lines, lane -> random.doubles(2L * length, -1, 1).toArray());
    LaneTransform transform = new LaneTransform(length);
    double[][] slots = Lanes.elements(transform.slots());
    DoubleFFT_1D reference = new DoubleFFT_1D(length);

    double[][] spectra = run(transform, slots, lines, transform::forwardOutput);
    Stream.of(lines).forEach(reference::complexForward);
    assertThat(worstError(spectra, lines)).isLessThan(1e-13 * Math.sqrt(length));

    double[][] restored = run(transform, slots, lines, transform::inverseOutput);
    Stream.of(lines).forEach(line -> reference.complexInverse(line, false));
    assertThat(worstError(restored, lines)).isLessThan(1e-13 * length);
  }

  private static double[][] run(
      LaneTransform transform, double[][] slots, double[][] lines, IntUnaryOperator outputs) {
    int length = lines[0].length / 2;
    for (int index = 0; index < length; index++) {
      for (int lane = 0; lane < lines.length; lane++) {
        slots[LaneTransform.input(index)][lane] = lines[lane][2 * index];
        slots[LaneTransform.input(index)][lane + Lanes.MOST] = lines[lane][2 * index + 1];
      }
    }
    transform.run(slots, lines.length);
    return IntStream.range(0, length)
        .mapToObj(k -> slots[outputs.applyAsInt(k)])
        .toArray(double[][]::new);
  }

  private static double worstError(double[][] elements, double[][] lines) {
    double worst = 0;
    for (int lane = 0; lane < lines.length; lane++) {
      for (int k = 0; k < elements.length; k++) {
        worst =
            Math.max(
                worst,
                Math.hypot(
                    elements[k][lane] - lines[lane][2 * k],
                    elements[k][lane + Lanes.MOST] - lines[lane][2 * k + 1]));
      }
    }
    return worst;
  }
}
