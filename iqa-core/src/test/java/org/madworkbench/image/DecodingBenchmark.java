package org.madworkbench.image;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;

/**
 * Times the way from each file named on the command line to its luma, with the bytes it allocates.
 * With {@code -Dimageio}, a plain {@code ImageIO.read} of the file is timed beside it.
 */
final class DecodingBenchmark {
  private static final long NANOS_PER_FILE = 700_000_000;

  private DecodingBenchmark() {}

  public static void main(String[] files) {
    ImageIO.setUseCache(false);
    for (String name : files) {
      Path file = Path.of(name);
      long before = allocatedBytes();
      Luma luma = Pictures.read(file).luma();
      double pixels = (double) luma.width() * luma.height();
      System.out.printf(
          Locale.ROOT,
          "%-24s %6.1f bytes/pixel %9.2f ms",
          file.getFileName(),
          (allocatedBytes() - before) / pixels,
          medianMillis(() -> Pictures.read(file).luma()));
      if (System.getProperty("imageio") != null) {
        System.out.printf(Locale.ROOT, "   ImageIO %9.2f ms", medianMillis(() -> imageIo(file)));
      }
      System.out.println();
    }
  }

  private static double medianMillis(Runnable work) {
    List<Long> times = new ArrayList<>();
    long end = System.nanoTime() + NANOS_PER_FILE;
    do {
      long start = System.nanoTime();
      work.run();
      times.add(System.nanoTime() - start);
    } while (System.nanoTime() < end);
    times.sort(null);
    return times.get((times.size() - 1) / 2) / 1e6;
  }

  private static void imageIo(Path file) {
    try {
      ImageIO.read(file.toFile());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  static long allocatedBytes() {
    return ((com.sun.management.ThreadMXBean)
            java.lang.management.ManagementFactory.getThreadMXBean())
        .getCurrentThreadAllocatedBytes();
  }
}
