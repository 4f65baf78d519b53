package org.madworkbench.parallel;

import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;

/**
 * Runs loops on several threads. The caller always takes part and never waits for a helper to
 * start, so loops may nest, and a busy machine costs no more than a plain loop.
 */
public final class Workers {
  private static final int CORES = Runtime.getRuntime().availableProcessors();
  private static final ForkJoinPool HELPERS = new ForkJoinPool(CORES);

  private final int threads;

  /** Uses every core. */
  public Workers() {
    this(CORES);
  }

  /** Uses at most this many threads, the caller's included. */
  public Workers(int threads) {
    if (threads < 1) {
      throw new IllegalArgumentException("threads must be at least 1, not " + threads);
    }
    this.threads = Math.min(threads, CORES);
  }

  /** A loop body that keeps scratch space for each thread. */
  @FunctionalInterface
  public interface Body {
    /**
     * Handles one index. No two threads of a loop share a {@code worker}, which is below {@link
     * #threads()}.
     */
    void run(int worker, int index);
  }

  public int threads() {
    return threads;
  }

  /**
   * Runs {@code body} for each index below {@code count}, and rethrows its first failure.
   *
   * @throws CancellationException if the calling thread is interrupted
   */
  public void forEach(int count, IntConsumer body) {
    forEachWithWorker(count, (worker, index) -> body.accept(index));
  }

  /** As {@link #forEach}, telling the body which thread it is on. */
  public void forEachWithWorker(int count, Body body) {
    Loop loop = new Loop(count, body);
    for (int helper = 1; helper < Math.min(threads, count); helper++) {
      int worker = helper;
      HELPERS.execute(() -> loop.work(worker));
    }
    loop.work(0);
    loop.await();
  }

  /** Throws {@link CancellationException} if this thread is interrupted, and leaves it so. */
  public static void checkCancelled() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }

  /**
   * Waits for work on another thread, and rethrows its failure.
   *
   * @throws CancellationException if this thread is interrupted, and leaves it so
   */
  public static <T> T await(Future<T> work) {
    try {
      return work.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }

  /** Interrupts a pool's threads and waits for them to end, even if this thread is interrupted. */
  public static void stop(ExecutorService pool) {
    pool.shutdownNow();
    boolean interrupted = false;
    while (!pool.isTerminated()) {
      try {
        pool.awaitTermination(1, TimeUnit.DAYS);
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private static final class Loop {
    /** The last items usually end sooner than a parked thread can be woken. */
    private static final long SPIN_NANOS = 100_000;

    private final Thread caller = Thread.currentThread();
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicInteger unfinished;
    private final AtomicReference<Throwable> failure = new AtomicReference<>();
    private final int count;
    private final Body body;

    Loop(int count, Body body) {
      this.count = count;
      this.body = body;
      unfinished = new AtomicInteger(count);
    }

    void work(int worker) {
      for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
        try {
          if (failure.get() == null) {
            checkCancelled();
            body.run(worker, index);
          }
        } catch (RuntimeException | Error e) {
          failure.compareAndSet(null, e);
        }
        if (unfinished.decrementAndGet() == 0 && worker != 0) {
          LockSupport.unpark(caller);
        }
      }
    }

    void await() {
      long start = System.nanoTime();
      while (unfinished.get() > 0) {
        if (System.nanoTime() - start < SPIN_NANOS) {
          Thread.onSpinWait();
        } else {
          LockSupport.park(this);
        }
      }
      Throwable thrown = failure.get();
      if (thrown instanceof RuntimeException exception) {
        throw exception;
      }
      if (thrown instanceof Error error) {
        throw error;
      }
    }
  }
}
