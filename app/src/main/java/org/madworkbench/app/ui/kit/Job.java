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
import java.util.stream.Collectors;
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

  /** The run that a job's thread is at. */
  private static final ThreadLocal<@Nullable Run> RUN = new ThreadLocal<>();

  private final ThreadPoolExecutor thread =
      new ThreadPoolExecutor(0, 1, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Job::daemon);

  private final List<Runnable> cancelListeners = new ArrayList<>();
  private @Nullable Run current;

  /** What holds the work up, if anything does. */
  private String delay = "";

  private final String name;

  public Job() {
    this("other work");
  }

  /** {@code name} is what other jobs say they are taking turns with, such as "the dataset run". */
  public Job(String name) {
    this.name = name;
  }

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
    RunningJobs.OF_THE_PROCESS.add(this);
    run.future =
        thread.submit(
            () -> {
              RUN.set(run);
              run.awaited = null;
              try {
                T result = work.run(run);
                run.finish(() -> onSuccess.accept(result));
              } catch (CancellationException | InterruptedException e) {
                run.publish(this::cancel);
              } catch (Exception | Error e) {
                run.finish(() -> onFailure.accept(FailureText.describe(e)));
              } finally {
                RUN.remove();
              }
            });
    changed();
  }

  /** Interrupts the work, if any. Neither of its callbacks will run. */
  public void cancel() {
    if (isRunning()) {
      abandon();
      cancelListeners.forEach(Runnable::run);
      rest();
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
    if (current == null) {
      return null;
    }
    Status own = current.shown;
    return delay.isEmpty() ? own : new Status(own.text + " · " + delay, own.done, own.total);
  }

  /**
   * Runs a call that may have to wait for other work. If this thread is a job's and the wait lasts,
   * that job says so.
   *
   * @param what follows "waiting for"
   */
  static void waitingFor(String what, Runnable call) {
    Run run = RUN.get();
    if (run != null) {
      run.awaited = what;
    }
    try {
      call.run();
    } finally {
      if (run != null) {
        run.awaited = null;
      }
    }
  }

  /** Brings the status up to date with the other jobs that have been at work for a while. */
  void review(List<Job> others) {
    String awaited = current == null ? null : current.awaited;
    String rivals =
        others.stream()
            .filter(other -> other.current != null && other.current.awaited == null)
            .map(other -> other.name)
            .distinct()
            .collect(Collectors.joining(" and "));
    String now =
        awaited != null
            ? "waiting for " + awaited
            : rivals.isEmpty() ? "" : "taking turns with " + rivals;
    if (!now.equals(delay)) {
      delay = now;
      changed();
    }
  }

  /** Work has ended, though a callback may have started more. */
  private void rest() {
    if (current == null) {
      delay = "";
      RunningJobs.OF_THE_PROCESS.remove(this);
    }
    changed();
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

    private volatile @Nullable String awaited = "earlier work to stop";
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
              rest();
            }
          });
    }
  }
}
