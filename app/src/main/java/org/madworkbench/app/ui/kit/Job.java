package org.madworkbench.app.ui.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * A lane of background work in which only the newest request counts. Starting work interrupts what
 * was running and drops whatever that still reports, so a stale result never replaces a newer one.
 * Two pieces of work of one job never run at the same time.
 *
 * <p>Call it on the event thread; every callback arrives there. It changes when work starts,
 * advances or ends.
 */
public final class Job extends Model {
  /** What runs off the event thread. It is cancelled by an interrupt. */
  @FunctionalInterface
  public interface Work<T> {
    T run(Progress progress) throws Exception;
  }

  /** The work's way back to the event thread. Safe to call from any thread. */
  public interface Progress {
    /** Says how far the work is. It may be called very often; a total of 0 means unknown. */
    void report(String text, long done, long total);

    /** Runs {@code update} on the event thread, unless the work has gone stale by then. */
    void publish(Runnable update);
  }

  /** What a progress bar shows. A total of 0 means unknown. */
  public record Status(String text, long done, long total) {}

  private final ThreadPoolExecutor thread =
      new ThreadPoolExecutor(0, 1, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Job::daemon);

  private final List<Runnable> cancelListeners = new ArrayList<>();
  private @Nullable Run current;

  /**
   * Starts {@code work} in place of any earlier work.
   *
   * @param text what the progress bar says at first
   * @param onFailure gets one line for the user, such as {@code banner::error}
   */
  public <T> void start(
      String text, Work<T> work, Consumer<T> onSuccess, Consumer<String> onFailure) {
    abandon();
    Run run = new Run(new Status(text, 0, 0));
    current = run;
    run.future =
        thread.submit(
            () -> {
              try {
                T result = work.run(run);
                run.finish(() -> onSuccess.accept(result));
              } catch (CancellationException | InterruptedException e) {
                run.publish(this::cancel);
              } catch (Exception | Error e) {
                run.finish(() -> onFailure.accept(Failures.describe(e)));
              }
            });
    changed();
  }

  /** Interrupts the work, if any. Neither of its callbacks will run. */
  public void cancel() {
    if (isRunning()) {
      abandon();
      cancelListeners.forEach(Runnable::run);
      changed();
    }
  }

  /** Cancels, then runs {@code cleanUp} off the event thread once the work has really stopped. */
  public void cancelThen(Runnable cleanUp) {
    cancel();
    thread.execute(cleanUp);
  }

  public boolean isRunning() {
    return current != null;
  }

  /** Null while nothing runs. */
  public @Nullable Status status() {
    return current == null ? null : current.shown;
  }

  /** Calls {@code listener} when work is cancelled, but not when newer work replaces it. */
  public void onCancel(Runnable listener) {
    cancelListeners.add(listener);
  }

  private void abandon() {
    if (current != null && current.future != null) {
      current.future.cancel(true);
    }
    current = null;
  }

  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "workbench-job");
    thread.setDaemon(true);
    return thread;
  }

  private final class Run implements Progress {
    private final AtomicReference<@Nullable Status> unshown = new AtomicReference<>();
    private Status shown;
    private @Nullable Future<?> future;

    Run(Status first) {
      shown = first;
    }

    @Override
    public void report(String text, long done, long total) {
      // Reports that arrive faster than the event thread takes them replace one another.
      if (unshown.getAndSet(new Status(text, done, total)) == null) {
        publish(
            () -> {
              Status latest = unshown.getAndSet(null);
              shown = latest == null ? shown : latest;
              changed();
            });
      }
    }

    @Override
    public void publish(Runnable update) {
      SwingUtilities.invokeLater(
          () -> {
            if (current == this) {
              update.run();
            }
          });
    }

    void finish(Runnable callback) {
      publish(
          () -> {
            current = null;
            try {
              callback.run();
            } finally {
              changed();
            }
          });
    }
  }
}
