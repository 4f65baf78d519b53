package org.madworkbench.dataset.scorefile;

import org.madworkbench.io.OutputException;
import org.madworkbench.io.Remedy;

/** A score file belongs to another job, or cannot be trusted. It has not been touched. */
public final class CannotResumeException extends OutputException {
  private static final long serialVersionUID = 1L;

  CannotResumeException(String message) {
    super(message, Remedy.OVERWRITE);
  }
}
