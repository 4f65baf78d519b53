package org.madworkbench.app.cli;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.madworkbench.image.Rgb;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Selection;
import org.madworkbench.score.Scorer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/**
 * The mixin for every command that scores: {@code --metrics}, {@code --background} and the {@link
 * EngineOptions}.
 *
 * <pre>{@code
 * try (MadEngine engine = scoring.engine().open()) {
 *   Scorer scorer = scoring.scorer(engine);
 * }
 * }</pre>
 */
final class ScoringOptions {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--metrics",
      paramLabel = "LIST",
      order = 100,
      completionCandidates = MetricNames.class,
      description =
          "all, or some of ${COMPLETION-CANDIDATES}, separated by commas (default: damage,mad,ssimulacra2,butteraugli,psnr,ssim).")
  @Nullable String metrics;

  @Mixin BackgroundOption background;
  @Mixin EngineOptions engine;

  EngineOptions engine() {
    return engine;
  }

  boolean hasMetrics() {
    return metrics != null;
  }

  Selection selection() {
    try {
      return metrics == null ? Selection.DEFAULT : Selection.parse(metrics);
    } catch (IllegalArgumentException e) {
      throw new ParameterException(command.commandLine(), "--metrics: " + e.getMessage(), e);
    }
  }

  Optional<Rgb> background() {
    return background.colour();
  }

  /** A scorer with the chosen metrics, background and threads. */
  Scorer scorer(MadEngine opened) {
    return new Scorer(opened)
        .withMetrics(selection())
        .withThreads(engine.threads())
        .withBackground(background());
  }

  /** For the help and for shell completion. */
  static final class MetricNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      List<String> names = new ArrayList<>();
      for (Metric metric : Metrics.ALL) {
        names.add(metric.name());
      }
      return names.iterator();
    }
  }
}
