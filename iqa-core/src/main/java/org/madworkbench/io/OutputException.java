package org.madworkbench.io;

/**
 * An output cannot be written. The message is one line for the user, naming the file and the cause.
 */
public class OutputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public OutputException(String message) {
    super(message);
  }

  public OutputException(String message, Throwable cause) {
    super(message, cause);
  }
}
