package org.madworkbench.app.ui.sweep;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.timing.Condition;
import org.assertj.swing.timing.Pause;
import org.madworkbench.image.Pictures;

/** A Compare tab that only remembers what it was asked to show. */
final class FakeHost implements CandidateHost {
  final Map<String, byte[]> previews = new LinkedHashMap<>();
  private final List<Runnable> listeners = new ArrayList<>();
  private Optional<Original> original = Optional.empty();

  /** Waits until {@code condition}, which is asked on the event thread, holds. */
  static void await(Callable<Boolean> condition) {
    Pause.pause(
        new Condition("the model to settle") {
          @Override
          public boolean test() {
            return GuiActionRunner.execute(condition);
          }
        },
        60_000);
  }

  void open(Path file) {
    original = Optional.of(new Original(file.getFileName().toString(), Pictures.read(file)));
    listeners.forEach(Runnable::run);
  }

  @Override
  public Optional<Original> original() {
    return original;
  }

  @Override
  public void onOriginalChange(Runnable listener) {
    listeners.add(listener);
  }

  @Override
  public void preview(String name, byte[] encoded) {
    previews.put(name, encoded);
  }

  @Override
  public void keepPreview() {}
}
