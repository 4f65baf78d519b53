package org.madworkbench.score;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Pictures;
import org.madworkbench.image.Rgb;

/**
 * A reference image whose share of the work is done once, with the first distorted image. Threads
 * may share it until it is closed, which frees what the engine holds for it.
 */
public final class Reference implements AutoCloseable {
  private final Scorer scorer;
  private final Picture picture;
  private final Input input;
  private final Map<Rgb, ReferenceView> views = new HashMap<>();
  private boolean closed;

  Reference(Scorer scorer, Picture picture, String name) {
    this.scorer = scorer;
    this.picture = picture;
    this.input = Input.of(picture, name);
    Comparison.requireLargeEnough(input, scorer.metrics());
  }

  public Picture picture() {
    return picture;
  }

  /** What messages call it. */
  public String name() {
    return input.name();
  }

  /** The scorer that prepared it. */
  public Scorer scorer() {
    return scorer;
  }

  public Score score(Path distorted) {
    return score(Pictures.read(distorted), distorted.toString());
  }

  /** Scores a picture; {@code name} stands for it in messages. */
  public Score score(Picture distorted, String name) {
    return new Comparison(scorer, input, Input.of(distorted, name)).run(this::view);
  }

  private synchronized ReferenceView view(Rgb background) {
    if (closed) {
      throw new IllegalStateException("the reference is closed");
    }
    return views.computeIfAbsent(
        background, colour -> ReferenceView.reused(input.over().apply(colour), scorer.engine()));
  }

  @Override
  public synchronized void close() {
    closed = true;
    views.values().forEach(ReferenceView::close);
    views.clear();
  }
}
