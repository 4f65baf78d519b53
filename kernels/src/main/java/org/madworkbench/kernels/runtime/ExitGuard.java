package org.madworkbench.kernels.runtime;

import com.sun.jna.Function;
import com.sun.jna.Platform;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Keeps Ctrl-C from ending in a crash report. C's {@code exit} destroys a driver's static objects
 * while its compiler may still be using them on another thread. So if a device is open when Java
 * shuts down, the process ends after Java's own hooks and before those destructors.
 */
final class ExitGuard {
  private static final AtomicInteger OPEN_DEVICES = new AtomicInteger();

  static {
    try {
      if (Platform.isLinux()) {
        Runtime.getRuntime().addShutdownHook(new Thread(ExitGuard::skipDestructors));
      }
    } catch (IllegalStateException alreadyShuttingDown) {
      // Too late to help.
    }
  }

  private ExitGuard() {}

  static void opened() {
    OPEN_DEVICES.incrementAndGet();
  }

  static void closed() {
    OPEN_DEVICES.decrementAndGet();
  }

  /** The handler that is registered last runs first, and is given the exit code. */
  private static void skipDestructors() {
    try {
      if (OPEN_DEVICES.get() > 0) {
        Function exitAtOnce = Function.getFunction("c", "_exit");
        Function.getFunction("c", "on_exit").invokeInt(new Object[] {exitAtOnce, null});
      }
    } catch (UnsatisfiedLinkError notGlibc) {
      // Other C libraries have no on_exit.
    }
  }
}
