package org.madworkbench.kernels.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.SplittableRandom;
import org.madworkbench.image.Luma;
import org.madworkbench.kernels.runtime.Buffer;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.mad.PreparedReference;
import org.madworkbench.mad.TestImages;

/**
 * Watches host and device memory over many pairs of mixed sizes, on Linux. Every fifth pair needs
 * double precision. Arguments: ENGINE PAIRS LONGEST_SIDE.
 */
public final class SoakBenchmark {
  private static final int PAIRS_PER_SIZE = 5;

  private SoakBenchmark() {}

  public static void main(String[] args) throws IOException {
    EngineKind kind = EngineKind.valueOf(args[0].toUpperCase(Locale.ROOT));
    int pairs = Integer.parseInt(args[1]);
    int longest = Integer.parseInt(args[2]);
    SplittableRandom random = new SplittableRandom(1);
    try (MadEngine engine = Engines.open(EngineRequest.of(kind))) {
      for (int done = PAIRS_PER_SIZE; done <= pairs; done += PAIRS_PER_SIZE) {
        scoreOneSize(engine, random.nextInt(34, longest + 1), random.nextInt(34, longest + 1));
        if (done % (pairs / 5) == 0) {
          report(done);
        }
      }
    }
  }

  private static void scoreOneSize(MadEngine engine, int width, int height) {
    Luma reference = TestImages.waves(width, height, 1);
    Luma distorted = TestImages.noisy(reference, 20, 2);
    engine.score(reference, distorted, Detail.SCORES);
    engine.score(reference, distorted, Detail.MAPS);
    try (PreparedReference prepared = engine.prepare(reference)) {
      for (int i = 2; i < PAIRS_PER_SIZE; i++) {
        prepared.score(distorted, Detail.SCORES);
      }
    }
  }

  private static void report(int done) throws IOException {
    System.gc();
    Runtime runtime = Runtime.getRuntime();
    String resident =
        Files.readAllLines(Path.of("/proc/self/status")).stream()
            .filter(line -> line.startsWith("VmRSS"))
            .findFirst()
            .orElseThrow();
    System.out.printf(
        Locale.ROOT,
        "%6d pairs: heap %d MiB, device %d MiB, %s%n",
        done,
        (runtime.totalMemory() - runtime.freeMemory()) >> 20,
        Buffer.liveBytes() >> 20,
        resident);
  }
}
