package org.madworkbench.kernels.runtime;

/** A device has no room for this work. It still does smaller work. */
public final class TooLargeException extends DeviceException {
  private static final long serialVersionUID = 1L;

  public TooLargeException(String message) {
    super(message);
  }

  TooLargeException(String message, Throwable cause) {
    super(message, cause);
  }
}
