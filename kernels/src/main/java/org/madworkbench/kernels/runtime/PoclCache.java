package org.madworkbench.kernels.runtime;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.SplittableRandom;
import org.madworkbench.io.FileErrors;

/**
 * PoCL compiles through files, and its LLVM ends the whole process if one cannot be written. Only a
 * trial shows a quota as well as a full disk.
 */
final class PoclCache {
  private static final int TRIAL_BYTES = 8 << 20;

  private static volatile boolean passed;

  private PoclCache() {}

  /** Throws {@link DeviceException} if this is PoCL's device, and it has no room to compile. */
  static void requireRoomFor(Device device) {
    if (passed || !device.platform().equals("Portable Computing Language")) {
      return;
    }
    Optional<Path> folder =
        variable("POCL_CACHE_DIR")
            .or(() -> variable("XDG_CACHE_HOME").map(cache -> cache.resolve("pocl/kcache")))
            .or(() -> variable("HOME").map(home -> home.resolve(".cache/pocl/kcache")));
    folder.filter(Files::isDirectory).ifPresent(PoclCache::fill);
    passed = true;
  }

  private static void fill(Path folder) {
    // A disk that compresses would find room for zeros.
    byte[] noise = new byte[TRIAL_BYTES];
    new SplittableRandom().nextBytes(noise);
    try {
      Files.write(
          Files.createTempFile(folder, "iqa-", ".trial"),
          noise,
          StandardOpenOption.WRITE,
          StandardOpenOption.DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw new DeviceException(
          "PoCL "
              + FileErrors.cannotWrite(folder, e).getMessage()
              + "; name another folder with POCL_CACHE_DIR",
          e);
    }
  }

  private static Optional<Path> variable(String name) {
    return Optional.ofNullable(System.getenv(name)).filter(text -> !text.isEmpty()).map(Path::of);
  }
}
