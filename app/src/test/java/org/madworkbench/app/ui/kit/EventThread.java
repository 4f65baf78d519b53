package org.madworkbench.app.ui.kit;

import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import javax.swing.SwingUtilities;
import org.madworkbench.parallel.Workers;

/** Lets a test use a model on the event thread. It needs no display. */
public final class EventThread {
  public static final long PATIENCE_MILLIS = 60_000;

  private EventThread() {}

  /** Work that may throw anything. */
  public interface Task {
    void run() throws Exception;
  }

  public static void run(Task task) {
    ask(
        () -> {
          task.run();
          return true;
        });
  }

  public static <T> T ask(Callable<T> query) {
    FutureTask<T> answer = new FutureTask<>(query);
    if (SwingUtilities.isEventDispatchThread()) {
      answer.run();
    } else {
      SwingUtilities.invokeLater(answer);
    }
    return Workers.await(answer);
  }

  /** Waits until {@code condition}, which is asked on the event thread, holds. */
  public static void await(String what, Callable<Boolean> condition) {
    long end = System.nanoTime() + PATIENCE_MILLIS * 1_000_000;
    while (!ask(condition)) {
      if (System.nanoTime() > end) {
        throw new AssertionError("timed out waiting for " + what);
      }
      LockSupport.parkNanos(2_000_000);
    }
  }
}
