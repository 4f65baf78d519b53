package org.madworkbench.kernels.runtime;

/** A device's compiler refused a program. The message holds its first error. */
public final class BuildException extends DeviceException {
  private static final long serialVersionUID = 1L;

  private final String log;

  BuildException(String message, String log, Throwable cause) {
    super(message, cause);
    this.log = log;
  }

  /** All that the compiler said. */
  public String log() {
    return log;
  }
}
