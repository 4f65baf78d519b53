package org.madworkbench.io;

/** What a user can do about a failure. Each interface words it in its own terms. */
public enum Remedy {
  /** None beyond what the message says. */
  NONE,
  /** Finish the job that wrote the file. */
  RESUME,
  /** Let the file be replaced. */
  OVERWRITE,
  RESUME_OR_OVERWRITE,
  /** Say which column holds the ratings. */
  NAME_THE_RATINGS,
  /** Score the pairs first. */
  SCORE
}
