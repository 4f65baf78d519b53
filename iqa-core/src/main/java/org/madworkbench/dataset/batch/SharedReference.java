package org.madworkbench.dataset.batch;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.madworkbench.dataset.pairs.ImageFinder;
import org.madworkbench.image.Picture;
import org.madworkbench.io.InputException;
import org.madworkbench.parallel.MemoryGate;
import org.madworkbench.parallel.Workers;
import org.madworkbench.score.Reference;
import org.madworkbench.score.Score;
import org.madworkbench.score.Scorer;

/** A reference that one thread opens, many score against, and the last of them closes. */
final class SharedReference implements AutoCloseable {
  private record Opened(
      Fingerprint fingerprint,
      Reference reference,
      long bytesWhileWaiting,
      long bytesWhileScored) {}

  private final String name;
  private final boolean reused;
  private volatile @Nullable Opened opened;
  private volatile @Nullable InputException refusal;

  /**
   * Scores can differ in the last bit with and without preparing, so {@code reused} must not depend
   * on which of the pairs this run happens to score.
   */
  SharedReference(String name, boolean reused) {
    this.name = name;
    this.reused = reused;
  }

  /** Decodes the file. If that fails, so will every pair of this reference. */
  void open(ImageFinder images, Scorer scorer, MemoryGate memory) {
    try {
      Path file = images.find(name);
      ImageFile image =
          memory.orAlone(file.toString(), () -> ImageFile.read(file, scorer.footprint()));
      Picture picture = image.picture();
      opened =
          new Opened(
              image.fingerprint(),
              scorer.prepare(picture, file.toString()),
              scorer.footprint().whileWaiting(picture.width(), picture.height()),
              scorer.footprint().whileScored(picture.width(), picture.height()));
    } catch (InputException e) {
      Workers.checkCancelled();
      refusal = e;
    }
  }

  /** The memory of one of its pairs that is decoded and waits its turn. */
  long bytesWhileWaiting() {
    Opened now = opened;
    return now == null ? 0 : now.bytesWhileWaiting;
  }

  long bytesWhileScored() {
    return Objects.requireNonNull(opened).bytesWhileScored;
  }

  /**
   * The file as it was when it was decoded.
   *
   * @throws InputException if it could not be opened
   */
  Fingerprint fingerprint() {
    if (refusal != null) {
      throw new InputException(String.valueOf(refusal.getMessage()));
    }
    return Objects.requireNonNull(opened).fingerprint;
  }

  Score score(Picture distorted, String distortedName) {
    Reference reference = Objects.requireNonNull(opened).reference;
    return reused
        ? reference.score(distorted, distortedName)
        : reference.scorer().score(reference.picture(), reference.name(), distorted, distortedName);
  }

  @Override
  public void close() {
    Opened now = opened;
    opened = null;
    if (now != null) {
      now.reference.close();
    }
  }
}
