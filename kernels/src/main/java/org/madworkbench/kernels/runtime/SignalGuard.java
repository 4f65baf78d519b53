package org.madworkbench.kernels.runtime;

import com.sun.jna.Function;

/** Keeps OpenCL runtimes away from the signals on which the JVM depends. */
final class SignalGuard {
  private static final String POCL_SWITCH = "POCL_SIGFPE_HANDLER";

  private SignalGuard() {}

  /**
   * PoCL takes over SIGFPE as it loads, after which Java's {@code 7 / 0} is 7. Its only switch is
   * in the C environment, which Java cannot write. The launchers set it, and so never load JNA.
   */
  static void beforeLoading() {
    if (!"0".equals(System.getenv(POCL_SWITCH))
        && !System.getProperty("os.name").startsWith("Windows")) {
      Function.getFunction("c", "setenv").invokeInt(new Object[] {POCL_SWITCH, "0", 1});
    }
  }
}
