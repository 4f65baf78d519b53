package org.madworkbench.io;

/**
 * An input cannot be used. The message is one line for the user, naming the input and the cause.
 */
public class InputException extends UserFacingException {
  private static final long serialVersionUID = 1L;

  public InputException(String message) {
    this(message, Remedy.NONE);
  }

  public InputException(String message, Remedy remedy) {
    super(message, null, remedy);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause, Remedy.NONE);
  }
}
