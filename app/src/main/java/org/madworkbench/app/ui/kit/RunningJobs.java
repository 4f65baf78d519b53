package org.madworkbench.app.ui.kit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.Timer;

/**
 * All the jobs that are at work. They share the processors and any device, so each can say what
 * holds it up. Use it on the event thread.
 */
final class RunningJobs {
  /** There is one machine, whichever tab a job belongs to. */
  static final RunningJobs OF_THE_PROCESS = new RunningJobs();

  /** A shorter wait is over before it could be read about. */
  private static final int TICK_MILLIS = 500;

  /** For how many ticks each job has been at work without a break. */
  private final Map<Job, Integer> ticks = new LinkedHashMap<>();

  private final Timer timer = new Timer(TICK_MILLIS, event -> tick());

  private RunningJobs() {}

  void add(Job job) {
    ticks.putIfAbsent(job, 0);
    timer.start();
  }

  void remove(Job job) {
    ticks.remove(job);
    if (ticks.isEmpty()) {
      timer.stop();
    }
  }

  private void tick() {
    ticks.replaceAll((job, count) -> count + 1);
    List<Job> lasting =
        ticks.keySet().stream().filter(job -> ticks.getOrDefault(job, 0) > 1).toList();
    for (Job job : lasting) {
      job.review(lasting.stream().filter(other -> other != job).toList());
    }
  }
}
