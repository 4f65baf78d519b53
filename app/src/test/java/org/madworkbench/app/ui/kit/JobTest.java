package org.madworkbench.app.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.madworkbench.app.ui.kit.EventThread.await;
import static org.madworkbench.app.ui.kit.EventThread.run;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.madworkbench.io.InputException;

class JobTest {
  private final Job job = new Job();
  private final List<String> heard = new CopyOnWriteArrayList<>();
  private final CountDownLatch started = new CountDownLatch(1);

  @Test
  void dropsEverythingFromWorkThatWasReplaced() throws InterruptedException {
    Semaphore gate = new Semaphore(0);
    start(
        progress -> {
          started.countDown();
          gate.acquireUninterruptibly();
          progress.publish(() -> heard.add("stale update"));
          return "stale result";
        });
    started.await();

    start(progress -> "new");
    gate.release();

    await("the job to end", () -> !job.isRunning());
    assertThat(heard).containsExactly("new");
  }

  @Test
  void cancellingInterruptsTheWorkAndCleansUpAfterIt() throws InterruptedException {
    start(
        progress -> {
          started.countDown();
          try {
            new CountDownLatch(1).await();
          } finally {
            heard.add("stopped");
          }
          return "finished";
        });
    started.await();

    run(() -> job.cancelThen(() -> heard.add("cleaned up")));

    await("the clean-up", () -> heard.contains("cleaned up"));
    assertThat(heard).containsExactly("stopped", "cleaned up");
  }

  @Test
  void wordsFailuresForTheUser() {
    for (Throwable failure :
        List.of(new InputException("a.png: cut off"), new OutOfMemoryError())) {
      start(
          progress -> {
            if (failure instanceof Error error) {
              throw error;
            }
            throw (Exception) failure;
          });
      await("the failure", () -> !job.isRunning());
    }

    assertThat(heard.get(0)).isEqualTo("a.png: cut off");
    assertThat(heard.get(1)).contains("not enough memory");
  }

  @Test
  void showsTheLatestOfManyReports() {
    start(
        progress -> {
          for (int done = 1; done <= 100_000; done++) {
            progress.report("Counting", done, 100_000);
          }
          new CountDownLatch(1).await();
          return "";
        });

    await("the last report", () -> job.status().done() == 100_000);
    assertThat(EventThread.ask(job::status).text()).isEqualTo("Counting");
    run(job::cancel);
  }

  @Test
  void saysThatItWaitsForWorkThatHasNotStopped() throws InterruptedException {
    Semaphore gate = new Semaphore(0);
    start(
        progress -> {
          started.countDown();
          gate.acquireUninterruptibly();
          return "stale";
        });
    started.await();
    start(progress -> "new");

    await(
        "the reason",
        () -> job.status().text().equals("Working · waiting for earlier work to stop"));
    gate.release();
    await("the job to end", () -> !job.isRunning());
    assertThat(heard).containsExactly("new");
  }

  @Test
  void namesTheWorkThatItTakesTurnsWith() {
    Job other = new Job("the dataset run");
    Job.Work<String> endless =
        progress -> {
          new CountDownLatch(1).await();
          return "";
        };
    run(() -> other.start("Starting", endless, heard::add, heard::add));
    start(endless);

    await(
        "the other's name",
        () -> job.status().text().matches("Working · taking turns with .*the dataset run.*"));
    run(other::cancel);
    await("the name to go", () -> !job.status().text().contains("the dataset run"));
    run(job::cancel);
  }

  private void start(Job.Work<String> work) {
    run(() -> job.start("Working", work, heard::add, heard::add));
  }
}
