package org.madworkbench.app.cli;

import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import org.madworkbench.image.Picture;
import org.madworkbench.score.Scorer;

/** Hands out the pictures of some files in order, decoding each while the one before is in use. */
final class ReadAhead {
  private final Iterator<ImageArgument> files;
  private final Scorer scorer;
  private final Executor decoder;
  private CompletableFuture<Picture> upcoming;

  /** {@code files} is not empty. */
  ReadAhead(List<ImageArgument> files, Scorer scorer) {
    this.scorer = scorer;
    this.files = files.iterator();
    decoder = scorer.threads() > 1 ? task -> new Thread(task, "read-ahead").start() : Runnable::run;
    upcoming = start();
  }

  /** The next file's picture, or whatever reading it threw. */
  Picture next() {
    try {
      return upcoming.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    } finally {
      if (files.hasNext()) {
        upcoming = start();
      }
    }
  }

  private CompletableFuture<Picture> start() {
    ImageArgument file = files.next();
    return CompletableFuture.supplyAsync(() -> file.read(scorer), decoder);
  }
}
