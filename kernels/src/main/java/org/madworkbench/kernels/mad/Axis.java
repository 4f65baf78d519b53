package org.madworkbench.kernels.mad;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.madworkbench.kernels.device.Precision;
import org.madworkbench.kernels.device.Tables;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.mad.Chirp;

/**
 * The tables for transforms along one side of an image.
 *
 * @param lines see {@link LineOrder}
 * @param steps how many of {@link Step} a transform takes
 * @param indices the lines, the slot of each output by line and by index, then the steps
 * @param factors twiddles; for Bluestein's convolution, then the chirp's spectrum, the chirp and
 *     its conjugate
 */
record Axis(
    int length, Factoring factoring, int[] lines, int steps, Buffer indices, Buffer factors) {

  /**
   * A pass of butterflies or, with radix 1, a product with some of the factors.
   *
   * @param extent the distance between a butterfly's legs, or the length of a product
   * @param reversed whether a pass twiddles first, or a product is conjugated
   */
  private record Step(int radix, int extent, int firstFactor, boolean reversed) {}

  static Axis plan(int length, int[] lines, Precision precision, Tables tables) {
    Factoring factoring = Factoring.of(length);
    int size = factoring.size();
    double[] factors = new double[2 * (size == length ? size : 2 * (size + length))];
    List<Step> steps = planPasses(factoring, factors);
    if (size != length) {
      planBluestein(length, factoring, factors);
      steps = convolution(steps, length, size);
    }
    ByteBuffer indices = allocate(Integer.BYTES * (2 * lines.length + length + 4 * steps.size()));
    for (int line : lines) {
      indices.putInt(line);
    }
    // The convolution's second FFT undoes the first one's shuffle.
    IntUnaryOperator slotOf = size == length ? factoring::slotOf : index -> index;
    for (int line : lines) {
      indices.putInt(line < 0 ? line : slotOf.applyAsInt(line));
    }
    for (int index = 0; index < length; index++) {
      indices.putInt(slotOf.applyAsInt(index));
    }
    for (Step step : steps) {
      indices
          .putInt(step.radix)
          .putInt(step.extent)
          .putInt(step.firstFactor)
          .putInt(step.reversed ? 1 : 0);
    }
    return new Axis(
        length,
        factoring,
        lines,
        steps.size(),
        tables.upload(indices.flip()),
        tables.upload(precision, factors));
  }

  /** Elements in a panel that runs along this axis. */
  int pitch() {
    return lines.length;
  }

  private static List<Step> planPasses(Factoring factoring, double[] twiddles) {
    List<Step> passes = new ArrayList<>();
    int span = factoring.size();
    for (int radix : factoring.radices()) {
      int stride = span / radix;
      int first = factoring.size() - span;
      passes.add(new Step(radix, stride, first, false));
      for (int i = 0; i < span - stride; i++) {
        putRoot(twiddles, first + i, (long) (i / stride + 1) * (i % stride), span);
      }
      span = stride;
    }
    return passes;
  }

  /** Chirp, FFT, chirp's spectrum, FFT, chirp. Conjugating around the second FFT inverts it. */
  private static List<Step> convolution(List<Step> passes, int length, int size) {
    List<Step> steps = new ArrayList<>();
    steps.add(new Step(1, length, 2 * size, false));
    steps.addAll(passes);
    steps.add(new Step(1, size, size, true));
    for (int i = passes.size() - 1; i >= 0; i--) {
      Step pass = passes.get(i);
      steps.add(new Step(pass.radix, pass.extent, pass.firstFactor, true));
    }
    steps.add(new Step(1, length, 2 * size + length, true));
    return steps;
  }

  private static void planBluestein(int length, Factoring factoring, double[] factors) {
    int size = factoring.size();
    Chirp chirp = Chirp.of(length, size);
    for (int k = 0; k < size; k++) {
      System.arraycopy(chirp.spectrum(), 2 * k, factors, 2 * (size + factoring.slotOf(k)), 2);
    }
    for (int i = 0; i < 2 * length; i++) {
      factors[4 * size + i] = chirp.values()[i];
      factors[4 * size + 2 * length + i] = i % 2 == 0 ? chirp.values()[i] : -chirp.values()[i];
    }
  }

  /** Stores exp(-2 pi i k / n). */
  private static void putRoot(double[] complex, int at, long k, long n) {
    double angle = -2 * Math.PI * (k % n) / n;
    complex[2 * at] = Math.cos(angle);
    complex[2 * at + 1] = Math.sin(angle);
  }

  private static ByteBuffer allocate(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.nativeOrder());
  }
}
