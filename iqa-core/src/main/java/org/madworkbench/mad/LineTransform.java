package org.madworkbench.mad;

import org.jtransforms.fft.DoubleFFT_1D;
import org.visnow.jlargearrays.ConcurrencyUtils;

/** An unscaled 1-D DFT of interleaved complex values, in place. Thread safe. */
sealed interface LineTransform {
  /**
   * JTransforms' time per point grows with a length's prime factors, and from this one on a
   * convolution is quicker. It switches to one itself, but only from 211.
   */
  int SLOW_PRIME = 47;

  void forward(double[] line);

  void inverse(double[] line);

  static LineTransform of(int length) {
    if (Lengths.largestPrimeFactor(length) < SLOW_PRIME) {
      return new Direct(new DoubleFFT_1D(length));
    }
    int size = Integer.highestOneBit(2 * length - 1) * 2;
    return new Convolved(Chirp.of(length, size), of(size));
  }

  /** JTransforms' own. */
  record Direct(DoubleFFT_1D fft) implements LineTransform {
    static {
      // We spread whole transforms over the cores; its threads would only compete with ours.
      ConcurrencyUtils.setNumberOfThreads(1);
    }

    @Override
    public void forward(double[] line) {
      fft.complexForward(line);
    }

    @Override
    public void inverse(double[] line) {
      fft.complexInverse(line, false);
    }
  }

  /** Bluestein's algorithm on a transform of a power of two. */
  record Convolved(Chirp chirp, LineTransform longer) implements LineTransform {
    @Override
    public void forward(double[] line) {
      convolve(line, 1);
    }

    /** The chirp is symmetric, so conjugating the constants reverses the direction. */
    @Override
    public void inverse(double[] line) {
      convolve(line, -1);
    }

    private void convolve(double[] line, double sign) {
      double[] padded = new double[chirp.spectrum().length];
      multiply(line, chirp.values(), sign, padded);
      longer.forward(padded);
      multiply(padded, chirp.spectrum(), sign, padded);
      longer.inverse(padded);
      multiply(padded, chirp.values(), sign, line);
    }

    private static void multiply(double[] values, double[] factors, double sign, double[] into) {
      for (int i = 0; i < factors.length; i += 2) {
        double real = values[i];
        double imaginary = values[i + 1];
        double turn = sign * factors[i + 1];
        into[i] = real * factors[i] - imaginary * turn;
        into[i + 1] = real * turn + imaginary * factors[i];
      }
    }
  }
}
