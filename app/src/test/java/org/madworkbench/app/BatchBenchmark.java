package org.madworkbench.app;

import com.sun.management.OperatingSystemMXBean;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import javax.imageio.ImageIO;
import org.madworkbench.dataset.batch.Batch;
import org.madworkbench.dataset.pairs.ImageFinder;
import org.madworkbench.dataset.pairs.Pair;
import org.madworkbench.dataset.pairs.PairList;
import org.madworkbench.dataset.scorefile.IfExists;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Pictures;
import org.madworkbench.io.ScratchFolder;
import org.madworkbench.kernels.engine.EngineKind;
import org.madworkbench.kernels.engine.EngineRequest;
import org.madworkbench.kernels.engine.Engines;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.metric.Selection;
import org.madworkbench.score.Reference;
import org.madworkbench.score.Scorer;

/**
 * Times decoding alone, scoring alone and a whole batch, each on every core, and watches the
 * batch's memory.
 *
 * <pre>
 * java -cp app/target/mad-workbench.jar:app/target/test-classes org.madworkbench.app.BatchBenchmark \
 *     [ENGINE [PAIRS [WxH [png|jpg|bmp [METRICS]]]]]
 * </pre>
 */
public final class BatchBenchmark {
  private static final int CORES = Runtime.getRuntime().availableProcessors();
  private static final int PAIRS_PER_REFERENCE = 25;
  private static final int PAIRS_PER_READING = 2000;

  /** Pairs per second, and the processor time that one pair took. */
  private record Speed(double rate, double processorSeconds) {}

  private final ScratchFolder folder;
  private final Scorer scorer;
  private final String extension;

  private BatchBenchmark(ScratchFolder folder, Scorer scorer, String extension) {
    this.folder = folder;
    this.scorer = scorer;
    this.extension = extension;
  }

  public static void main(String[] args) throws IOException {
    String[] settings = {"java", "200", "512x512", "png", "mad"};
    System.arraycopy(args, 0, settings, 0, args.length);
    EngineKind kind = EngineKind.valueOf(settings[0].toUpperCase(Locale.ROOT));
    int pairs = Integer.parseInt(settings[1]);
    String[] size = settings[2].split("x", -1);
    try (ScratchFolder folder = ScratchFolder.create();
        MadEngine engine = Engines.open(EngineRequest.of(kind))) {
      Scorer scorer = new Scorer(engine).withMetrics(Selection.parse(settings[4]));
      BatchBenchmark benchmark = new BatchBenchmark(folder, scorer, settings[3]);
      benchmark.writeImages(Integer.parseInt(size[0]), Integer.parseInt(size[1]), pairs);
      System.out.println(String.join(" ", settings) + " on " + CORES + " cores");
      benchmark.measure(pairs);
      if (pairs >= PAIRS_PER_READING) {
        benchmark.watchMemory(pairs);
      }
    }
  }

  private void measure(int pairs) {
    int round = PAIRS_PER_REFERENCE * CORES;
    scorer.engine().expectPairs(pairs);
    repeat(1, () -> batch(Math.min(pairs, round), index -> {}));
    Speed decoding = print("decoding alone", steady(4 * round, () -> decode(4 * round)));
    Picture original = Pictures.read(folder.resolve(reference(0)));
    Picture copy = Pictures.read(folder.resolve(distorted(0)));
    Speed scoring = print("scoring alone", steady(round, () -> score(original, copy)));
    Speed batch = print("batch", time(pairs, 0, () -> batch(pairs, index -> {})));
    double shared = CORES / (decoding.processorSeconds() + scoring.processorSeconds());
    double slower = Math.min(decoding.rate(), scoring.rate());
    double ceiling = Math.min(slower, shared);
    String limit =
        shared < slower ? "the shared cores" : slower == decoding.rate() ? "decoding" : "scoring";
    System.out.printf(
        Locale.ROOT,
        "ceiling %.1f pairs/s, set by %s; batch reaches %.0f%% (target 85%%)%n",
        ceiling,
        limit,
        100 * batch.rate() / ceiling);
  }

  /** A run of its own, because each reading stops every thread for a collection. */
  private void watchMemory(int pairs) {
    AtomicInteger done = new AtomicInteger();
    batch(
        pairs,
        index -> {
          if (done.incrementAndGet() % PAIRS_PER_READING == 0) {
            System.out.println(memory(done.get()));
          }
        });
  }

  private void decode(int pairs) {
    onEveryCore(
        pairs,
        pair -> {
          if (pair % PAIRS_PER_REFERENCE == 0) {
            Pictures.read(folder.resolve(reference(0)));
          }
          Pictures.read(folder.resolve(distorted(pair)));
        });
  }

