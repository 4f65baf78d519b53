package org.madworkbench.score;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.madworkbench.image.Picture;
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
    Comparison.requireScorable(input, scorer);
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
    return score(scorer.read(distorted), distorted.toString());
  }

  /** Scores a picture; {@code name} stands for it in messages. */
  public Score score(Picture distorted, String name) {
    return score(distorted, name, soFar -> {});
  }

  /**
   * The same, with a listener as in {@link Scorer#score(Picture, String, Picture, String,
   * Consumer)}.
   */
  public Score score(Picture distorted, String name, Consumer<Score> listener) {
    if (picture.isAnimated() || distorted.isAnimated()) {
      requireOpen();
      // Keeping the work on every frame of the reference would take memory for each.
      return AnimationComparison.run(
          scorer,
          picture,
          distorted,
          (original, copy) ->
              picture.isAnimated() ? scorer.score(original, name(), copy, name) : score(copy, name),
          listener);
    }
    return new Comparison(scorer, input, Input.of(distorted, name))
        .run((background, image) -> view(background).pairWith(image), listener);
  }

  private synchronized void requireOpen() {
    if (closed) {
      throw new IllegalStateException("the reference is closed");
    }
  }

  private synchronized ReferenceView view(Rgb background) {
    requireOpen();
    return views.computeIfAbsent(
        background, colour -> new ReferenceView(input.over().apply(colour), scorer));
  }

  @Override
  public synchronized void close() {
    closed = true;
    views.values().forEach(ReferenceView::close);
    views.clear();
  }
}
