package org.madworkbench.parallel;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;
import org.madworkbench.io.InputException;
import org.madworkbench.io.OutOfMemory;

/** Shares memory between threads, so that work that fits alone is always done. */
public final class MemoryGate {
  private static final long BYTES_PER_THREAD = 512L << 20;

  private final long budget;
  private final int megabytes;
  private final Semaphore scoring;
  private final ReadWriteLock company = new ReentrantReadWriteLock(true);

  /** One budget is for scoring and another of the same size for decoded images. */
  public MemoryGate(long budget) {
    this.budget = budget;
    megabytes = (int) Math.max(1, budget >> 20);
    scoring = new Semaphore(megabytes, true);
  }

  public static MemoryGate forThreads(int threads) {
    return new MemoryGate(
        Math.min(Runtime.getRuntime().maxMemory() / 3, threads * BYTES_PER_THREAD));
  }

  public long budget() {
    return budget;
  }

  /** Runs {@code work} once there is room for this many bytes. */
  public <T> T scoring(long bytes, Supplier<T> work) {
    int share = (int) Math.min(megabytes, (bytes >> 20) + 1);
    try {
      scoring.acquire(share);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
    try {
      return work.get();
    } finally {
      scoring.release(share);
    }
  }

  /** Runs {@code work} and, if memory runs out, runs it again while nothing else runs. */
  public <T> T orAlone(String name, Supplier<T> work) {
    try {
      return holding(company.readLock(), work);
    } catch (InputException | OutOfMemoryError e) {
      if (!isOutOfMemory(e)) {
        throw e;
      }
    }
    try {
      return holding(company.writeLock(), work);
    } catch (OutOfMemoryError e) {
      throw new InputException(name + ": " + OutOfMemory.advice(), e);
    }
  }

  private static <T> T holding(Lock lock, Supplier<T> work) {
    lock.lock();
    try {
      return work.get();
    } finally {
      lock.unlock();
    }
  }

  private static boolean isOutOfMemory(Throwable failure) {
    return failure instanceof OutOfMemoryError
        || (failure.getCause() != null && isOutOfMemory(failure.getCause()));
  }
}
