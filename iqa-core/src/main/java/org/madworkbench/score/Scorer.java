package org.madworkbench.score;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.madworkbench.image.Luma;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Pictures;
import org.madworkbench.image.Rgb;
import org.madworkbench.io.InputException;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.JavaEngine;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.parallel.Workers;

/**
 * Scores a distorted image against its reference.
 *
 * <pre>{@code
 * Score score = new Scorer().score(Path.of("original.png"), Path.of("compressed.jpg"));
 * System.out.println(score.mad() + " " + score.verdict());
 * }</pre>
 *
 * <p>A scorer never changes, and threads may share it. Keep it for the next pair: its engine holds
 * plans and buffers. An unreadable, unequal or too small image throws {@link InputException}, and
 * interrupting the thread throws {@link java.util.concurrent.CancellationException}.
 */
public final class Scorer {
  static final String REFERENCE_NAME = "the reference";
  static final String DISTORTED_NAME = "the distorted image";

  private final MadEngine engine;
  private final List<Metric> metrics;
  private final Optional<Rgb> background;
  private final Detail detail;
  private final Workers workers;

  /** Measures MAD, PSNR and SSIM in plain Java, on every core. */
  public Scorer() {
    this(new JavaEngine());
  }

  /** Measures MAD on {@code engine}, which stays the caller's to close, and PSNR and SSIM. */
  public Scorer(MadEngine engine) {
    this(
        engine, Metrics.withParts(Metrics.DEFAULT), Optional.empty(), Detail.SCORES, new Workers());
  }

  private Scorer(
      MadEngine engine,
      List<Metric> metrics,
      Optional<Rgb> background,
      Detail detail,
      Workers workers) {
    this.engine = engine;
    this.metrics = metrics;
    this.background = background;
    this.detail = detail;
    this.workers = workers;
  }

  /** A scorer that measures these metrics and their parts. */
  public Scorer withMetrics(Collection<Metric> chosen) {
    if (chosen.isEmpty()) {
      throw new IllegalArgumentException("choose at least one metric");
    }
    return new Scorer(engine, Metrics.withParts(chosen), background, detail, workers);
  }

  /**
   * A scorer that sees transparent pixels over this colour. By default they are seen over white
   * and, if both images have them, over black too, and each metric reports its worse value.
   */
  public Scorer withBackground(Rgb colour) {
    return withBackground(Optional.of(colour));
  }

  /** With the colour if there is one, and otherwise by the default rule. */
  public Scorer withBackground(Optional<Rgb> colour) {
    return new Scorer(engine, metrics, colour, detail, workers);
  }

  /** A scorer whose {@link Score#madResult()} has, or lacks, the two maps. */
  public Scorer withDetail(Detail wanted) {
    return new Scorer(engine, metrics, background, wanted, workers);
  }

  /** A scorer that uses this many threads per pair outside the engine, which has its own. */
  public Scorer withThreads(int threads) {
    return new Scorer(engine, metrics, background, detail, new Workers(threads));
  }

  public MadEngine engine() {
    return engine;
  }

  /** What is measured, in column order, parts included. */
  public List<Metric> metrics() {
    return metrics;
  }

  /** The colour given to {@link #withBackground}, if any. */
  public Optional<Rgb> background() {
    return background;
  }

  /** How many threads it uses outside the engine. */
  public int threads() {
    return workers.threads();
  }

  Detail detail() {
    return detail;
  }

  Workers workers() {
    return workers;
  }

  /** Scores two files, which are decoded at the same time. */
  public Score score(Path reference, Path distorted) {
    Path[] files = {reference, distorted};
    Picture[] pictures = new Picture[2];
    InputException[] refusals = new InputException[2];
    workers.forEach(
        2,
        i -> {
          try {
            pictures[i] = Pictures.read(files[i]);
          } catch (InputException refusal) {
            refusals[i] = refusal;
          }
        });
    // When both are bad, the message must not depend on which thread was faster.
    for (InputException refusal : refusals) {
      if (refusal != null) {
        throw refusal;
      }
    }
    return score(pictures[0], reference.toString(), pictures[1], distorted.toString());
  }

  public Score score(BufferedImage reference, BufferedImage distorted) {
    return score(Pictures.of(reference), Pictures.of(distorted));
  }

  public Score score(Picture reference, Picture distorted) {
    return score(reference, REFERENCE_NAME, distorted, DISTORTED_NAME);
  }

  /** Scores two pictures; the names stand for them in messages. */
  public Score score(
      Picture reference, String referenceName, Picture distorted, String distortedName) {
    return score(Input.of(reference, referenceName), Input.of(distorted, distortedName));
  }

  /** Scores two gray planes, such as {@code Luma.of(width, height, samples)}. */
  public Score score(Luma reference, Luma distorted) {
    return score(Input.of(reference, REFERENCE_NAME), Input.of(distorted, DISTORTED_NAME));
  }

  private Score score(Input reference, Input distorted) {
    return new Comparison(this, reference, distorted)
        .run(colour -> ReferenceView.once(reference.over().apply(colour), engine));
  }

  /** Reads a reference that many distorted images will be scored against. */
  public Reference prepare(Path reference) {
    return prepare(Pictures.read(reference), reference.toString());
  }

  /** Keeps a reference for many distorted images; {@code name} stands for it in messages. */
  public Reference prepare(Picture reference, String name) {
    return new Reference(this, reference, name);
  }
}
