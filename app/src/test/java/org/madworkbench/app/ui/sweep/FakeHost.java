package org.madworkbench.app.ui.sweep;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.madworkbench.app.ui.compare.model.Original;
import org.madworkbench.app.ui.compare.model.Source;
import org.madworkbench.app.ui.kit.EventThread;
import org.madworkbench.image.EncodedImage;
import org.madworkbench.image.Pictures;
import org.madworkbench.image.Rgb;
import org.madworkbench.kernels.engine.EngineKind;
import org.madworkbench.kernels.engine.EngineRequest;
import org.madworkbench.kernels.engine.Engines;
import org.madworkbench.mad.MadEngine;

/** A Compare tab that only remembers what it was asked to show. */
final class FakeHost implements CandidateHost {
  final Map<String, byte[]> previews = new LinkedHashMap<>();
  EngineRequest engine = EngineRequest.of(EngineKind.AUTO);
  Optional<Rgb> background = Optional.empty();
  private final List<Runnable> listeners = new ArrayList<>();
  private Optional<Original> original = Optional.empty();

  /** Waits until {@code condition}, which is asked on the event thread, holds. */
  static void await(Callable<Boolean> condition) {
    EventThread.await("the model to settle", condition);
  }

  void open(Path file) {
    original =
        Optional.of(
            Original.of(
                file.getFileName().toString(),
                Pictures.read(file),
                background,
                new Source.OnDisk(file).fileContent().map(EncodedImage::new)));
    listeners.forEach(Runnable::run);
  }

  @Override
  public Optional<Original> original() {
    return original;
  }

  @Override
  public Supplier<MadEngine> engine() {
    EngineRequest chosen = engine;
    return () -> Engines.open(chosen);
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

  @Override
  public void saved(byte[] encoded) {}
}
