package org.madworkbench.dataset.scorefile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.madworkbench.io.FileErrors;

/**
 * A file that grows by whole pieces and always has the same ending. It avoids channels for reading
 * and writing, because an interrupt closes a channel in mid-write.
 */
final class GrowingFile implements AutoCloseable {
  private final Path path;
  private final RandomAccessFile file;
  private final byte[] ending;

  GrowingFile(Path path, RandomAccessFile file, String ending) {
    this.path = path;
    this.file = file;
    this.ending = ending.getBytes(UTF_8);
  }

  /** Opens a file that already has its ending, or creates one that needs none. */
  static GrowingFile open(Path path, String ending) {
    try {
      // Only this way of opening a file says why it fails.
      Files.newOutputStream(path, StandardOpenOption.CREATE, StandardOpenOption.APPEND).close();
      return new GrowingFile(path, new RandomAccessFile(path.toFile(), "rw"), ending);
    } catch (IOException e) {
      throw FileErrors.cannotWrite(path, e);
    }
  }

  /** Whether this process got the file to itself, until it closes it or ends. */
  boolean tryLock() throws IOException {
    // Beyond any content, because Windows stops others from reading what is locked.
    return file.getChannel().tryLock(Long.MAX_VALUE - 1, 1, false) != null;
  }

  String read() {
    try {
      byte[] content = new byte[Math.toIntExact(file.length())];
      file.seek(0);
      file.readFully(content);
      return new String(content, UTF_8);
    } catch (IOException e) {
      throw FileErrors.cannotRead(path, e);
    }
  }

  /** Adds all of {@code text} or, as when the disk is full, none of it. */
  void append(String text) {
    byte[] piece = text.getBytes(UTF_8);
    byte[] withEnding = new byte[piece.length + ending.length];
    System.arraycopy(piece, 0, withEnding, 0, piece.length);
    System.arraycopy(ending, 0, withEnding, piece.length, ending.length);
    try {
      long length = file.length();
      try {
        file.seek(length - ending.length);
        file.write(withEnding);
      } catch (IOException e) {
        file.setLength(length);
        file.seek(length - ending.length);
        file.write(ending);
        throw e;
      }
    } catch (IOException e) {
      throw FileErrors.cannotWrite(path, e);
    }
  }

  long length() throws IOException {
    return file.length();
  }

  void clear() {
    try {
      file.setLength(0);
    } catch (IOException e) {
      throw FileErrors.cannotWrite(path, e);
    }
  }

  /** Some file systems report a full disk only now. */
  @Override
  public void close() {
    try (RandomAccessFile closing = file) {
      closing.getFD().sync();
    } catch (IOException e) {
      throw FileErrors.cannotWrite(path, e);
    }
  }
}
