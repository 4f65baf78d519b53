package org.madworkbench.mad;

/**
 * The constants of Bluestein's algorithm, which makes a DFT of any length a convolution of a longer
 * and more convenient one. Both arrays hold interleaved complex values.
 *
 * @param values exp(-i pi n² / length) for each n below the length
 * @param spectrum the DFT of their conjugates, mirrored about 0 and divided by its size
 */
public record Chirp(double[] values, double[] spectrum) {
  /** The convolution's {@code size} must be at least {@code 2 * length - 1}. */
  public static Chirp of(int length, int size) {
    double[] values = new double[2 * length];
    double[] spectrum = new double[2 * size];
    for (int n = 0; n < length; n++) {
      double angle = -Math.PI * ((long) n * n % (2L * length)) / length;
      values[2 * n] = Math.cos(angle);
      values[2 * n + 1] = Math.sin(angle);
      for (int at : new int[] {n, (size - n) % size}) {
        spectrum[2 * at] = values[2 * n] / size;
        spectrum[2 * at + 1] = -values[2 * n + 1] / size;
      }
    }
    LineTransform.of(size).forward(spectrum);
    return new Chirp(values, spectrum);
  }
}
