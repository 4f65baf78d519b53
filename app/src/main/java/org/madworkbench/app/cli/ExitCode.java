package org.madworkbench.app.cli;

/** What the process returns. Scripts depend on these numbers. */
final class ExitCode {
  static final int DONE = 0;

  /** A {@code --fail-if} condition held, or a target was out of reach. */
  static final int CONDITION_HELD = 1;

  static final int USAGE = 2;

  /** An input could not be scored. */
  static final int BAD_INPUT = 3;

  /** A requested device or the output failed. */
  static final int DEVICE_OR_OUTPUT = 4;

  /** A fault in the program, numbered as in {@code sysexits.h}. */
  static final int INTERNAL_ERROR = 70;

  /** Cancelled, numbered as shells report Ctrl-C. */
  static final int INTERRUPTED = 130;

  private ExitCode() {}
}
