package org.madworkbench.io;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Writes a file so that it appears whole or not at all, and otherwise as a shell's {@code >} would:
 * links are followed, an earlier file's permissions hold, and a pipe or device just gets the bytes.
 * An interrupt does not stop it.
 */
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
    try {
      Optional<Path> target = destination(file);
      if (target.isPresent()) {
        replace(target.get(), content);
      } else {
        fill(Files.newOutputStream(file, APPEND), content);
      }
    } catch (IOException e) {
      throw FileErrors.cannotWrite(file, e);
    }
  }

  /**
   * The file, existing or not, that {@code name} leads to through any links. Empty for what can
   * only be written in place: a pipe, a device or an open descriptor such as {@code /dev/stdout}.
   */
  public static Optional<Path> destination(Path name) throws IOException {
    try {
      // This also has the system refuse a loop of links, or a link that it would not follow.
      BasicFileAttributes existing = Files.readAttributes(name, BasicFileAttributes.class);
      if (existing.isDirectory()) {
        throw new FileSystemException(name.toString(), null, "this is a folder");
      }
      if (!existing.isRegularFile()) {
        return Optional.empty();
      }
    } catch (NoSuchFileException expected) {
      // A new file, or a link to one.
    }
    Path path = name.toAbsolutePath();
    while (!isDescriptor(path)) {
      if (!Files.isSymbolicLink(path)) {
        return Optional.of(path);
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    return Optional.empty();
  }

  private static boolean isDescriptor(Path path) throws IOException {
    Path folder = folderOf(path);
    return Files.isDirectory(folder)
        && folder.toRealPath().toString().matches("/dev/fd|/proc/.+/fd");
  }

  private static void replace(Path target, Content content) throws IOException {
    boolean exists = Files.exists(target);
    if (exists) {
      // Renaming would pay no heed to the file being write-protected.
      target.getFileSystem().provider().checkAccess(target, AccessMode.WRITE);
    } else if (!Files.isDirectory(folderOf(target))) {
      Files.createDirectories(folderOf(target));
    }
    Path draft =
        target.resolveSibling(
            ".iqa-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
    try {
      removeAtExit(draft);
      create(draft, target, exists);
      fill(Files.newOutputStream(draft, WRITE), content);
      // A FileChannel would fail on an interrupted thread.
      try (RandomAccessFile written = new RandomAccessFile(draft.toFile(), "rw")) {
        written.getFD().sync();
      }
      if (exists) {
        FileAccess.copy(target, draft);
      }
      Files.move(draft, target, ATOMIC_MOVE);
    } finally {
      draft.toFile().delete();
    }
  }

  private static void create(Path draft, Path target, boolean replacing) throws IOException {
    try {
      if (replacing) {
        FileAccess.createPrivate(draft);
      } else {
        Files.createFile(draft);
      }
    } catch (AccessDeniedException e) {
      throw new FileSystemException(target.toString(), null, "permission denied for its folder");
    }
  }

  /** For Ctrl-C. Java does this after the shutdown hooks, so those can still save files. */
  private static void removeAtExit(Path draft) {
    try {
      draft.toFile().deleteOnExit();
    } catch (IllegalStateException aboutToHalt) {
      throw new CancellationException();
    }
  }

  private static void fill(OutputStream file, Content content) throws IOException {
    try (OutputStream out = new BufferedOutputStream(file)) {
      content.writeTo(out);
    }
  }

  private static Path folderOf(Path absolute) {
    return Objects.requireNonNullElse(absolute.getParent(), absolute);
  }
}
