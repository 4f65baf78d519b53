package org.madworkbench.dataset.scorefile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.madworkbench.io.FileErrors;
import org.madworkbench.io.OutputException;
import org.madworkbench.io.Remedy;
import org.madworkbench.io.WholeFile;

/**
 * The file {@code NAME.job} beside a score file, which holds its {@link Journal}. Whoever has it
 * open is the only writer of both.
 */
final class JobFile implements AutoCloseable {
  static final String EXTENSION = ".job";

  /** POSIX drops a process's lock when it closes any handle of the file, so none opens a second. */
  private static final Map<Path, JobFile> OPEN = new HashMap<>();

  private final Path scoreFile;
  private GrowingFile file;
  private Optional<Object> identity;
  private boolean locked;

  private JobFile(Path scoreFile) {
    this.scoreFile = scoreFile;
    file = GrowingFile.open(beside(scoreFile), "");
    identity = identity(beside(scoreFile));
  }

  /**
   * Takes the sole right to write {@code output}, and creates its folder if need be.
   *
   * @throws OutputException if another run has it, or nothing can be written there
   */
  static JobFile claim(Path output) {
    Path scoreFile = real(output);
    synchronized (OPEN) {
      if (!OPEN.containsKey(scoreFile)) {
        JobFile job = new JobFile(scoreFile);
        if (job.lock()) {
          OPEN.put(scoreFile, job);
          return job;
        }
        job.file.close();
      }
    }
    throw new OutputException(output + " is being written by another run");
  }

  /** The journal of a score file that is only being read. */
  static Journal read(Path scoreFile) {
    try {
      Optional<Path> file = WholeFile.destination(scoreFile);
      if (file.isEmpty()) {
        // Nothing lies beside a pipe.
        return Journal.EMPTY;
      }
      Path real = withoutLinks(file.get());
      synchronized (OPEN) {
        JobFile open = OPEN.get(real);
        if (open != null) {
          return open.journal();
        }
        return Files.exists(beside(real))
            ? Journal.parse(new String(Files.readAllBytes(beside(real)), UTF_8))
            : Journal.EMPTY;
      }
    } catch (IOException e) {
      throw FileErrors.cannotRead(beside(scoreFile), e);
    }
  }

  static boolean existsFor(Path scoreFile) {
    try {
      return WholeFile.destination(scoreFile)
          .map(JobFile::beside)
          .filter(Files::exists)
          .isPresent();
    } catch (IOException unreadable) {
      return false;
    }
  }

  static Path beside(Path scoreFile) {
    return scoreFile.resolveSibling(scoreFile.getFileName() + EXTENSION);
  }

  /** Without links, so that two names for one file meet at one lock. */
  private static Path real(Path output) {
    try {
      Path file =
          WholeFile.destination(output)
              .orElseThrow(
                  () -> new OutputException("cannot write " + output + ": not a regular file"));
      Path folder = Objects.requireNonNull(file.getParent());
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      return withoutLinks(file);
    } catch (IOException e) {
      throw FileErrors.cannotWrite(output, e);
    }
  }

  private static Path withoutLinks(Path file) throws IOException {
    // For a file that exists, this also settles the letter case of its name.
    return Files.exists(file)
        ? file.toRealPath()
        : Objects.requireNonNull(file.getParent()).toRealPath().resolve(file.getFileName());
  }

  private static Optional<Object> identity(Path file) {
    try {
      return Optional.ofNullable(Files.readAttributes(file, BasicFileAttributes.class).fileKey());
    } catch (IOException gone) {
      return Optional.empty();
    }
  }

  /**
   * Puts the file back if it has been deleted.
   *
   * @throws OutputException if another has taken its place, which may be another run's
   */
  synchronized void restore() {
    Path path = beside(scoreFile);
    try {
      if (!Files.exists(path)) {
        Files.createDirectories(Objects.requireNonNull(path.getParent()));
        Files.createFile(path);
        try (GrowingFile deleted = file) {
          file = GrowingFile.open(path, "");
          identity = identity(path);
          if (!lock()) {
            throw new OutputException(scoreFile + " is being written by another run");
          }
          file.append(deleted.read());
        }
      } else if (Files.size(path) != file.length() && !identity(path).equals(identity)) {
        // The length comes first because some network disks keep no steady identity.
        throw new OutputException(path + " was replaced during the run", Remedy.RESUME);
      }
    } catch (IOException e) {
      throw FileErrors.cannotWrite(path, e);
    }
  }

  private boolean lock() {
    try {
      locked = file.tryLock();
      return locked;
    } catch (IOException noLocksOnThisFileSystem) {
      return true;
    }
  }

  /** False on a file system without locks, as some clusters have. */
  boolean isLocked() {
    return locked;
  }

  Path scoreFile() {
    return scoreFile;
  }

  synchronized Journal journal() {
    return Journal.parse(file.read());
  }

  /** Records that a run of {@code job} begins, with or without the scores of earlier runs. */
  synchronized void begin(Job job, boolean keepEarlier) {
    if (!keepEarlier) {
      file.clear();
    }
    // The line break ends a line that a crash may have torn.
    file.append((keepEarlier ? "\n" : "") + Journal.line(job));
  }

  synchronized void append(String lines) {
    file.append(lines);
  }

  synchronized void clear() {
    file.clear();
  }

  @Override
  public void close() {
    synchronized (OPEN) {
      OPEN.remove(scoreFile);
      file.close();
    }
  }
}
