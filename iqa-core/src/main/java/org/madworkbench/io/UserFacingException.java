package org.madworkbench.io;

import org.jspecify.annotations.Nullable;

/** A failure that is no fault of the program. Its message is one line for the user. */
public abstract class UserFacingException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Remedy remedy;

  UserFacingException(String message, @Nullable Throwable cause, Remedy remedy) {
    super(message, cause);
    this.remedy = remedy;
  }

  public final Remedy remedy() {
    return remedy;
  }
}
