package org.madworkbench.kernels.runtime;

import com.sun.jna.Function;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/**
 * Keeps OpenCL runtimes away from the signals on which the JVM depends. The JVM raises SIGSEGV in
 * its ordinary running, and SIGFPE for a division by zero.
 */
final class SignalGuard {
  private static final boolean POSIX = !System.getProperty("os.name").startsWith("Windows");
  private static final int SIGSEGV = 11;
  private static final int SIGNALS = 32;
  private static final long PAUSE_NANOS = 100_000;

  /** Room for any system's {@code struct sigaction}, whose first word is the handler. */
  private static final int ACTION_WORDS = 32;

  private SignalGuard() {}

  /** The JVM's handlers, as they were before any runtime loaded. */
  private static final class Original {
    static final Function SIGACTION = libc("sigaction");
    static final long[][] ACTIONS = new long[SIGNALS][];

    /** The handler that was last found in the JVM's place, or 0. */
    private static long intruder;

    static {
      Arrays.setAll(ACTIONS, Original::current);
    }

    static long[] current(int signal) {
      long[] action = new long[ACTION_WORDS];
      SIGACTION.invokeInt(new Object[] {signal, null, action});
      return action;
    }

    /** LLVM gives all its signals one handler, so other parties' changes can be left alone. */
    static synchronized void restore(boolean sweep) {
      long handler = current(SIGSEGV)[0];
      boolean displaced = handler != ACTIONS[SIGSEGV][0];
      intruder = displaced ? handler : intruder;
      for (int signal = 1; signal < SIGNALS && intruder != 0 && (displaced || sweep); signal++) {
        if (current(signal)[0] == intruder) {
          SIGACTION.invokeInt(new Object[] {signal, ACTIONS[signal], null});
        }
      }
    }
  }

  /**
   * Switches off what has a switch, in the C environment, which Java alone cannot write. With
   * PoCL's handler, Java's {@code 7 / 0} is 7; with Intel's, the next safepoint is fatal.
   */
  static void beforeLoading() {
    if (POSIX) {
      Function setenv = libc("setenv");
      setenv.invokeInt(new Object[] {"POCL_SIGFPE_HANDLER", "0", 1});
      setenv.invokeInt(new Object[] {"CL_DISABLE_STACK_TRACE", "1", 1});
      Original.restore(false);
    }
  }

  /**
   * Makes a call that may start a compiler. LLVM then installs one-shot crash handlers, with no
   * switch, and two Java threads that reach a safepoint together kill the process. Other threads
   * run during a long build, so a watcher puts the JVM's handlers back at once rather than
   * afterwards. LLVM believes that its own are still there, and does not try again.
   */
  static <T> T during(Supplier<T> call) {
    if (!POSIX) {
      return call.get();
    }
    CompletableFuture<Void> finished = new CompletableFuture<>();
    Thread watcher =
        new Thread(
            () -> {
              while (!finished.isDone()) {
                Original.restore(false);
                LockSupport.parkNanos(PAUSE_NANOS);
              }
            },
            "OpenCL signal guard");
    watcher.setDaemon(true);
    watcher.start();
    try {
      return call.get();
    } finally {
      finished.complete(null);
      Original.restore(true);
    }
  }

  private static Function libc(String name) {
    return Function.getFunction("c", name);
  }
}
