package org.madworkbench.io;

/**
 * An input cannot be used. The message is one line for the user, naming the input and the cause.
 */
public class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }
}
