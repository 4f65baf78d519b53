package org.madworkbench.app.ui.compare.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.madworkbench.app.ui.kit.EventThread;
import org.madworkbench.app.ui.kit.SharedEngines;
import org.madworkbench.image.Credits;
import org.madworkbench.kernels.engine.Engines;
import org.madworkbench.sweep.Codecs;
import org.madworkbench.sweep.Encoder;

/**
 * Times the window's work from a move of the quality slider: encoding a JPEG, showing it, its first
 * score, its verdict and the last of its scores and maps. The argument is the original's file.
 */
public final class SliderBenchmark {
  private SliderBenchmark() {}

  public static void main(String[] args) {
    Session session =
        EventThread.ask(() -> new Session(new SharedEngines(Engines::open), Optional.empty()));
    EventThread.run(() -> session.open(new Source.OnDisk(Path.of(args[0])), List.of()));
    secondsUntil(System.nanoTime(), () -> session.original().isPresent());
    Encoder encoder =
        new Encoder(
            EventThread.ask(session::original).orElseThrow().picture(),
            Optional.empty(),
            Credits.NONE);
    System.out.println("quality  picture  first score  verdict  whole");
    for (int quality = 80; quality >= 40; quality -= 10) {
      long start = System.nanoTime();
      Source candidate =
          new Source.InMemory(quality + ".jpg", encoder.encode(Codecs.JPEG, quality).content());
      EventThread.run(() -> session.preview(candidate));
      Supplier<Optional<Entry>> entry =
          () -> session.selected().filter(shown -> shown.source().equals(candidate));
      System.out.printf(
          Locale.ROOT,
          "%7d %8.2f %12.2f %8.2f %6.2f%n",
          quality,
          secondsUntil(start, () -> entry.get().flatMap(Entry::visuals).isPresent()),
          secondsUntil(start, () -> entry.get().flatMap(Entry::scoreSoFar).isPresent()),
          secondsUntil(start, () -> entry.get().flatMap(Entry::finding).isPresent()),
          secondsUntil(start, () -> entry.get().flatMap(Entry::score).isPresent()));
    }
    System.exit(0);
  }

  private static double secondsUntil(long start, Callable<Boolean> condition) {
    EventThread.await("the next step", condition);
    return (System.nanoTime() - start) / 1e9;
  }
}
