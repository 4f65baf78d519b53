package org.madworkbench.kernels.runtime;

import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;

/** Lets calls run side by side, and keeps what they use from being freed under them. */
public final class CallGate {
  private final ReadWriteLock lock = new ReentrantReadWriteLock();
  private final String owner;
  private volatile boolean closed;

  /** Name {@code owner} as in "the engine". */
  public CallGate(String owner) {
    this.owner = owner;
  }

  /** Makes the call, or throws {@link IllegalStateException} once closing has begun. */
  public <T> T call(Supplier<T> work) {
    requireOpen();
    lock.readLock().lock();
    try {
      requireOpen();
      return work.get();
    } finally {
      lock.readLock().unlock();
    }
  }

  /** Waits for the calls under way, and then runs {@code release}. */
  public void close(Runnable release) {
    closed = true;
    lock.writeLock().lock();
    try {
      release.run();
    } finally {
      lock.writeLock().unlock();
    }
  }

  private void requireOpen() {
    if (closed) {
      throw new IllegalStateException(owner + " is closed");
    }
  }
}
