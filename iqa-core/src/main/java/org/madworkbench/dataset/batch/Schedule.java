package org.madworkbench.dataset.batch;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * The one queue that all threads pull from. Pairs go out reference by reference, and references are
 * decoded a little ahead, so that no thread waits for another's decoding. The larger the images,
 * the fewer tasks run at once.
 */
final class Schedule {
  /** Decodes the group's reference if {@code pair} is {@link #OPEN}, else scores that pair. */
  record Task(Group group, int pair) {
    static final int OPEN = -1;
  }

  /** The pairs of one reference. */
  static final class Group {
    final SharedReference reference;
    private final Deque<Integer> pairs;
    private int unfinished;
    private boolean decoded;

    Group(SharedReference reference, Collection<Integer> pairs) {
      this.reference = reference;
      this.pairs = new ArrayDeque<>(pairs);
      unfinished = pairs.size();
    }
  }

  private final int threads;
  private final long memory;
  private final Deque<Group> unopened;
  private final List<Group> open = new ArrayList<>();
  private int queued;
  private int running;
  private int slots = 1;

  /** Keeps decoded images within about {@code memory} bytes, but always lets one task run. */
  Schedule(List<Group> groups, int threads, long memory) {
    unopened = new ArrayDeque<>(groups);
    this.threads = threads;
    this.memory = memory;
  }

  /** Waits for a task, and returns none once all are handed out. */
  synchronized Optional<Task> take() throws InterruptedException {
    while (queued > 0 || !unopened.isEmpty()) {
      Optional<Task> task = running < slots ? next() : Optional.empty();
      if (task.isPresent()) {
        running++;
        return task;
      }
      wait();
    }
    return Optional.empty();
  }

  private Optional<Task> next() {
    if (queued < 2 * slots - 1 && !unopened.isEmpty()) {
      Group group = unopened.remove();
      open.add(group);
      queued += group.pairs.size();
      return Optional.of(new Task(group, Task.OPEN));
    }
    for (Group group : open) {
      if (group.decoded && !group.pairs.isEmpty()) {
        queued--;
        return Optional.of(new Task(group, group.pairs.remove()));
      }
    }
    return Optional.empty();
  }

  /** Returns whether the task was the last to need its reference. */
  synchronized boolean done(Task task) {
    Group group = task.group();
    running--;
    if (task.pair() == Task.OPEN) {
      group.decoded = true;
      long bytes = 1;
      for (Group each : open) {
        bytes = Math.max(bytes, each.decoded ? each.reference.bytesWhileWaiting() : 0);
      }
      slots = (int) Math.max(1, Math.min(threads, memory / bytes));
    } else if (--group.unfinished == 0) {
      open.remove(group);
    }
    notifyAll();
    return group.unfinished == 0;
  }

  /** The references that a stopped run leaves open. */
  synchronized List<Group> stillOpen() {
    return List.copyOf(open);
  }
}
