package org.madworkbench.io;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file so that it appears whole or not at all. */
public final class WholeFile {
  private WholeFile() {}

  /** What goes into the file. It may close the stream. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /**
   * Creates or replaces {@code file}, and creates its folder if need be.
   *
   * @throws OutputException if that fails, in which case an earlier file is untouched
   */
  public static void write(Path file, Content content) {
    Path target = file.toAbsolutePath();
    Path draft =
        target.resolveSibling(
            ".iqa-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
    try {
      Path folder = Objects.requireNonNullElse(draft.getParent(), target);
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      try {
        try (OutputStream out =
            new BufferedOutputStream(Files.newOutputStream(draft, CREATE_NEW, WRITE))) {
          content.writeTo(out);
        }
        try (FileChannel written = FileChannel.open(draft, WRITE)) {
          written.force(true);
        }
        Files.move(draft, target, ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw FileErrors.cannotWrite(file, e);
    }
  }
}
