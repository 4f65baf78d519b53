package org.madworkbench.kernels.runtime;

/**
 * When one command ran, in nanoseconds by the device's clock.
 *
 * @param name the kernel's name, or the kind of transfer
 */
public record CommandTime(Kind kind, String name, long start, long end) {
  /** What a command does. */
  public enum Kind {
    UPLOAD,
    KERNEL,
    DOWNLOAD,
    /** A copy or fill within the device. */
    COPY
  }

  public long nanos() {
    return end - start;
  }
}
