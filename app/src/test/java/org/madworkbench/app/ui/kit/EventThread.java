package org.madworkbench.app.ui.kit;

import java.util.concurrent.Callable;
import org.assertj.swing.edt.GuiActionRunnable;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.timing.Condition;
import org.assertj.swing.timing.Pause;

/** Lets a test use a model on the event thread. It needs no display. */
public final class EventThread {
  public static final long PATIENCE_MILLIS = 60_000;

  private EventThread() {}

  public static void run(GuiActionRunnable task) {
    GuiActionRunner.execute(task);
  }

  public static <T> T ask(Callable<T> query) {
    return GuiActionRunner.execute(query);
  }

  /** Waits until {@code condition}, which is asked on the event thread, holds. */
  public static void await(String what, Callable<Boolean> condition) {
    Pause.pause(
        new Condition(what) {
          @Override
          public boolean test() {
            return ask(condition);
          }
        },
        PATIENCE_MILLIS);
  }
}