  /** One reference and its pairs on each core. */
  private void score(Picture original, Picture copy) {
    onEveryCore(
        CORES,
        core -> {
          try (Reference reference = scorer.prepare(original, "reference")) {
            for (int pair = 0; pair < PAIRS_PER_REFERENCE; pair++) {
              reference.score(copy, "copy");
            }
          }
        });
  }

  private void batch(int count, IntConsumer onRow) {
    List<Pair> pairs = new ArrayList<>();
    for (int pair = 0; pair < count; pair++) {
      pairs.add(new Pair(reference(pair), distorted(pair)));
    }
    ImageFinder images = new ImageFinder(folder.path());
    Batch batch =
        new Batch(new PairList("", images, List.of(), pairs, List.of(), List.of()), scorer);
    int error = batch.columns().indexOf("error");
    batch.run(
        folder.resolve("scores.csv"),
        IfExists.OVERWRITE,
        (index, cells) -> {
          if (!cells.get(error).isEmpty()) {
            throw new IllegalStateException(cells.get(error));
          }
          onRow.accept(index);
        });
  }

  private static void onEveryCore(int count, IntConsumer work) {
    AtomicInteger next = new AtomicInteger();
    Runnable loop =
        () -> {
          for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
            work.accept(i);
          }
        };
    List<CompletableFuture<Void>> threads = new ArrayList<>();
    for (int core = 0; core < CORES; core++) {
      threads.add(CompletableFuture.runAsync(loop, task -> new Thread(task).start()));
    }
    threads.forEach(CompletableFuture::join);
  }

  private static Speed steady(int pairs, Runnable work) {
    repeat(1, work);
    return time(pairs, 2, work);
  }

  private static Speed time(int pairs, int seconds, Runnable work) {
    var system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    long processor = system.getProcessCpuTime();
    long start = System.nanoTime();
    double done = (double) pairs * repeat(seconds, work);
    return new Speed(
        done * 1e9 / (System.nanoTime() - start),
        (system.getProcessCpuTime() - processor) / 1e9 / done);
  }

  /** Runs {@code work} once, then again until the time is up, and returns how often. */
  private static int repeat(int seconds, Runnable work) {
    long start = System.nanoTime();
    int rounds = 0;
    do {
      work.run();
      rounds++;
    } while (System.nanoTime() - start < seconds * 1e9);
    return rounds;
  }

  private static Speed print(String what, Speed speed) {
    System.out.printf(
        Locale.ROOT,
        "%-15s %8.1f pairs/s %8.2f ms of processor a pair%n",
        what,
        speed.rate(),
        1e3 * speed.processorSeconds());
    return speed;
  }

  private static String memory(int done) {
    long heap = Long.MAX_VALUE;
    // A collection may be skipped while a decoder is in native code.
    for (int attempt = 0; attempt < 3; attempt++) {
      System.gc();
      long used = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
      heap = Math.min(heap, used >> 20);
    }
    try {
      Path status = Path.of("/proc/self/status");
      List<String> lines = Files.exists(status) ? Files.readAllLines(status) : List.of();
      String resident = lines.stream().filter(l -> l.startsWith("VmRSS")).findFirst().orElse("");
      return "after " + done + " pairs: live heap " + heap + " MB  " + resident;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String reference(int pair) {
    return "reference" + pair / PAIRS_PER_REFERENCE + ".png";
  }

  private String distorted(int pair) {
    return "distorted" + pair % PAIRS_PER_REFERENCE + "." + extension;
  }

  private void writeImages(int width, int height, int pairs) throws IOException {
    ImageIO.write(picture(width, height, 0), "png", folder.resolve(reference(0)).toFile());
    ImageIO.write(picture(width, height, 6), extension, folder.resolve(distorted(0)).toFile());
    for (int pair = 1; pair < Math.max(pairs, PAIRS_PER_REFERENCE); pair++) {
      if (pair < PAIRS_PER_REFERENCE) {
        Files.createLink(folder.resolve(distorted(pair)), folder.resolve(distorted(0)));
      } else if (pair % PAIRS_PER_REFERENCE == 0) {
        Files.createLink(folder.resolve(reference(pair)), folder.resolve(reference(0)));
      }
    }
  }

  /** Waves and grain, which compress about as a photograph does. */
  private static BufferedImage picture(int width, int height, int damage) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
    Random grain = new Random(1);
    Random noise = new Random(2);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        double value = 4 * grain.nextGaussian() + damage * noise.nextGaussian();
        for (int band = 0; band < 3; band++) {
          double wave = 60 * Math.sin(x * 0.03 + band) * Math.cos(y * 0.05);
          image.getRaster().setSample(x, y, band, (int) (128 + wave + value));
        }
      }
    }
    return image;
  }
}
