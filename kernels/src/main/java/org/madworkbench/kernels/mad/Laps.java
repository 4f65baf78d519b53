package org.madworkbench.kernels.mad;

import org.madworkbench.kernels.runtime.Queue;
import org.madworkbench.mad.Stage;
import org.madworkbench.mad.StageClock;

/**
 * Times stages whose work is only queued. Telling them apart means waiting for the device after
 * each, so that is done only when asked for; otherwise they all count as {@code whole}.
 */
record Laps(StageClock clock, Queue queue, boolean apart, Stage whole) {
  void end(Stage stage) {
    if (apart) {
      queue.finish();
    }
    clock.lap(apart ? stage : whole);
  }
}
