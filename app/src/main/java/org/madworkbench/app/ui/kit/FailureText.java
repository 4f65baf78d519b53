package org.madworkbench.app.ui.kit;

import java.io.UncheckedIOException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import org.madworkbench.io.OutOfMemory;

/** Puts whatever went wrong into one line for the user. */
public final class FailureText {
  private FailureText() {}

  public static String describe(Throwable failure) {
    Throwable cause = failure.getCause();
    boolean wrapper =
        failure instanceof ExecutionException
            || failure instanceof CompletionException
            || failure instanceof UncheckedIOException;
    if (wrapper && cause != null) {
      return describe(cause);
    }
    if (failure instanceof OutOfMemoryError) {
      return OutOfMemory.advice();
    }
    // These carry a line written for users; others need their name too.
    boolean ours =
        failure instanceof IllegalArgumentException
            || failure.getClass().getName().startsWith("org.madworkbench.");
    String message = failure.getMessage();
    return ours && message != null ? message : "Unexpected failure: " + failure;
  }
}
