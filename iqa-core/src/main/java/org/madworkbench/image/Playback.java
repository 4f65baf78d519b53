package org.madworkbench.image;

import java.time.Duration;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.madworkbench.parallel.Workers;

/**
 * Plays a {@link Picture} once, with one frame in memory at a time. It starts at the first frame,
 * and one thread uses it. A frame that cannot be decoded throws {@code InputException}.
 */
public final class Playback implements AutoCloseable {
  // Browsers show a frame for 100 ms if its file asks for 10 ms or less.
  private static final Duration LONGEST_IGNORED_DELAY = Duration.ofMillis(10);
  private static final Duration USUAL_DELAY = Duration.ofMillis(100);

  private record Opened(Animation animation, FrameReader reader) {}

  /** Null for a still picture. */
  private final @Nullable Opened opened;

  private Picture frame;
  private int index;
  private Duration duration = USUAL_DELAY;

  private Playback(Picture first, @Nullable Opened opened) {
    this.frame = first;
    this.opened = opened;
  }

  static Playback of(Picture first, @Nullable Animation animation) {
    if (animation == null) {
      return new Playback(first, null);
    }
    FrameReader reader =
        Pictures.decoding(animation.name(), () -> animation.decoder().open(animation.file()));
    Playback playback = new Playback(first, new Opened(animation, reader));
    try {
      playback.show(0);
      return playback;
    } catch (RuntimeException failure) {
      reader.close();
      throw failure;
    }
  }

  /** The frame on show, as a still picture. */
  public Picture frame() {
    return frame;
  }

  /** The number of that frame, from 0. */
  public int index() {
    return index;
  }

  /** How long a browser shows that frame. */
  public Duration duration() {
    return duration;
  }

  /** How many frames there are: 1 for a still picture. */
  public int count() {
    return opened == null ? 1 : opened.reader.count();
  }

  public boolean hasNext() {
    return index + 1 < count();
  }

  /** Moves on to the next frame, or throws {@link NoSuchElementException}. */
  public void advance() {
    if (!hasNext()) {
      throw new NoSuchElementException("there are only " + count() + " frames");
    }
    show(index + 1);
  }

  private void show(int next) {
    Workers.checkCancelled();
    Opened file = Objects.requireNonNull(opened);
    String name = file.animation.name() + ", frame " + (next + 1);
    FrameReader.Frame read = Pictures.decoding(name, () -> file.reader.read(next));
    frame = Pictures.decoding(name, () -> file.animation.finish().apply(read.image().toPicture()));
    duration = read.delay().compareTo(LONGEST_IGNORED_DELAY) > 0 ? read.delay() : USUAL_DELAY;
    index = next;
  }

  @Override
  public void close() {
    if (opened != null) {
      opened.reader.close();
    }
  }
}
