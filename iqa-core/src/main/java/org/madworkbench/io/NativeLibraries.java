package org.madworkbench.io;

import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Bindings unpack their native library into the temporary folder, and answer an unfit one with a
 * stack trace. A trial beforehand gives the user a message instead.
 */
public final class NativeLibraries {
  private static final int LARGEST_BYTES = 1 << 20;

  private static volatile boolean passed;

  private NativeLibraries() {}

  /** Throws {@link OutputException} if the folder is read-only or full, or runs no programs. */
  public static void requireRoomFor(String library) {
    if (passed) {
      return;
    }
    try (ScratchFolder trial = ScratchFolder.create()) {
      trial.write("library", new byte[LARGEST_BYTES]);
      Path file = trial.resolve("library");
      if (file.toFile().setExecutable(true) && !Files.isExecutable(file)) {
        throw ScratchFolder.unfit("nothing can run from", "it is mounted noexec");
      }
    } catch (OutputException e) {
      throw new OutputException("cannot load " + library + ": " + e.getMessage(), e);
    }
    passed = true;
  }
}
