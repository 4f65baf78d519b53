package org.madworkbench.metric;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Pictures;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.score.Scorer;

/**
 * Times each metric in Java, from decoded colour images with nothing derived yet. Arguments: the
 * number of threads, then sizes such as {@code 512x512}.
 */
public final class MetricsBenchmark {
  private static final long NANOS_PER_JOB = 2_000_000_000;

  private MetricsBenchmark() {}

  public static void main(String[] args) {
    int threads = Integer.parseInt(args[0]);
    for (String size : List.of(args).subList(1, args.length)) {
      String[] sides = size.split("x", -1);
      run(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]), threads);
    }
  }

  private static void run(int width, int height, int threads) {
    Picture reference = picture(width, height, 0);
    Picture distorted = picture(width, height, 6);
    try (JavaEngine engine = new JavaEngine(threads)) {
      System.out.printf(Locale.ROOT, "%dx%d, %d threads, ms:", width, height, threads);
      for (Metric metric : Metrics.ALL) {
        Scorer scorer = new Scorer(engine).withThreads(threads).withMetrics(List.of(metric));
        System.out.printf(
            Locale.ROOT,
            "  %s %.1f",
            metric,
            medianMillis(() -> scorer.score(reference, distorted)));
      }
      System.out.println();
    }
  }

  /** Of the later half of the runs: the earlier half is warm-up. */
  private static double medianMillis(Runnable job) {
    double[] times = new double[2000];
    int runs = 0;
    long end = System.nanoTime() + NANOS_PER_JOB;
    while (runs < times.length && (runs < 4 || System.nanoTime() < end)) {
      long start = System.nanoTime();
      job.run();
      times[runs++] = (System.nanoTime() - start) / 1e6;
    }
    Arrays.sort(times, runs / 2, runs);
    return times[runs * 3 / 4];
  }

  /** Colour waves, plus noise of this amplitude. */
  private static Picture picture(int width, int height, int noise) {
    Random random = new Random(1);
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int rgb = 0;
        for (int channel = 1; channel <= 3; channel++) {
          int wave = (int) (128 + 100 * Math.sin(x * 0.02 * channel + y * 0.05 / channel));
          rgb = (rgb << 8) | (wave + random.nextInt(2 * noise + 1) - noise);
        }
        image.setRGB(x, y, rgb);
      }
    }
    return Pictures.of(image);
  }
}
