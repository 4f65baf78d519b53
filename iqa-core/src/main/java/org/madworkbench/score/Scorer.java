package org.madworkbench.score;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.madworkbench.image.Luma;
import org.madworkbench.image.MemoryNeed;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Pictures;
import org.madworkbench.image.Rgb;
import org.madworkbench.io.InputException;
import org.madworkbench.mad.Detail;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.metric.Engine;
import org.madworkbench.metric.Footprint;
import org.madworkbench.metric.ImagePair;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Selection;
import org.madworkbench.parallel.Workers;
import org.madworkbench.vector.VectorEngine;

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
  private final Selection selection;
  private final Optional<Rgb> background;
  private final Detail detail;
  private final Workers workers;

  /** Measures {@link Metrics#DEFAULT}, and so gives a verdict, in plain Java on every core. */
  public Scorer() {
    this(new VectorEngine());
  }

  /** Measures the same on {@code engine}, which stays the caller's to close. */
  public Scorer(MadEngine engine) {
    this(engine, Selection.DEFAULT, Optional.empty(), Detail.SCORES, new Workers());
  }

  private Scorer(
      MadEngine engine,
      Selection selection,
      Optional<Rgb> background,
      Detail detail,
      Workers workers) {
    this.engine = engine;
    this.selection = selection;
    this.background = background;
    this.detail = detail;
    this.workers = workers;
  }

  /**
   * A scorer that measures these metrics and their parts, and refuses an image that is too small
   * for one. With {@link Metrics#DEFAULT} or {@link Metrics#ALL}, it leaves that metric out
   * instead.
   */
  public Scorer withMetrics(Collection<Metric> chosen) {
    boolean unnamed =
        chosen instanceof List<Metric> list
            && (Metrics.DEFAULT.equals(list) || Metrics.ALL.equals(list));
    return withMetrics(unnamed ? Selection.whereTheyFit(chosen) : Selection.requiring(chosen));
  }

  /** The same, with a say in which of the metrics may be left out. */
  public Scorer withMetrics(Selection chosen) {
    return new Scorer(engine, chosen, background, detail, workers);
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
    return new Scorer(engine, selection, colour, detail, workers);
  }

  /** A scorer whose scores have, or lack, their {@linkplain Score#maps maps}. */
  public Scorer withDetail(Detail wanted) {
    return new Scorer(engine, selection, background, wanted, workers);
  }

  /** A scorer that uses this many threads per pair outside the engine, which has its own. */
  public Scorer withThreads(int threads) {
    return new Scorer(engine, selection, background, detail, new Workers(threads));
  }

  public MadEngine engine() {
    return engine;
  }

  /** What is measured, parts included. */
  public List<Metric> metrics() {
    return selection.metrics();
  }

  public Selection selection() {
    return selection;
  }

  /** The memory that its metrics take. */
  public Footprint footprint() {
    return new Footprint(selection);
  }

  /** Reads an image, or refuses it from its header if there is not the memory to score it. */
  public Picture read(Path file) {
    return Pictures.read(file, need());
  }

  /** The same for the content of a file; {@code name} stands for it in messages. */
  public Picture decode(byte[] content, String name) {
    return Pictures.decode(content, name, need());
  }

  private MemoryNeed need() {
    return new MemoryNeed() {
      @Override
      public long bytes(int width, int height) {
        return footprint().bytes(width, height);
      }

      @Override
      public void granted(int width, int height) {
        meters().foresee(selection.plan(width, height), width, height);
      }
    };
  }

  Engine meters() {
    return Engine.of(engine);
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
    List<Picture> pair = readTogether(() -> read(reference), () -> read(distorted));
    return score(pair.get(0), reference.toString(), pair.get(1), distorted.toString());
  }

  /** Runs two readers at the same time. If both refuse, the first one's refusal is thrown. */
  public List<Picture> readTogether(Supplier<Picture> reference, Supplier<Picture> distorted) {
    Picture[] pictures = new Picture[2];
    InputException[] refusals = new InputException[2];
    workers.forEach(
        2,
        i -> {
          try {
            pictures[i] = (i == 0 ? reference : distorted).get();
          } catch (InputException refusal) {
            refusals[i] = refusal;
          }
        });
    for (InputException refusal : refusals) {
      if (refusal != null) {
        throw refusal;
      }
    }
    return List.of(pictures);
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
    return score(reference, referenceName, distorted, distortedName, soFar -> {});
  }

  /**
   * The same, for a caller that shows each value as soon as it is known.
   *
   * @param listener gets the score so far after each metric, cheapest first, on the calling thread;
   *     for an animation, after each pair of frames
   */
  public Score score(
      Picture reference,
      String referenceName,
      Picture distorted,
      String distortedName,
      Consumer<Score> listener) {
    if (reference.isAnimated() || distorted.isAnimated()) {
      return AnimationComparison.run(
          this,
          reference,
          distorted,
          (original, copy) -> score(original, referenceName, copy, distortedName),
          listener);
    }
    return score(Input.of(reference, referenceName), Input.of(distorted, distortedName), listener);
  }

  /** Scores two gray planes, such as {@code Luma.of(width, height, samples)}. */
  public Score score(Luma reference, Luma distorted) {
    return score(
        Input.of(reference, REFERENCE_NAME), Input.of(distorted, DISTORTED_NAME), soFar -> {});
  }

  private Score score(Input reference, Input distorted, Consumer<Score> listener) {
    return new Comparison(this, reference, distorted)
        .run(
            (colour, image) ->
                ImagePair.on(meters(), reference.over().apply(colour), image, workers, detail),
            listener);
  }

  /** Reads a reference that many distorted images will be scored against. */
  public Reference prepare(Path reference) {
    return prepare(read(reference), reference.toString());
  }

  /** Keeps a reference for many distorted images; {@code name} stands for it in messages. */
  public Reference prepare(Picture reference, String name) {
    return new Reference(this, reference, name);
  }
}
