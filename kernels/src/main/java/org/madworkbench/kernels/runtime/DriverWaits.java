package org.madworkbench.kernels.runtime;

import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;

/**
 * Lets one thread see what another is waiting for in a driver. No call into a driver can be
 * interrupted, so a watchdog needs this to tell a hung kernel from a long benchmark.
 */
public final class DriverWaits {
  /** The work that runs a user's source, and so may never end. */
  public enum For {
    COMPILER,
    KERNEL
  }

  /** One wait, with the {@link System#nanoTime} at which it began. */
  public record Wait(For what, long since) {}

  private final ConcurrentLinkedQueue<Wait> open = new ConcurrentLinkedQueue<>();

  DriverWaits() {}

  /** The oldest wait that has not ended. */
  public Optional<Wait> oldest() {
    return Optional.ofNullable(open.peek());
  }

  public <T> T get(For what, Supplier<T> call) {
    Wait wait = new Wait(what, System.nanoTime());
    open.add(wait);
    try {
      return call.get();
    } finally {
      open.remove(wait);
    }
  }

  public void run(For what, Runnable call) {
    get(
        what,
        () -> {
          call.run();
          return true;
        });
  }
}
