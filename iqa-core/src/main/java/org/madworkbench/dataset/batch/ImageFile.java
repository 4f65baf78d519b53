package org.madworkbench.dataset.batch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.madworkbench.image.MemoryNeed;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Pictures;
import org.madworkbench.io.FileErrors;

/** A decoded image, and the fingerprint of the file that it came from. */
record ImageFile(Picture picture, Fingerprint fingerprint) {
  /** A larger file is left to {@link Pictures}, which checks its header before loading it. */
  private static final long READ_ONCE_BYTES = 16 << 20;

  static ImageFile read(Path file, MemoryNeed need) {
    try {
      if (Fingerprint.sizeOf(file) <= READ_ONCE_BYTES) {
        byte[] content = Files.readAllBytes(file);
        return new ImageFile(
            Pictures.decode(content, file.toString(), need), Fingerprint.of(content));
      }
    } catch (IOException e) {
      throw FileErrors.cannotRead(file, e);
    }
    // Taken first, so that a file which changes meanwhile is scored again on resuming.
    Fingerprint fingerprint = Fingerprint.of(file);
    return new ImageFile(Pictures.read(file, need), fingerprint);
  }
}
