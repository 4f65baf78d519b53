package org.madworkbench.dataset.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.madworkbench.dataset.SmallImages;
import org.madworkbench.dataset.batch.Schedule.Group;
import org.madworkbench.dataset.batch.Schedule.Task;
import org.madworkbench.dataset.pairs.ImageFinder;
import org.madworkbench.parallel.MemoryGate;
import org.madworkbench.score.Scorer;

@Timeout(60)
class ScheduleTest {
  @TempDir Path folder;

  /** Twenty references of ten pairs, for sixteen threads, with the first already decoded. */
  private Schedule started(long memory) throws InterruptedException {
    SmallImages.write(folder.resolve("r.png"), 0, 0, 100);
    List<Group> groups = new ArrayList<>();
    for (int first = 0; first < 200; first += 10) {
      List<Integer> pairs = IntStream.range(first, first + 10).boxed().toList();
      groups.add(new Group(new SharedReference("r.png", true), pairs));
    }
    Schedule schedule = new Schedule(groups, 16, memory);
    finish(schedule, schedule.take().orElseThrow());
    return schedule;
  }

  private void finish(Schedule schedule, Task task) {
    if (task.pair() == Task.OPEN) {
      task.group().reference.open(new ImageFinder(folder), new Scorer(), MemoryGate.forThreads(1));
    }
    schedule.done(task);
  }

  @Test
  void sixteenThreadsNeverWaitOnceUnderWay() throws InterruptedException {
    Schedule schedule = started(Long.MAX_VALUE);
    List<Integer> order = new ArrayList<>();
    // Every task takes one round, and a take() that had to wait would never return.
    for (int round = 0; round < 12; round++) {
      List<Task> tasks = new ArrayList<>();
      for (int thread = 0; thread < (round == 0 ? 13 : 16); thread++) {
        tasks.add(schedule.take().orElseThrow());
      }
      tasks.forEach(task -> finish(schedule, task));
      tasks.stream().map(Task::pair).filter(pair -> pair != Task.OPEN).forEach(order::add);
    }

    assertThat(order).hasSizeGreaterThan(160).isSorted().doesNotHaveDuplicates();
  }

  @Test
  void imagesTooLargeToShareMemoryGoOneAtATime() throws Exception {
    Schedule schedule = started(100 * 100 * 10);
    Task first = schedule.take().orElseThrow();
    FutureTask<Task> second = new FutureTask<>(() -> schedule.take().orElseThrow());
    Thread other = new Thread(second);
    other.start();
    while (other.getState() != Thread.State.WAITING && other.isAlive()) {
      Thread.sleep(1);
    }

    assertThat(second).isNotDone();
    finish(schedule, first);
    assertThat(second.get().pair()).isEqualTo(1);
    assertThat(schedule.stillOpen()).hasSize(1);
  }
}
