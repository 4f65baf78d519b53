package org.madworkbench.io;

/**
 * An output cannot be written. The message is one line for the user, naming the file and the cause.
 */
public class OutputException extends UserFacingException {
  private static final long serialVersionUID = 1L;

  public OutputException(String message) {
    this(message, Remedy.NONE);
  }

  public OutputException(String message, Remedy remedy) {
    super(message, null, remedy);
  }

  public OutputException(String message, Throwable cause) {
    super(message, cause, Remedy.NONE);
  }
}
