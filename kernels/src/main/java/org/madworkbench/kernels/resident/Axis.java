package org.madworkbench.kernels.resident;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.IntUnaryOperator;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.mad.Chirp;

/**
 * The tables for transforms along one side of an image.
 *
 * @param lines see {@link LineOrder}
 * @param indices the lines, the slot of each output by line and by index, then (radix, stride,
 *     first twiddle) per pass
 * @param factors twiddles; for Bluestein's convolution, then the chirp's spectrum, the chirp and
 *     its conjugate
 */
record Axis(int length, Factoring factoring, int[] lines, Buffer indices, Buffer factors) {

  static Axis plan(int length, int[] lines, Precision precision, Tables tables) {
    Factoring factoring = Factoring.of(length);
    int size = factoring.size();
    ByteBuffer indices =
        allocate(Integer.BYTES * (2 * lines.length + length + 3 * factoring.radices().size()));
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
    double[] factors = new double[2 * (size == length ? size : 2 * (size + length))];
    int span = size;
    for (int radix : factoring.radices()) {
      int stride = span / radix;
      int first = size - span;
      indices.putInt(radix).putInt(stride).putInt(first);
      for (int i = 0; i < span - stride; i++) {
        putRoot(factors, first + i, (long) (i / stride + 1) * (i % stride), span);
      }
      span = stride;
    }
    if (size != length) {
      planBluestein(length, factoring, factors);
    }
    return new Axis(
        length, factoring, lines, tables.upload(indices.flip()), tables.upload(precision, factors));
  }

  /** Elements in a panel that runs along this axis. */
  int pitch() {
    return lines.length;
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
