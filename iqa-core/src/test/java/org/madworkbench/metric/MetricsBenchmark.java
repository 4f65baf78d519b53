package org.madworkbench.metric;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Pictures;
import org.madworkbench.image.Rgb;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.parallel.Workers;

/**
 * Times each metric beside a java MAD pair, on decoded colour images. Arguments: the number of
 * threads, then sizes such as {@code 512x512}.
 */
public final class MetricsBenchmark {
  private static final long NANOS_PER_JOB = 600_000_000;

  private MetricsBenchmark() {}

  public static void main(String[] args) {
    int threads = Integer.parseInt(args[0]);
    for (String size : List.of(args).subList(1, args.length)) {
      String[] sides = size.split("x", -1);
      run(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]), threads);
    }
  }

  private static void run(int width, int height, int threads) {
    Picture picture = picture(width, height, 0);
    OpaqueImage reference = OpaqueImage.of(picture, Rgb.WHITE);
    OpaqueImage distorted = OpaqueImage.of(picture(width, height, 6), Rgb.WHITE);
    try (JavaEngine engine = new JavaEngine(threads)) {
      Map<String, Double> millis = new LinkedHashMap<>();
      Workers workers = new Workers(threads);
      for (Metric metric : Metrics.ALL) {
        Runnable job = () -> metric.measure(pair(reference, distorted, workers, engine));
        millis.put(metric.name(), medianMillis(job));
      }
      ImagePair pair = pair(reference, distorted, workers, engine);
      millis.put("colour screen", medianMillis(() -> ColourScreen.findsDamage(pair)));
      millis.put("luma", medianMillis(picture::luma));

      System.out.printf(Locale.ROOT, "%dx%d, %d threads, ms:", width, height, threads);
      millis.forEach((name, time) -> System.out.printf(Locale.ROOT, "  %s %.2f", name, time));
      double four =
          millis.get("psnr") + millis.get("ssim") + millis.get("ms_ssim") + millis.get("gmsd");
      System.out.printf(
          Locale.ROOT, "  (psnr+ssim+ms_ssim+gmsd)/mad %.3f%n", four / millis.get("mad"));
    }
  }

  private static ImagePair pair(
      OpaqueImage reference, OpaqueImage distorted, Workers workers, JavaEngine engine) {
    return new ImagePair(
        reference,
        distorted,
        workers,
        () -> engine.score(reference.luma(), distorted.luma(), Detail.SCORES));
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
