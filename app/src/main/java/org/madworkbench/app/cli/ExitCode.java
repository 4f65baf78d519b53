package org.madworkbench.app.cli;

/** What the process returns. Scripts depend on these numbers. */
public final class ExitCode {
  public static final int DONE = 0;

  /** A {@code --fail-if} condition held, or a target was out of reach. */
  public static final int CONDITION_HELD = 1;

  public static final int USAGE = 2;

  /** An input could not be scored. */
  public static final int BAD_INPUT = 3;

  /** A requested device or the output failed. */
  public static final int DEVICE_OR_OUTPUT = 4;

  /** A fault in the program, numbered as in {@code sysexits.h}. */
  public static final int INTERNAL_ERROR = 70;

  /** Cancelled, numbered as shells report Ctrl-C. */
  public static final int INTERRUPTED = 130;

  private ExitCode() {}
}
