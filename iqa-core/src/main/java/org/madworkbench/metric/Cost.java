package org.madworkbench.metric;

/**
 * An estimate of what a metric takes for one pair.
 *
 * @param seconds in Java, on one core of about 2024
 * @param workingBytes while it runs, beyond the images themselves
 * @param preparedBytes for as long as a prepared reference is open
 */
public record Cost(double seconds, long workingBytes, long preparedBytes) {
  public static final Cost NONE = new Cost(0, 0, 0);

  public static Cost perPixel(
      int width, int height, double nanoseconds, int workingBytes, int preparedBytes) {
    long pixels = (long) width * height;
    return new Cost(pixels * nanoseconds / 1e9, pixels * workingBytes, pixels * preparedBytes);
  }
}
