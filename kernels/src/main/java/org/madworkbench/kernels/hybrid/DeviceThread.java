package org.madworkbench.kernels.hybrid;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.madworkbench.parallel.Workers;

/** The one thread that talks to a device, so that callers can compute while it waits. */
public final class DeviceThread implements AutoCloseable {
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(
          work -> {
            Thread daemon = new Thread(work, "OpenCL device");
            daemon.setDaemon(true);
            return daemon;
          });

  public Tasks tasks() {
    return new Tasks();
  }

  /** One caller's work. Closing cancels what is left, and waits until none of it is running. */
  public final class Tasks implements AutoCloseable {
    private final Deque<Future<?>> pending = new ArrayDeque<>();

    private Tasks() {}

    public void send(Runnable work) {
      pending.add(thread.submit(work));
    }

    /** Waits for the earliest task not yet waited for, and rethrows its failure. */
    public void awaitOldest() {
      Workers.await(pending.getFirst());
      pending.removeFirst();
    }

    @Override
    public void close() {
      if (!pending.isEmpty()) {
        pending.descendingIterator().forEachRemaining(task -> task.cancel(true));
        drain();
      }
    }
  }

  /** Waits whatever the interrupts, since memory that a transfer is using must not be freed. */
  private void drain() {
    CompletableFuture.runAsync(() -> {}, thread).join();
  }

  @Override
  public void close() {
    if (!thread.isShutdown()) {
      drain();
      thread.shutdown();
    }
  }
}
