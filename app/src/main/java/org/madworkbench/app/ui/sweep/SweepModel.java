package org.madworkbench.app.ui.sweep;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.madworkbench.app.ui.kit.Job;
import org.madworkbench.app.ui.kit.Model;
import org.madworkbench.app.ui.sweep.CandidateHost.Original;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Selection;
import org.madworkbench.score.Reference;
import org.madworkbench.score.Scorer;
import org.madworkbench.sweep.Codec;
import org.madworkbench.sweep.Codecs;
import org.madworkbench.sweep.Goal;
import org.madworkbench.sweep.Sweep;
import org.madworkbench.sweep.Target;
import org.madworkbench.sweep.Trial;
import org.madworkbench.table.Table;

/** The curves of score against size, and the search along them for the smallest good file. */
final class SweepModel extends Model {
  /** How a search ended: with the smallest file that meets the target, or else the closest. */
  record Outcome(Target target, Trial trial, boolean met) {}

  private final CandidateHost host;
  private final Job job = new Job("the Quality page's curves");

  private final Set<Codec> chosen = new HashSet<>(Codecs.FOR_THE_WEB);
  private final List<Trial> trials = new ArrayList<>();
  private Metric metric = Metrics.DAMAGE;
  private Selection measured = Selection.DEFAULT;
  private @Nullable Outcome outcome;
  private @Nullable String problem;

  SweepModel(CandidateHost host) {
    this.host = host;
    host.onOriginalChange(this::clear);
    job.onCancel(this::changed);
  }

  Job job() {
    return job;
  }

  Metric metric() {
    return metric;
  }

  /** Plots and searches by another metric. The curves are dropped if they lack it. */
  void setMetric(Metric newMetric) {
    metric = newMetric;
    if (measured.metrics().contains(newMetric)
        && trials.stream().allMatch(trial -> trial.score().find(newMetric).isPresent())) {
      stop();
    } else {
      measured =
          Selection.whereTheyFit(
              Stream.concat(Metrics.DEFAULT.stream(), Stream.of(newMetric)).toList());
      clear();
    }
  }

  /** Why a codec cannot have a curve for this original, if it cannot. */
  Optional<String> objection(Codec codec) {
    return host.original().flatMap(original -> original.encoder().objection(codec));
  }

  void include(Codec codec, boolean included) {
    if (included) {
      chosen.add(codec);
    } else {
      chosen.remove(codec);
    }
    stop();
  }

  /** The codecs that are searched and, unless they are only lossless, plotted. */
  List<Codec> codecs() {
    return Codecs.ALL.stream()
        .filter(codec -> chosen.contains(codec) && objection(codec).isEmpty())
        .toList();
  }

  /** The points so far, by codec, its settings and then quality. */
  List<Trial> trials() {
    return codecs().stream()
        .flatMap(codec -> Stream.concat(Stream.of(codec), codec.candidates().stream()).distinct())
        .flatMap(codec -> curve(codec).stream())
        .toList();
  }

  /** Whether {@link #plot} has anything to do. */
  boolean isIncomplete() {
    return host.original().isPresent() && !unfinishedCodecs().isEmpty();
  }

  Optional<Outcome> outcome() {
    return Optional.ofNullable(outcome);
  }

  Optional<String> problem() {
    return Optional.ofNullable(problem);
  }

  /** Fills in the missing curves in the background. */
  void plot() {
    start(Optional.empty(), found -> {});
  }

  /** Searches in the background, and hands over the smallest file if any meets the target. */
  void find(double limit, Consumer<Trial> onFound) {
    start(Optional.of(new Target(metric, limit)), onFound);
  }

  /** The points as rows, with the columns of {@code iqa sweep}. */
  Table table() {

    String reference = host.original().map(Original::name).orElse("");
    return new Table(
        Trial.columns(measured.metrics()),
        trials().stream().map(trial -> trial.row(reference, "")).toList());
  }

  private void start(Optional<Target> target, Consumer<Trial> onFound) {
    Optional<Original> original = host.original();
    if (original.isEmpty() || codecs().isEmpty()) {
      return;
    }
    outcome = null;
    problem = null;
    List<Codec> missing = unfinishedCodecs();
    List<Trial> known = trials().stream().filter(t -> !missing.contains(t.codec())).toList();
    Request request =
        new Request(
            original.get(), host.engine(), measured.and(metric), known, missing, codecs(), target);
    job.start(
        "Encoding",
        progress -> run(request, progress),
        all -> finish(all, target, onFound),
        message -> {
          problem = message;
          changed();
        });
    changed();
  }

  /** All that the background thread knows of this model. */
  private record Request(
      Original original,
      Supplier<MadEngine> engine,
      Selection metrics,
      List<Trial> known,
      List<Codec> missing,
      List<Codec> searched,
      Optional<Target> target) {}

  private Sweep.Search run(Request request, Job.Progress progress) {
    Original original = request.original();
    try (MadEngine engine = request.engine().get();
        Reference reference =
            new Scorer(engine)
                .withMetrics(request.metrics())
                .withBackground(original.background())
                .prepare(original.picture(), original.name())) {
      Sweep sweep = new Sweep(reference, original.file());
      List<Trial> all = new ArrayList<>(request.known());
      int points = request.missing().size() * Sweep.QUALITIES.size();
      sweep.curves(
          request.missing(),
          trial -> {
            all.add(trial);
            progress.report("Plotting", all.size() - request.known().size(), points);
            progress.publish(() -> add(trial));
          });
      if (request.target().isEmpty()) {
        return new Sweep.Search(all, Optional.empty());
      }
      progress.report("Searching", 0, 0);
      return sweep.refine(
          all,
          request.searched(),
          Goal.of(request.target().get()),
          trial -> progress.publish(() -> add(trial)));
    }
  }

  private void add(Trial trial) {
    trials.removeIf(old -> old.codec().equals(trial.codec()) && old.quality() == trial.quality());
    trials.add(trial);
    changed();
  }

  private void finish(Sweep.Search search, Optional<Target> wanted, Consumer<Trial> onFound) {
    outcome =
        wanted
            .flatMap(
                target ->
                    search
                        .chosen()
                        .or(() -> target.bestOf(search.trials()))
                        .map(trial -> new Outcome(target, trial, search.chosen().isPresent())))
            .orElse(null);
    search.chosen().ifPresent(onFound);
    changed();
  }

  private List<Trial> curve(Codec codec) {
    return trials.stream()
        .filter(trial -> trial.codec().equals(codec))
        .sorted(Comparator.comparingInt(Trial::quality))
        .toList();
  }

  private List<Codec> unfinishedCodecs() {
    return codecs().stream().filter(codec -> codec.takesQuality() && !isFinished(codec)).toList();
  }

  private boolean isFinished(Codec codec) {
    return curve(codec).stream().map(Trial::quality).toList().containsAll(Sweep.QUALITIES);
  }

  private void clear() {
    trials.clear();
    stop();
  }

  /** Work under way, and its outcome, answer a question that is no longer asked. */
  private void stop() {
    job.cancel();
    outcome = null;
    problem = null;
    changed();
  }
}
