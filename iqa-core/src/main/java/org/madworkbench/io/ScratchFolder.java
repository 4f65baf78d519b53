package org.madworkbench.io;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A temporary folder that only this user can open. Closing it, or Ctrl-C, removes it. */
public final class ScratchFolder implements AutoCloseable {
  private static final Set<ScratchFolder> OPEN = ConcurrentHashMap.newKeySet();

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> OPEN.forEach(ScratchFolder::close)));
  }

  private final Path path;

  private ScratchFolder(Path path) {
    this.path = path;
  }

  /** Makes a new folder, or throws {@link OutputException}. */
  public static ScratchFolder create() {
    try {
      ScratchFolder folder = new ScratchFolder(Files.createTempDirectory("iqa-"));
      OPEN.add(folder);
      return folder;
    } catch (IOException failure) {
      throw unfit("cannot write", FileErrors.cause(failure));
    }
  }

  public Path path() {
    return path;
  }

  public Path resolve(String name) {
    return path.resolve(name);
  }

  /** Puts a file in the folder, or throws {@link OutputException}. */
  public void write(String name, byte[] content) {
    try {
      Files.write(resolve(name), content);
    } catch (IOException failure) {
      throw unfit("cannot write", FileErrors.cause(failure));
    }
  }

  static OutputException unfit(String problem, String cause) {
    return new OutputException(
        problem
            + " "
            + System.getProperty("java.io.tmpdir")
            + ": "
            + cause
            + "; name another temporary folder with IQA_JAVA_OPTS=-Djava.io.tmpdir=FOLDER");
  }

  /** A file that cannot be removed is left to the system: it must not cost the user a result. */
  @Override
  public void close() {
    File[] files = path.toFile().listFiles();
    if (files != null) {
      for (File file : files) {
        file.delete();
      }
    }
    path.toFile().delete();
    OPEN.remove(this);
  }
}
